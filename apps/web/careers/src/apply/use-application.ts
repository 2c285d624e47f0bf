import type { RetentionNotice } from '@muster/contracts';
import { useEffect, useRef, useState } from 'react';
import { ApiError } from '@muster/contracts/client';
import type { ShownJob } from '../job/job-text';
import { usePage } from '../shared/page-context';
import { linkTo, sourceIn, type Trail } from '../shared/trail';
import { type Draft, HONEYPOT, RESUME, toSubmission, withContact } from './draft';
import {
  type Faults,
  materialsFaults,
  personalFaults,
  resumeFault,
  resumeRefusal,
  sendFaults,
} from './faults';
import { saveResume } from './saved-draft';
import { type OpenStep, type Step, useOpenStep } from './steps';
import { uploadingClient } from './upload';
import { useDraft } from './use-draft';

export interface Opening {
  job: ShownJob;
  trail: Trail;
  step: OpenStep;
  asksSelfIdentification: boolean;
  /** Absent if it could not be read. */
  retention?: RetentionNotice;
}

export interface ApplicationForm {
  job: ShownJob;
  asksSelfIdentification: boolean;
  retention?: RetentionNotice;
  boardLink: string;
  step: Step;
  draft: Draft;
  faults: Faults | undefined;
  /** Rises each time that the candidate is stopped, which is when focus moves to the first fault. */
  refusals: number;
  status: 'editing' | 'sending' | 'sent';
  /** The share of the application that has gone, from 0 to 1. */
  uploaded: number;
  /** How the reading of contact details from the resume stands. */
  prefill: 'offered' | 'reading' | 'filled' | 'failed';
  goTo(step: OpenStep): void;
  setValue(path: string, value: string): void;
  setResume(file: File): void;
  finishPersonal(): void;
  submit(): Promise<void>;
}

/** Takes back the messages of mended fields, and the summary once no field is left at fault. */
function without(faults: Faults | undefined, isMended: (path: string) => boolean): Faults | undefined {
  if (!faults || !Object.keys(faults.fields).some(isMended)) return faults;
  const others = Object.entries(faults.fields).filter(([path]) => !isMended(path));
  return others.length > 0 ? { ...faults, fields: Object.fromEntries(others) } : undefined;
}

function useClickCount(jobId: string, source: string, isShown: boolean): void {
  const { api } = usePage();
  const isCounted = useRef(false);
  useEffect(() => {
    if (!isShown || isCounted.current) return;
    isCounted.current = true;
    api('POST /jobs/:id/visits', { params: { id: jobId }, body: { kind: 'click', source } }).catch(
      () => undefined,
    );
  }, [api, jobId, source, isShown]);
}

