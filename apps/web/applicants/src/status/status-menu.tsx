import type { Applicant } from '@muster/contracts';
import { APPLICANT_STATUSES } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { ApplicantStatusIcon, Button, Menu, MenuChoices } from '@muster/web/ui';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useStatusChange } from './use-status-change';

/** A menu and not a select, whose arrow keys would move the applicant through every status on the way. */
export function StatusMenu({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const moveTo = useStatusChange(applicant);
  const { current, awaitingConfirmation } = applicant.status;
  return (
    <Menu
      trigger={
        <Button pe="2">
          {t('status.change')}
          <ChevronDown />
        </Button>
      }
    >
      <MenuChoices
        label={t('status.moveTo')}
        choices={APPLICANT_STATUSES.map((value) => ({
          value,
          label: common(`applicantStatus.${value}`),
          icon: <ApplicantStatusIcon status={value} />,
        }))}
        value={current}
        onChange={(status) => (status !== current || awaitingConfirmation) && moveTo(status)}
      />
    </Menu>
  );
}
