import { LIMITS } from '@muster/contracts/plain';
import { api, refreshAfter } from '@muster/web/api';
import { toast, useErrorMessage } from '@muster/web/ui';
import { useState } from 'react';
import { showChange } from '../detail/cached-applicant';
import { useStrings } from '../strings';

/** Sends files one after another. Returns those that are still on their way, and the way to add more. */
export function useUploads(id: string): [File[], (files: File[]) => void] {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const [waiting, setWaiting] = useState<File[]>([]);

  /** Resolves with why it failed, if it did. */
  async function send(document: File): Promise<string | undefined> {
    if (document.size > LIMITS.documentBytes) return t('documents.tooLarge');
    try {
      const { data } = await api('POST /applicants/:id/documents', { params: { id }, document });
      showChange(id, ({ documents }) => ({
        documents: [data, ...documents.filter((other) => other.id !== data.id)],
      }));
      refreshAfter('applicant.recorded');
      return undefined;
    } catch (error) {
      return messageOf(error, t('documents.failed'));
    }
  }

  async function sendAll(files: File[]): Promise<void> {
    setWaiting((earlier) => [...earlier, ...files]);
    for (const file of files) {
      const cause = await send(file);
      // A toast, which is still seen by someone who has moved on to another tab.
      if (cause) toast.error(t('documents.refused', { name: file.name, cause }));
      setWaiting((earlier) => earlier.filter((other) => other !== file));
    }
  }

  return [waiting, (files) => void sendAll(files)];
}
