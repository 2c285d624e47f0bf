import type { Applicant, Stage } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { ApplicantStatusIcon, Button, Menu, MenuChoices, useStageName } from '@muster/web/ui';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RejectDialog } from '../moving/reject-dialog';
import { useStrings } from '../strings';
import { useStatusChange } from './use-status-change';

/** A menu and not a select, whose arrow keys would move the applicant through every stage on the way. */
export function StatusMenu({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [rejectingTo, setRejectingTo] = useState<Stage>();
  const stageName = useStageName();
  const moveTo = useStatusChange(applicant);
  const { pipeline, status } = applicant;
  const choose = (id: string): void => {
    const stage = pipeline.find((candidate) => candidate.id === id);
    if (!stage || (id === status.stage.id && !status.awaitingConfirmation)) return;
    if (stage.status === 'rejected') setRejectingTo(stage);
    else moveTo(stage);
  };
  return (
    <>
      {' '}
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
      <RejectDialog
        open={rejectingTo !== undefined}
        onClose={() => setRejectingTo(undefined)}
        title={t('status.reject', { name: common('fullName', applicant.personalInfo) })}
        applicantId={applicant._id}
        onConfirm={(rejection) => rejectingTo && moveTo(rejectingTo, rejection)}
      />
    </>
  );
}
