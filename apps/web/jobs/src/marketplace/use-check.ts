import { api, refreshAfter, useMutation } from '@muster/web/api';
import { useErrorMessage } from '@muster/web/ui';
import { useStrings } from './strings';

export interface Verdict {
  tone: 'success' | 'info' | 'warning' | 'error';
  message: string;
  /** JobTarget has a posting or an order, and candidates can reach the job. */
  isPosted: boolean;
}

/** Asks JobTarget what was posted. The browser's word for it counts for nothing. */
export function useCheck(
  jobId: string,
  onVerdict: (verdict: Verdict) => void,
): { check(): void; isChecking: boolean } {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { mutate, isPending } = useMutation({
    mutationFn: () => api('POST /jobtarget/jobs/:id/refresh', { params: { id: jobId } }),
    onError: (error) =>
      onVerdict({ tone: 'error', isPosted: false, message: `${t('check.failed')} ${messageOf(error, '')}` }),
    onSuccess({ data: { outcome, jobStatus } }) {
      refreshAfter('job.saved');
      if (outcome === 'none') onVerdict({ tone: 'warning', isPosted: false, message: t('check.none') });
      else if (jobStatus !== 'active')
        onVerdict({ tone: 'error', isPosted: false, message: t('check.notActive') });
      else
        onVerdict({
          tone: outcome === 'live' ? 'success' : 'info',
          isPosted: true,
          message: t(`check.${outcome}`),
        });
    },
  });
  return { check: () => mutate(), isChecking: isPending };
}
