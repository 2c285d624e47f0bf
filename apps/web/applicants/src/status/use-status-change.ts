import type { Applicant, Stage } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter, useMutation } from '@muster/web/api';
import { toast, useErrorMessage, useStageName } from '@muster/web/ui';
import { useStrings } from '../strings';

/** Shows the new stage at once, and puts the old one back, with a message, if the server refuses. */
export function useStatusChange({ _id: id }: Applicant): (stage: Stage) => void {
  const t = useStrings();
  const stageName = useStageName();
  const messageOf = useErrorMessage();
  const { queryKey } = apiQuery('GET /applicants/:id', { params: { id } });

  return useMutation({
    // Quick changes reach the server in the order in which they were made.
    scope: { id },
    mutationFn: (stage: Stage) =>
      api('PUT /applicants/:id', { params: { id }, body: { status: { stage: stage.id } } }),
    async onMutate(stage) {
      await queryClient.cancelQueries({ queryKey });
      const before = queryClient.getQueryData(queryKey);
      if (before) {
        const status = { ...before.data.status, current: stage.status, stage, awaitingConfirmation: false };
        queryClient.setQueryData(queryKey, { ...before, data: { ...before.data, status } });
      }
      return before;
    },
    onSuccess(answer, stage) {
      queryClient.setQueryData(queryKey, answer);
      toast.success(t('status.moved', { status: stageName(stage) }));
    },
    onError(error, _, before) {
      queryClient.setQueryData(queryKey, before);
      toast.error(messageOf(error, t('status.failed')));
    },
    onSettled: () => refreshAfter('applicant.moved'),
  }).mutate;
}
