import { useEffect, useRef, useState } from 'react';
import type { PublicJob } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { usePage } from '../shared/page-context';
import { type Draft, RESUME, toSubmission } from './application';
import { type Faults, materialsFaults, personalFaults, resumeFault, sendFaults } from './faults';
import { saveValues, startingValues } from './saved-values';
import { goTo } from './steps';

export interface ApplicationForm {
  job: PublicJob;
  draft: Draft;
  faults: Faults | undefined;
  /** Rises each time that the candidate is stopped, which is when focus moves to the first fault. */
  refusals: number;
  status: 'editing' | 'sending' | 'sent';
  setValue(path: string, value: string): void;
  setResume(file: File): void;
  finishPersonal(): void;
  submit(): Promise<void>;
}

/** Takes back one field's message, and the summary once no field is left at fault. */
function withoutField(faults: Faults | undefined, path: string): Faults | undefined {
  if (!faults?.fields[path]) return faults;
  const others = Object.entries(faults.fields).filter(([other]) => other !== path);
  return others.length > 0 ? { ...faults, fields: Object.fromEntries(others) } : undefined;
}

export function useApplication(firstJob: PublicJob): ApplicationForm {
  const { t, api } = usePage();
  const [job, setJob] = useState(firstJob);
  const [draft, setDraft] = useState<Draft>(() => ({ values: startingValues(job._id) }));
  const [faults, setFaults] = useState<Faults>();
  const [refusals, setRefusals] = useState(0);
  const [status, setStatus] = useState<ApplicationForm['status']>('editing');
  // State would be too late for a second click that comes before the next render.
  const isSending = useRef(false);

  useEffect(
    () => saveValues(job._id, status === 'sent' ? {} : draft.values),
    [job._id, draft.values, status],
  );

  function refuse(found: Faults): void {
    setFaults(found);
    setRefusals((count) => count + 1);
    goTo(found.step);
  }

  /** The questions may have changed since the page was opened. */
  async function refreshJob(): Promise<void> {
    const answer = await api('GET /jobs/:id', { params: { id: job._id } }).catch(() => undefined);
    if (answer) setJob(answer.data);
  }

  async function submit(): Promise<void> {
    if (isSending.current) return;
    const found = personalFaults(draft, t) ?? materialsFaults(draft, job.screeningQuestions, t);
    if (found) return refuse(found);

    isSending.current = true;
    setFaults(undefined);
    setStatus('sending');
    try {
      await api('POST /applicants/submit-application', toSubmission(job, draft));
      setStatus('sent');
    } catch (error) {
      if (error instanceof ApiError && error.status === 400) await refreshJob();
      isSending.current = false;
      setStatus('editing');
      refuse(sendFaults(error, t));
    }
  }

  return {
    job,
    draft,
    faults,
    refusals,
    status,
    submit,
    setValue(path, value) {
      setDraft((current) => ({ ...current, values: { ...current.values, [path]: value } }));
      setFaults((current) => withoutField(current, path));
    },
    setResume(resume) {
      setDraft((current) => ({ ...current, resume }));
      const fault = resumeFault(resume, t);
      if (fault) refuse({ step: 'materials', fields: { [RESUME]: fault } });
      else setFaults((current) => withoutField(current, RESUME));
    },
    finishPersonal() {
      const found = personalFaults(draft, t);
      if (found) return refuse(found);
      setFaults(undefined);
      goTo('materials');
    },
  };
}
