import type { Applicant } from '@muster/contracts';
import { ApplicantStatusIcon, Button, Menu, MenuChoices, useStageName } from '@muster/web/ui';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useStatusChange } from './use-status-change';

/** A menu and not a select, whose arrow keys would move the applicant through every stage on the way. */
export function StatusMenu({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const stageName = useStageName();
  const moveTo = useStatusChange(applicant);
  const { pipeline, status } = applicant;
  const choose = (id: string): void => {
    const stage = pipeline.find((candidate) => candidate.id === id);
    if (stage && (id !== status.stage.id || status.awaitingConfirmation)) moveTo(stage);
  };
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
        choices={pipeline.map((stage) => ({
          value: stage.id,
          label: stageName(stage),
          icon: <ApplicantStatusIcon status={stage.status} />,
        }))}
        value={status.stage.id}
        onChange={choose}
      />
    </Menu>
  );
}
