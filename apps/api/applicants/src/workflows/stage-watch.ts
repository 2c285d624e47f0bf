import { isTestSource } from '@muster/contracts';
import { newId } from '@muster/server/database';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { DAY_MS, MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { isInScope, isRejectionPending, JUDGED_FIELDS, meets } from './conditions';
import { Runs } from './runs';
import { workflowCollection, type WorkflowRecord } from './workflow';

const watchStages = {
  queue: 'workflow-watch',
  /** Everyone up to `since` and `applicantId`, in that order, has been looked at. */
  payload: z.object({
    workflowId: z.string(),
    watchId: z.string(),
    since: z.date(),
    applicantId: z.string().default(''),
  }),
  outlivesApplicant: true,
  concurrency: 1,
} satisfies TaskKind;

const BATCH_SIZE = 50;
const PAUSE_MS = 10 * MINUTE_MS;

export const daysAgo = (days = 0): Date => new Date(Date.now() - days * DAY_MS);

/** Sets off `on_days_in_stage`, by walking the applicants in the order in which they entered their stages. */
@Injectable()
export class StageWatch {
  constructor(
    @InjectModel(workflowCollection.name) private readonly workflows: Model<WorkflowRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly runs: Runs,
    private readonly tasks: Tasks,
  ) {}

  /** From now on: whoever is overdue already is left to a run by hand. Returns the watch's id. Call it in a transaction. */
  async begin(workflowId: string, days: number): Promise<string> {
    const watchId = newId();
    await this.tasks.schedule(
      watchStages,
      { workflowId, watchId, since: daysAgo(days) },
      new Date(Date.now() + PAUSE_MS),
    );
    return watchId;
  }

  @Performs(watchStages)
  watch({ payload, finish }: Task<typeof watchStages>): Promise<void> {
    const { workflowId, watchId, since, applicantId } = payload;
    return finish(async () => {
      const workflow = await this.workflows.findOne({ _id: workflowId, watchId }).lean();
      if (!workflow) return;
      const { days, conditions } = workflow.trigger;
      const due = await this.applicants
        .find({
          stageSince: { $gte: since, $lte: daysAgo(days) },
          $or: [{ stageSince: { $gt: since } }, { _id: { $gt: applicantId } }],
        })
        .sort({ stageSince: 1, _id: 1 })
        .limit(BATCH_SIZE)
        .select(`${JUDGED_FIELDS} imported`)
        .lean();

      for (const applicant of due) {
        const isMeant =
          (workflow.job ?? applicant.jobId) === applicant.jobId &&
          // The stage that an import put them in sets nothing off, however long they stay in it.
          !(applicant.imported && applicant.stageSince <= applicant.imported.at) &&
          !isRejectionPending(applicant) &&
          !isTestSource(applicant.source) &&
          isInScope(applicant, conditions) &&
          conditions.every((condition) => meets(applicant, condition));
        // Two workflows may hand an applicant back and forth by the day, so the chain outlasts the wait.
        const chain = applicant.history.findLast(({ undone }) => !undone)?.workflowChain;
        if (isMeant) await this.runs.begin(workflow, applicant, { trigger: 'on_days_in_stage' }, chain);
      }

      const last = due.at(-1);
      await this.tasks.schedule(
        watchStages,
        last ? { workflowId, watchId, since: last.stageSince, applicantId: last._id } : payload,
        new Date(Date.now() + (due.length === BATCH_SIZE ? 0 : PAUSE_MS)),
      );
    });
  }
}
