import type { Import, ImportChoices } from '@muster/contracts';
import { api, apiQuery, queryClient, useMutation } from '@muster/web/api';
import { toast, useErrorMessage } from '@muster/web/ui';
import { useState } from 'react';
import { useStrings } from './strings';

export interface Choosing {
  choices: ImportChoices;
  /** The preview is not yet of these choices, so a control shows the choice rather than the preview. */
  isAhead: boolean;
  choose(changes: Partial<ImportChoices>): void;
}

/** Puts an answer of the server on screen at once, in place of any older one that is on its way. */
export async function showImport(answer: { success: true; data: Import }): Promise<void> {
  const { queryKey } = apiQuery('GET /imports/:importId', { params: { importId: answer.data._id } });
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, answer);
  // The next step may have been announced before this answer came.
  void queryClient.invalidateQueries({ queryKey });
}

export function useChoices({ _id: importId, state }: Import, saved: ImportChoices): Choosing {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const [unsaved, setUnsaved] = useState<ImportChoices>();
  const save = useMutation({
    // In the order in which they were made.
    scope: { id: importId },
    mutationFn: (body: ImportChoices) =>
      api('PUT /imports/:importId/choices', { params: { importId }, body }),
    onSuccess: showImport,
    onError: (error) => toast.error(messageOf(error, t('preview.saveFailed'))),
    onSettled: (_answer, _error, sent) => setUnsaved((latest) => (latest === sent ? undefined : latest)),
  });
  const choices = unsaved ?? saved;
  return {
    choices,
    isAhead: unsaved !== undefined || state === 'checking',
    choose(changes) {
      const next = { ...choices, ...changes };
      setUnsaved(next);
      save.mutate(next);
    },
  };
}
