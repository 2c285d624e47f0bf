import type { Conversation, LiveUpdate } from '@muster/contracts';
import { apiQuery, refreshAfter, useMutation, useQuery } from '@muster/web/api';
import { toast, useErrorMessage } from '@muster/web/ui';
import { useStrings } from './strings';

/** An attachment's signed address is good for 15 minutes. */
export const ADDRESS_REFRESH_MS = 10 * 60_000;

export const conversationQuery = (
  applicantId: string,
): ReturnType<typeof apiQuery<'GET /conversations/:applicantId'>> =>
  apiQuery('GET /conversations/:applicantId', { params: { applicantId } });

export const useConversation = (applicantId: string, enabled = true): Conversation | undefined =>
  useQuery({ ...conversationQuery(applicantId), enabled }).data?.data;

/** Changes made by one click. A refusal refreshes too, since it mostly means that something else was quicker. */
export function useChange(event: LiveUpdate['type'] = 'message.conversation-changed'): {
  change(send: () => Promise<unknown>): void;
  isBusy: boolean;
} {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { mutate, isPending } = useMutation({
    mutationFn: (send: () => Promise<unknown>) => send(),
    onError: (error) => void toast.error(messageOf(error, t('changeFailed'))),
    onSettled: () => refreshAfter(event),
  });
  return { change: mutate, isBusy: isPending };
}
