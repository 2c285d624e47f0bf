import {
  api,
  LIMITS,
  signature,
  WORKFLOW_LIMITS,
  type Job,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { listIndex } from '../applicant/indexes';
import { JobCopies } from '../jobs/job-copies';
import { facet } from '../listing/facets';
import { isInScope, isRejectionPending, JUDGED_FIELDS, meets } from './conditions';
import { forecast } from './forecast';
import { nameOf, runCollection, UNFINISHED, type RunRecord } from './run';
import { Runs } from './runs';
import { daysAgo } from './stage-watch';
import { workflowCollection, type Rule, type WorkflowRecord } from './workflow';

const { trigger, dryRun } = api.workflows;

const beginRuns = {
  queue: 'workflow-by-hand',
  payload: z.object({
    workflowId: z.string(),
    applicantIds: z.array(z.string()),
    by: signature,
    mayRepeat: z.boolean(),
  }),
  concurrency: 1,
} satisfies TaskKind;

const BATCH_SIZE = 25;
const SHOWN = 50;

const meetsAll = (applicant: ApplicantRecord, { trigger: { conditions } }: Rule): boolean =>
  conditions.every((condition) => meets(applicant, condition));

/** The index narrows the search where it can. The conditions still decide. */
function facetFor({ job, trigger: { conditions } }: Rule): string | undefined {
  const status = conditions.find(({ field, operator }) => field === 'status' && operator === 'equals');
  if (status) return facet.status(String(status.value).toLowerCase(), job ?? '');
  return job ? facet.job(job) : undefined;
}

/** Runs that a person starts, and the dry run that shows whom they would reach. */
@Controller()
export class ByHandController {
  constructor(
    @InjectModel(workflowCollection.name) private readonly workflows: Model<WorkflowRecord>,
    @InjectModel(runCollection.name) private readonly records: Model<RunRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly shared: Applicants,
    private readonly runs: Runs,
    private readonly jobs: JobCopies,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {}

  @Handles(dryRun)
  async dryRun({ body }: RequestOf<typeof dryRun>): Promise<ReplyOf<typeof dryRun>> {
    if (body.job) await this.jobs.own(body.job);
    const { ids, newest, isComplete } = await this.matching(body);
    const reached = await this.reachedBy(body._id ?? '', ids);
    const jobs = new Map<string, Job>();
    const applicants = [];
    for (const applicant of newest) {
      const { _id, jobId, jobTitle } = applicant;
      const job = jobs.get(jobId) ?? (await this.jobs.of(applicant));
      jobs.set(jobId, job);
      applicants.push({
        _id,
        jobTitle,
        name: nameOf(applicant),
        hasRun: reached.has(_id),
        steps: forecast(body, applicant, job, new Date()),
      });
    }
    return { data: { matched: ids.length, pending: ids.length - reached.size, isComplete, applicants } };
  }

  @Handles(trigger)
  async trigger({
    params: { workflowId },
    body,
    caller,
  }: RequestOf<typeof trigger>): Promise<ReplyOf<typeof trigger>> {
    const workflow = found(await this.workflows.findById(workflowId).lean(), 'WORKFLOW_NOT_FOUND');
    if (!workflow.isActive) throw new Refusal('WORKFLOW_INACTIVE');
    const named = [...new Set([body.applicantId ?? [], body.applicantIds ?? []].flat())];
    const mayRepeat = named.length > 0;
    const applicantIds = mayRepeat ? named : await this.notYetReached(workflow);
    const started = mayRepeat ? await this.countMatches(workflow, named) : applicantIds.length;
    const by = await this.shared.signatureOf(caller);
    await this.transactions.run(() => this.beginBatch({ workflowId, applicantIds, by, mayRepeat }));
    return { data: { started } };
  }

  @Performs(beginRuns)
  beginRest({ payload, finish }: Task<typeof beginRuns>): Promise<void> {
    return finish(() => this.beginBatch(payload));
  }

  private async beginBatch(order: Task<typeof beginRuns>['payload']): Promise<void> {
    const { workflowId, applicantIds, by, mayRepeat } = order;
    const workflow = await this.workflows.findOne({ _id: workflowId, isActive: true }).lean();
    if (!workflow) return;
    const [batch, rest] = [applicantIds.slice(0, BATCH_SIZE), applicantIds.slice(BATCH_SIZE)];
    for (const applicant of await this.applicants
      .find({ _id: { $in: batch } })
      .select(JUDGED_FIELDS)
      .lean()) {
      // So that a double click starts one run.
      await this.runs.takeTurn(applicant._id);
      const earlier = mayRepeat ? { 'steps.state': { $in: UNFINISHED } } : ({ verdict: 'matched' } as const);
      if (!(await this.records.exists({ applicantId: applicant._id, workflowId, ...earlier })))
        await this.runs.begin(workflow, applicant, { trigger: 'manual', by });
    }
    if (rest.length > 0) await this.tasks.schedule(beginRuns, { ...order, applicantIds: rest });
  }

  private async countMatches(workflow: WorkflowRecord, ids: string[]): Promise<number> {
    const named = await this.applicants
      .find({ _id: { $in: ids } })
      .select(JUDGED_FIELDS)
      .lean();
    if (named.length < ids.length) throw new Refusal('APPLICANT_NOT_FOUND');
    if (workflow.job && named.some(({ jobId }) => jobId !== workflow.job))
      throw new Refusal('WORKFLOW_OF_OTHER_JOB');
    const busy = await this.records.distinct('applicantId', {
      applicantId: { $in: ids },
      workflowId: workflow._id,
      'steps.state': { $in: UNFINISHED },
    });
    return named.filter((applicant) => !busy.includes(applicant._id) && meetsAll(applicant, workflow)).length;
  }

  private async notYetReached(workflow: WorkflowRecord): Promise<string[]> {
    const { ids } = await this.matching(workflow);
    const reached = await this.reachedBy(workflow._id, ids);
    if (ids.length - reached.size > LIMITS.bulkApplicants) throw new Refusal('TOO_MANY_APPLICANTS');
    return ids.filter((id) => !reached.has(id));
  }

  private async reachedBy(workflowId: string, ids: string[]): Promise<Set<string>> {
    return new Set(
      await this.records.distinct('applicantId', {
        applicantId: { $in: ids },
        workflowId,
        verdict: 'matched',
      }),
    );
  }

  private async matching(
    rule: Rule,
  ): Promise<{ ids: string[]; newest: ApplicantRecord[]; isComplete: boolean }> {
    const { type, days, conditions } = rule.trigger;
    const facets = facetFor(rule);
    const cursor = this.applicants
      .find({
        ...(facets && { facets }),
        ...(type === 'on_days_in_stage' && { stageSince: { $lte: daysAgo(days) } }),
      })
      .hint(listIndex('createdAt', facets ? { facets: 1 } : {}))
      .sort({ createdAt: -1, _id: -1 })
      .limit(WORKFLOW_LIMITS.examined)
      .select(JUDGED_FIELDS)
      .lean()
      .cursor({ batchSize: 500 });
    const [ids, newest]: [string[], ApplicantRecord[]] = [[], []];
    let examined = 0;
    for await (const applicant of cursor) {
      examined++;
      if (isRejectionPending(applicant) || !isInScope(applicant, conditions) || !meetsAll(applicant, rule))
        continue;
      if (ids.push(applicant._id) <= SHOWN) newest.push(applicant);
    }
    return { ids, newest, isComplete: examined < WORKFLOW_LIMITS.examined };
  }
}
