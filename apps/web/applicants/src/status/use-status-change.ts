import type { Applicant, ApplicantStatus } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter, useMutation } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { toast, useErrorMessage } from '@muster/web/ui';
import { useStrings } from '../strings';

/** Shows the new status at once, and puts the old one back, with a message, if the server refuses. */
export function useStatusChange({ _id: id }: Applicant): (status: ApplicantStatus) => void {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const { queryKey } = apiQuery('GET /applicants/:id', { params: { id } });

  return useMutation({
    // Quick changes reach the server in the order in which they were made.
    scope: { id },
    mutationFn: (current: ApplicantStatus) =>
      api('PUT /applicants/:id', { params: { id }, body: { status: { current } } }),
    async onMutate(current) {
      await queryClient.cancelQueries({ queryKey });
      const before = queryClient.getQueryData(queryKey);
      if (before) {
        const status = { ...before.data.status, current, awaitingConfirmation: false };
        queryClient.setQueryData(queryKey, { ...before, data: { ...before.data, status } });
      }
      return before;
    },
    onSuccess(answer, current) {
      queryClient.setQueryData(queryKey, answer);
      toast.success(t('status.moved', { status: common(`applicantStatus.${current}`) }));
    },
    onError(error, _, before) {
      queryClient.setQueryData(queryKey, before);
      toast.error(messageOf(error, t('status.failed')));
    },
    onSettled: () => refreshAfter('applicant.moved'),
  }).mutate;
}
