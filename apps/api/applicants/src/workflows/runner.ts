import { calls, events, type StepOutcome, type StepReason } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Refusal, withContext } from '@muster/server/runtime';
import { Performs, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { JobCopies } from '../jobs/job-copies';
import { Actions, DONE, isOutward } from './actions';
import { isRejectionPending, JUDGED_FIELDS, meets } from './conditions';
import { objectionTo, skipped } from './objections';
import { keyOf } from './plan';
import { runCollection, takeStep, type RunRecord, type Step } from './run';
import { Runs } from './runs';
import { workflowCollection, type WorkflowRecord } from './workflow';

/** Of attempts that met a fault. An outage is waited out, however long it lasts. */
const MAX_ATTEMPTS = 5;

const failed = ({ code, message }: Refusal): StepOutcome => ({ state: 'failed', error: { code, message } });

function asOutcome(error: unknown): StepOutcome {
  if (!(error instanceof Refusal) || error.status >= 500) throw error;
  return failed(error);
}

/** For a run that began, or a step that is retried, just as its workflow was changed. */
function whyCancelled(workflow: WorkflowRecord | null, { key }: Step): StepReason | undefined {
  if (!workflow) return 'workflow-deleted';
  if (!workflow.isActive) return 'switched-off';
  return workflow.actions.map(keyOf).includes(key) ? undefined : 'workflow-edited';
}

/** Takes a run's steps. A step's changes and its outcome share a transaction, so a crash neither repeats nor loses one. */
@Injectable()
export class Runner {
  constructor(
    @InjectModel(runCollection.name) private readonly records: Model<RunRecord>,
    @InjectModel(workflowCollection.name) private readonly workflows: Model<WorkflowRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly runs: Runs,
    private readonly actions: Actions,
    private readonly jobs: JobCopies,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Performs(takeStep)
  async take({ payload: { runId, index, isAlone }, attempt, finish }: Task<typeof takeStep>): Promise<void> {
    const known = await this.records.findById(runId).lean();
    if (!known) return;
    const workflowChain = { id: known.chainId, depth: known.depth };
    await withContext({ actorId: null, origin: 'system', skipsWorkflows: false, workflowChain }, async () => {
      const asked =
        attempt > MAX_ATTEMPTS
          ? failed(new Refusal('INTERNAL'))
          : await this.askOutward(known, index).catch(asOutcome);
      await finish(async () => {
        const run = await this.records.findById(runId).lean();
        const step = run?.steps[index];
        if (!run || !step) return;
        // A mail that left just as its step was cancelled has still left.
        if (step.state === 'waiting' || asked?.state === 'done')
          await this.record(
            run,
            index,
            step,
            asked ?? (await this.applyInward(run, index, step).catch(asOutcome)),
          );
        if (!isAlone) await this.runs.scheduleAfter(run, index);
      });
    });
  }

  /** Before the transaction, which may be run again and must be short. Undefined for any other step. */
  private async askOutward(run: RunRecord, index: number): Promise<StepOutcome | undefined> {
    const step = run.steps[index];
    if (step?.state !== 'waiting' || !isOutward(step.action)) return undefined;
    const applicant = await this.applicants.findById(run.applicantId).select(JUDGED_FIELDS).lean();
    if (!applicant) return skipped('applicant-deleted');
    const objection = await this.objection(run, index, step, applicant);
    if (objection) return objection;
    const { applicantId, chainId, workflowId } = run;
    const isRepeat =
      run.depth > 1 &&
      (await this.records.exists({ applicantId, chainId, workflowId, [`steps.${index}.state`]: 'done' }));
    return isRepeat ? skipped('already-so') : this.actions.ask(run, index, step.action);
  }

  private async applyInward(run: RunRecord, index: number, step: Step): Promise<StepOutcome> {
    if (isOutward(step.action)) throw new Error('The step was resumed after it had been weighed');
    const applicant = await this.applicants.findById(run.applicantId);
    if (!applicant) return skipped('applicant-deleted');
    const objection = await this.objection(run, index, step, applicant);
    if (objection) return objection;

    const metBefore = run.checks.filter(({ condition }) => meets(applicant, condition));
    await this.actions.apply(run, step.action, applicant, (await this.jobs.of(run)).pipeline);
    for (const check of metBefore) check.isWaived ||= !meets(applicant, check.condition);
    return DONE;
  }

  private async objection(
    run: RunRecord,
    index: number,
    step: Step,
    applicant: ApplicantRecord,
  ): Promise<StepOutcome | undefined> {
    const reason = whyCancelled(await this.workflows.findById(run.workflowId).lean(), step);
    if (reason) return { state: 'cancelled', reason };
    const isLate = step.dueAt > run.createdAt;
    const { interviewId } = run;
    if (isLate && interviewId) {
      const interview = await this.rpc.ask(calls.interviews.findInterview, { interviewId });
      if (!interview || interview.status === 'cancelled') return skipped('interview-cancelled');
    }
    return objectionTo({ run, index, action: step.action, isLate, applicant, job: await this.jobs.of(run) });
  }

  private async record(
    run: RunRecord,
    index: number,
    { action, key, dueAt }: Step,
    outcome: StepOutcome,
  ): Promise<void> {
    const { _id, applicantId, jobId, checks } = run;
    const isHeld = outcome.state === 'held';
    if (isHeld) await this.confirmPending(applicantId);
    const step: Step = { action, key, dueAt, ...outcome, ...(!isHeld && { endedAt: new Date() }) };
    await this.records.updateOne({ _id }, { checks, [`steps.${index}`]: step });
    await this.outbox.add(events.workflowAdvanced, { applicantId, jobId }, 0);
    if (outcome.state === 'failed') await this.runs.alert(run);
  }

  /** Whoever settled the rejection meanwhile found no step to release, so the task must weigh it again. */
  private async confirmPending(applicantId: string): Promise<void> {
    await this.runs.takeTurn(applicantId);
    const applicant = await this.applicants.findById(applicantId).select('awaitingConfirmation hold').lean();
    if (!applicant || !isRejectionPending(applicant))
      throw new Error('The rejection was settled after the step had been weighed');
  }
}