export function useApplication({
  job: firstJob,
  trail,
  step: firstStep,
  asksSelfIdentification,
  retention,
}: Opening): ApplicationForm {
  const { t, api, apiUrl } = usePage();
  const [job, setJob] = useState(firstJob);
  const [step, goTo] = useOpenStep(firstStep, trail);
  const [faults, setFaults] = useState<Faults>();
  const [refusals, setRefusals] = useState(0);
  const [status, setStatus] = useState<ApplicationForm['status']>('editing');
  const [uploaded, setUploaded] = useState(0);
  const [prefill, setPrefill] = useState<ApplicationForm['prefill']>('offered');
  const reading = useRef<AbortController>(null);
  // State would be too late for a second click that comes before the next render.
  const isSending = useRef(false);
  const [draft, setDraft] = useDraft(job._id, status === 'sent', setResume);
  useClickCount(job._id, sourceIn(trail), step === 'personal');

  function refuse(found: Faults): void {
    setFaults(found);
    setRefusals((count) => count + 1);
    goTo(found.step);
  }

  /** It takes no focus, since the candidate may be typing. */
  function markResume(message: string): void {
    setFaults((current) => ({
      step: 'materials',
      ...current,
      fields: { ...current?.fields, [RESUME]: message },
    }));
  }

  function setValue(path: string, value: string): void {
    setDraft((current) => ({ ...current, values: { ...current.values, [path]: value } }));
    setFaults((current) => without(current, (other) => other === path));
  }

  function stopReading(): void {
    reading.current?.abort();
    setPrefill((current) => (current === 'reading' ? 'offered' : current));
  }

  async function fillFrom(resume: File): Promise<void> {
    const { signal } = (reading.current = new AbortController());
    setPrefill('reading');
    try {
      const { data } = await api('POST /applicants/read-contact', {
        resume,
        body: { jobId: job._id },
        signal,
      });
      const found = withContact({}, data);
      setDraft((current) => ({ ...current, values: withContact(current.values, data) }));
      setFaults((current) => without(current, (path) => path in found));
      setPrefill(Object.keys(found).length > 0 ? 'filled' : 'failed');
    } catch (error) {
      if (signal.aborted) return;
      const refusal = resumeRefusal(error, t);
      if (refusal) markResume(refusal);
      setPrefill(refusal ? 'offered' : 'failed');
    }
  }

  /** Browsers refuse to send a chosen file that has changed or moved since, as those from a phone's cloud drive do. */
  async function holdInMemory(chosen: File): Promise<void> {
    const copy = new File([await chosen.arrayBuffer()], chosen.name);
    setDraft((current) => (current.resume === chosen ? { ...current, resume: copy } : current));
  }

  function setResume(resume: File): void {
    stopReading();
    setPrefill('offered');
    const fault = resumeFault(resume, t);
    if (fault) {
      markResume(fault);
      setRefusals((count) => count + 1);
      setDraft((current) => ({ ...current, resume: undefined }));
      saveResume(job._id, undefined);
      return;
    }
    setDraft((current) => ({ ...current, resume }));
    setFaults((current) => without(current, (path) => path === RESUME));
    holdInMemory(resume).catch(() => undefined);
    if (step === 'personal') void fillFrom(resume);
  }

  function finishPersonal(): void {
    const found = personalFaults(draft, t);
    // Or a refused file would look accepted.
    const ofResume = without(faults, (path) => path !== RESUME)?.fields;
    if (found) return refuse({ ...found, fields: { ...ofResume, ...found.fields } });
    // Details that came later would be sent unchecked.
    stopReading();
    setFaults((current) => without(current, (path) => path !== RESUME));
    goTo('materials');
  }

  /** The questions may have changed since the page was opened. */
  async function refreshJob(): Promise<void> {
    const answer = await api('GET /jobs/:id', { params: { id: job._id } }).catch(() => undefined);
    if (answer) setJob(answer.data);
  }

  async function submit(): Promise<void> {
    if (isSending.current) return;
    const found = personalFaults(draft, t) ?? materialsFaults(draft, job, t);
    if (found) return refuse(found);

    isSending.current = true;
    setFaults(undefined);
    setUploaded(0);
    setStatus('sending');
    try {
      const upload = uploadingClient(apiUrl, setUploaded);
      await upload(
        'POST /applicants/submit-application',
        toSubmission(job, draft, trail, asksSelfIdentification),
      );
      setStatus('sent');
      // A reload then shows the job, and not an emptied form.
      goTo('job');
    } catch (error) {
      if (error instanceof ApiError && error.code === 'HIDDEN_FIELD_FILLED') setValue(HONEYPOT, '');
      else if (error instanceof ApiError && error.status === 400) await refreshJob();
      isSending.current = false;
      setStatus('editing');
      refuse(sendFaults(error, t));
    }
  }

  return {
    job,
    asksSelfIdentification,
    retention,
    boardLink: linkTo(job.careersUrl, trail),
    step: status === 'sent' ? 'submitted' : step,
    draft,
    faults,
    refusals,
    status,
    uploaded,
    prefill,
    goTo,
    setValue,
    setResume,
    finishPersonal,
    submit,
  };
}
