import type { JobBoard } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter, useMutation } from '@muster/web/api';
import { toast, useErrorMessage } from '@muster/web/ui';
import { useStrings } from './strings';

type Named = Pick<JobBoard, 'id' | 'name'>;

interface Publishing {
  publish(board: Named): void;
  /** Everywhere, unless a board is given. */
  stop(board?: Named): void;
  isBusy: boolean;
}

export function usePublishing(jobId: string): Publishing {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const params = { id: jobId };

  const { mutate, isPending } = useMutation({
    mutationFn: ({ add, remove }: { add?: Named; remove?: Named }) =>
      add
        ? api('POST /job-distribution/publish', { body: { jobId, selectedBoards: [add.id] } })
        : api('POST /job-distribution/stop/:id', { params, body: { board: remove?.id } }),
    onError: (error) => void toast.error(messageOf(error, t('postings.failed'))),
    onSuccess: ({ data: { postings } }, { add, remove }) => {
      queryClient.setQueryData(
        apiQuery('GET /jobs/:id', { params }).queryKey,
        (answer) => answer && { ...answer, data: { ...answer.data, postings } },
      );
      refreshAfter('job.saved');
      const posting = postings.find(({ board }) => board === (add ?? remove)?.id);
      if (!posting) return void toast.info(t('postings.stoppedAll'));
      const show = posting.status === 'failed' ? toast.error : toast.info;
      show(`${posting.siteName}: ${t(`state.${posting.status}`)}`);
    },
  });

  return { publish: (add) => mutate({ add }), stop: (remove) => mutate({ remove }), isBusy: isPending };
}
