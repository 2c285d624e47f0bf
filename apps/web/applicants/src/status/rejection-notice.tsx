import type { Applicant } from '@muster/contracts';
import { firstStageOf } from '@muster/contracts/plain';
import { Button, Notice } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useStatusChange } from './use-status-change';

export function RejectionNotice({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const moveTo = useStatusChange(applicant);
  const { pipeline, status } = applicant;
  const actions = (
    <>
      <Button onClick={() => moveTo(firstStageOf(pipeline, 'reviewing'))}>{t('rejection.review')}</Button>
      <Button onClick={() => moveTo({ ...status.stage, status: 'rejected' })}>
        {t('rejection.confirm')}
      </Button>
    </>
  );
  return (
    <Notice tone="warning" title={t('rejection.title')} actions={actions}>
      {t('rejection.text')}
    </Notice>
  );
}
