import { events, WORKFLOW_LIMITS, type StepReason, type StepState } from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentContext } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { HOUR_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { ApplicantRecord } from '../applicant/applicant';
import { skipped } from './objections';
import { outsetOf } from './plan';
import { runCollection, takeStep, UNFINISHED, type RunRecord } from './run';
import { workflowCollection, type WorkflowRecord } from './workflow';

export type Occasion = Pick<RunRecord, 'trigger' | 'by' | 'interviewId'>;

/** One broken workflow may fail for a thousand applicants. */
const ALERT_PAUSE_MS = HOUR_MS;

/** Begins, resumes and cancels runs. Call each in a transaction. */
@Injectable()
export class Runs {
  constructor(
    @InjectModel(runCollection.name) private readonly runs: Model<RunRecord>,
    @InjectModel(workflowCollection.name) private readonly workflows: Model<WorkflowRecord>,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  /** A run whose conditions are not met is kept too, to say why nothing happened. */
  async begin(
    workflow: WorkflowRecord,
    applicant: ApplicantRecord,
    occasion: Occasion,
    chain = currentContext().workflowChain ?? { id: newId(), depth: 0 },
  ): Promise<void> {
    const createdAt = new Date();
    const { steps, ...outset } = outsetOf(workflow, applicant, occasion.trigger, createdAt);
    const ids = { applicantId: applicant._id, jobId: applicant.jobId };
    const isMatch = outset.checks.every(({ isMet }) => isMet);
    const isStopped =
      isMatch &&
      chain.depth > 0 &&
      (chain.depth >= WORKFLOW_LIMITS.chainDepth ||
        (await this.runs.countDocuments({ ...ids, chainId: chain.id, verdict: 'matched' })) >=
          WORKFLOW_LIMITS.chainRuns);

    const run = await this.runs.create({
      ...ids,
      ...outset,
      ...occasion,
      workflowId: workflow._id,
      workflowName: workflow.name,
      chainId: chain.id,
      depth: chain.depth + 1,
      verdict: isStopped ? 'stopped' : isMatch ? 'matched' : 'unmatched',
      steps: isMatch ? steps.map((step) => ({ ...step, ...(isStopped && skipped('chain-limit')) })) : [],
      createdAt,
    });
    await this.scheduleAfter(run, -1);
    await this.outbox.add(events.workflowAdvanced, ids, 0);
    if (isStopped) await this.alert(run);
  }

  /** One step at a time, so that they keep their order. */
  async scheduleAfter({ _id: runId, steps }: RunRecord, last: number): Promise<void> {
    const index = steps.findIndex(({ state }, at) => at > last && state === 'waiting');
    if (index >= 0) await this.tasks.schedule(takeStep, { runId, index }, steps[index]?.dueAt);
  }

  /** Has the steps in one state weighed and taken again, now. */
  async resume({ _id: runId, applicantId, jobId, steps }: RunRecord, from: StepState): Promise<void> {
    for (const [index, { state, action, key }] of steps.entries()) {
      if (state !== from) continue;
      await this.runs.updateOne(
        { _id: runId },
        { [`steps.${index}`]: { action, key, state: 'waiting', dueAt: new Date() } },
      );
      await this.tasks.schedule(takeStep, { runId, index, isAlone: true });
    }
    await this.outbox.add(events.workflowAdvanced, { applicantId, jobId }, 0);
  }

  /** For whoever acts on whether an applicant has a certain run or step. */
  takeTurn(applicantId: string): Promise<void> {
    return this.transactions.takeTurn(`runs of ${applicantId}`);
  }

  async releaseHeld(applicantId: string): Promise<void> {
    await this.takeTurn(applicantId);
    for (const run of await this.runs.find({ applicantId, 'steps.state': 'held' }).lean())
      await this.resume(run, 'held');
  }

  /** Spares the steps with one of `keptKeys`. */
  async cancel(workflowId: string, reason: StepReason, keptKeys: string[] = []): Promise<void> {
    await this.runs.updateMany(
      { workflowId, 'steps.state': { $in: UNFINISHED } },
      {
        'steps.$[step].state': 'cancelled',
        'steps.$[step].reason': reason,
        'steps.$[step].endedAt': new Date(),
      },
      { arrayFilters: [{ 'step.state': { $in: UNFINISHED }, 'step.key': { $nin: keptKeys } }] },
    );
  }

  async alert({ _id: runId, workflowId, applicantId, jobId }: RunRecord): Promise<void> {
    const workflow = await this.workflows.findOneAndUpdate(
      { _id: workflowId, alertedAt: { $not: { $gt: new Date(Date.now() - ALERT_PAUSE_MS) } } },
      { alertedAt: new Date() },
    );
    if (workflow)
      await this.outbox.add(
        events.workflowFailed,
        { applicantId, jobId, workflowId, runId, authorId: workflow.authorId },
        0,
      );
  }
}
