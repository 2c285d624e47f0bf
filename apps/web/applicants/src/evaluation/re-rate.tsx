import type { Applicant } from '@muster/contracts';
import { api, useMutation } from '@muster/web/api';
import { useCanHire } from '@muster/web/session';
import { Button, toast, useErrorMessage } from '@muster/web/ui';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { showAnswer } from './show-answer';

export function ReRate({
  applicant: { _id: id, position, aiEvaluation, resume },
}: {
  applicant: Applicant;
}): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      api('POST /applicants/:id/recalculate-score', { params: { id }, body: { jobId: position.jobId } }),
    onSuccess(answer) {
      showAnswer(answer);
      const score = answer.data.aiEvaluation?.overallScore.value;
      if (score !== undefined)
        toast.success(
          t(score === aiEvaluation?.overallScore.value ? 'reRate.same' : 'reRate.changed', { score }),
        );
    },
    onError: (error) => toast.error(messageOf(error, t('reRate.failed'))),
  });
  // Any other cause lies in the file, and reading it again would find the same.
  const mayPass = [undefined, 'too-slow'].includes(resume.parseStatus.cause);
  if (!useCanHire() || !mayPass) return null;
  return (
    <Button busy={isPending} onClick={() => mutate()}>
      {!isPending && <RefreshCw />}
      {t(isPending ? 'reRate.busy' : aiEvaluation ? 'reRate.action' : 'reRate.readAgain')}
    </Button>
  );
}
