import type { Job } from '@muster/contracts';
import { api, type ApiError } from '@muster/web/api';
import { useRef, type ReactNode } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { usePrompt } from '../controls/use-prompt';
import { toValues, type JobValues } from '../form/job-values';
import { fetchJob, isRefusal, showSaved } from '../job-query';
import { StageMovesDialog, type Removal, type StageMoves } from '../pipeline/stage-moves-dialog';
import { baseOf, compare, toChanges, withFieldsOf, type Base, type JobField } from './changes';
import { ConflictDialog, type Conflict } from './conflict-dialog';
import type { Draft } from './stored-draft';

export interface JobEditor {
  form: UseFormReturn<JobValues>;
  current(): Draft;
  restart(base: Base, values?: JobValues): void;
  /** Asks about a conflict or an occupied stage and tries again. Gives nothing if the user backs out. */
  update(id: string, status?: Job['status']): Promise<Job | undefined>;
  /** To be mounted outside the `Form`. */
  dialogs: ReactNode;
}

/** A job's fields as they are being changed, and the version that they were taken from. */
export function useJobEditor(start: Draft): JobEditor {
  const form = useForm({ defaultValues: start.values });
  const base = useRef(start.base);
  const [conflict, askAboutConflict] = usePrompt<Conflict, JobField[]>();
  const [removal, askAboutRemoval] = usePrompt<Removal, StageMoves>();

  function restart(next: Base, values = next.values): void {
    base.current = next;
    form.reset(values);
  }

  async function settleConflict(id: string): Promise<boolean> {
    const job = await fetchJob(id);
    const [mine, theirs] = [form.getValues(), toValues(job)];
    const comparison = compare(base.current.values, mine, theirs);
    const statusChanged = job.status !== base.current.status;
    // The version also rises with a save that changed nothing, or with our own save whose answer was lost.
    const isHarmless = !statusChanged && comparison.onlyTheirs.length + comparison.clashes.length === 0;
    const yielded = isHarmless
      ? []
      : await askAboutConflict({ ...comparison, job, mine, theirs, statusChanged });
    if (yielded) restart(baseOf(job), withFieldsOf(theirs, [...comparison.onlyTheirs, ...yielded], mine));
    return yielded !== undefined;
  }

  async function settleStages(error: ApiError): Promise<boolean> {
    const { pipeline, stageMoves } = form.getValues();
    const removed = base.current.values.pipeline?.filter(({ id }) =>
      error.issues.some(({ path }) => path === `stageMoves.${id}`),
    );
    if (!removed?.length || !pipeline) throw error;
    const moves = await askAboutRemoval({ removed, remaining: pipeline });
    if (moves) form.setValue('stageMoves', { ...stageMoves, ...moves });
    return moves !== undefined;
  }

  async function update(id: string, status?: Job['status']): Promise<Job | undefined> {
    try {
      const body = { ...toChanges(base.current, form.getValues()), status };
      const { data: job } = await api('PUT /jobs/:id', { params: { id }, body });
      showSaved(job);
      return job;
    } catch (error) {
      if (isRefusal(error, 'JOB_CHANGED')) return (await settleConflict(id)) ? update(id, status) : undefined;
      if (isRefusal(error, 'STAGE_IN_USE'))
        return (await settleStages(error)) ? update(id, status) : undefined;
      throw error;
    }
  }

  return {
    form,
    current: () => ({ base: base.current, values: form.getValues() }),
    restart,
    update,
    dialogs: (
      <>
        {conflict && <ConflictDialog prompt={conflict} />}
        {removal && <StageMovesDialog prompt={removal} />}
      </>
    ),
  };
}
