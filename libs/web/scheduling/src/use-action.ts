import type { LiveUpdate } from '@muster/contracts';
import { refreshAfter, useMutation } from '@muster/web/api';
import { toast, useErrorMessage } from '@muster/web/ui';

/** A change made by one click. A refusal refreshes too, since it mostly means that a colleague was quicker. */
export function useAction<Input = void>(
  send: (input: Input) => Promise<unknown>,
  event: LiveUpdate['type'],
  failure: string,
): { run(input: Input): void; isBusy: boolean } {
  const messageOf = useErrorMessage();
  const { mutate, isPending } = useMutation({
    mutationFn: send,
    onError: (error) => void toast.error(messageOf(error, failure)),
    onSettled: () => refreshAfter(event),
  });
  return { run: mutate, isBusy: isPending };
}
