import type { Applicant } from '@muster/contracts';
import { firstStageOf } from '@muster/contracts/plain';
import { Box, Button, Notice } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { NotifyChoice } from '../moving/notify-choice';
import { useStrings } from '../strings';
import { useStatusChange } from './use-status-change';

export function RejectionNotice({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const moveTo = useStatusChange(applicant);
  const [notify, setNotify] = useState<boolean>();
  const { pipeline, status } = applicant;
  const actions = (
    <>
      <Button onClick={() => moveTo(firstStageOf(pipeline, 'reviewing'))}>{t('rejection.review')}</Button>
      <Button onClick={() => moveTo({ ...status.stage, status: 'rejected' }, { notify })}>
        {t('rejection.confirm')}
      </Button>
    </>
  );
  return (
    <Notice tone="warning" title={t('rejection.title')} actions={actions}>
      {t('rejection.text')}
      <Box mt="1.5">
        <NotifyChoice applicantId={applicant._id} notify={notify} onChange={setNotify} />
      </Box>
    </Notice>
  );
}
