import type { Applicant } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { Card, EmptyState, Spinner } from '@muster/web/ui';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { AttachResume } from './attach-resume';

/** Stands in for a tab's content: the resume is still being read, could not be read, or does not have it. */
export function NothingRead({ applicant, title }: { applicant: Applicant; title: string }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { status } = applicant.resume.parseStatus;
  return (
    <Card flush>
      <EmptyState
        icon={status === 'processing' ? <Spinner size="sm" /> : <FileText />}
        title={status === 'processing' ? common('score.reading') : title}
        description={t(`resume.advice.${status}`)}
        py="16"
      >
        {['none', 'failed'].includes(status) && <AttachResume applicantId={applicant._id} />}
      </EmptyState>
    </Card>
  );
}
