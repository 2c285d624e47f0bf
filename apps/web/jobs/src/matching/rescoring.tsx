import type { Job } from '@muster/contracts';
import { api, apiQuery, queryClient, useMutation, useQuery } from '@muster/web/api';
import { Button, Checkbox, Notice, ProgressBar, toast, useErrorMessage } from '@muster/web/ui';
import { RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';

const POLL_MS = 3000;

/** The criteria that call for scoring again are saved at the foot of a long page. */
const IN_VIEW = { position: { md: 'sticky' }, top: '14', zIndex: 'docked' };

/** The server holds the progress, so it is still there after leaving the page. */
export function Rescoring({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const params = { id: job._id };
  const options = apiQuery('GET /jobs/:id/scores', { params });
  const scores = useQuery({
    ...options,
    // Live events report progress sooner, but their stream may be down.
    refetchInterval: ({ state }) => (state.data?.data.rescoring ? POLL_MS : false),
  }).data?.data;
  const [runWorkflows, setRunWorkflows] = useState(false);
  const start = useMutation({
    mutationFn: () => api('POST /jobs/:id/rescore', { params, query: { runWorkflows } }),
    onSuccess: (answer) => queryClient.setQueryData(options.queryKey, answer),
    onError: (error) => toast.error(messageOf(error, t('rescore.failed'))),
  });

  if (scores?.rescoring) {
    const { done, total } = scores.rescoring;
    return (
      <Notice tone="info" {...IN_VIEW} title={t('rescore.running')}>
        {t('rescore.progress', { done, total })}
        <ProgressBar label={t('rescore.running')} done={done} total={total} mt="2" bg="accent.muted" />
      </Notice>
    );
  }
  if (scores?.outdated) {
    const again = (
      <Button busy={start.isPending} onClick={() => start.mutate()}>
        <RotateCw />
        {t('rescore.start')}
      </Button>
    );
    return (
      <Notice
        tone="warning"
        role="status"
        {...IN_VIEW}
        title={t('rescore.outdated', { count: scores.outdated })}
        actions={again}
      >
        {t('rescore.about')}
        <Checkbox
          mt="1"
          label={t('rescore.runWorkflows')}
          checked={runWorkflows}
          onChange={setRunWorkflows}
        />
      </Notice>
    );
  }
  return (
    start.isSuccess && (
      <Notice tone="success" role="status">
        {t('rescore.done')}
      </Notice>
    )
  );
}
