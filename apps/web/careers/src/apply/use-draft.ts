import { type Dispatch, type SetStateAction, useEffect, useEffectEvent, useState } from 'react';
import { useIsHydrated } from '../shared/page-context';
import { type Draft, RESUME, type Values } from './draft';
import { savedResume, savedValues, saveResume, saveValues } from './saved-draft';

const NOTHING: Draft = { values: {} };

/** What was entered in the server's page while the script was still on its way. */
function enteredEarly(): Draft {
  const form = document.querySelector('form');
  const fields = new FormData(form ?? undefined);
  const values: Values = {};
  for (const name of new Set(fields.keys())) {
    const entered = fields.getAll(name).filter((value) => typeof value === 'string');
    if (entered.some(Boolean)) values[name] = entered.join('\n');
  }
  const file = fields.get(RESUME);
  return { values, resume: file instanceof File && file.name ? file : undefined };
}

function firstDraft(jobId: string): Draft {
  if (typeof document === 'undefined') return NOTHING;
  const { values, resume } = enteredEarly();
  return { values: { ...savedValues(jobId), ...values }, resume };
}

/** The draft, kept in the browser until it has been sent. A file that was chosen early goes to `onEarlyResume`. */
export function useDraft(
  jobId: string,
  isSent: boolean,
  onEarlyResume: (resume: File) => void,
): [Draft, Dispatch<SetStateAction<Draft>>] {
  const [draft, setDraft] = useState(() => firstDraft(jobId));

  const announceEarlyResume = useEffectEvent(() => draft.resume && onEarlyResume(draft.resume));
  useEffect(() => {
    announceEarlyResume();
    void savedResume(jobId).then((resume) => {
      if (resume) setDraft((current) => ({ ...current, resume: current.resume ?? resume }));
    });
  }, [jobId]);

  useEffect(() => saveValues(jobId, isSent ? {} : draft.values), [jobId, isSent, draft.values]);
  useEffect(() => {
    if (draft.resume) saveResume(jobId, isSent ? undefined : draft.resume);
  }, [jobId, isSent, draft.resume]);

  // The first render must match the server's.
  return [useIsHydrated() ? draft : NOTHING, setDraft];
}
