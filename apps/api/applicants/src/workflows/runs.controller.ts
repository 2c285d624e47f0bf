import { api, type ReplyOf, type RequestOf, type WorkflowRun } from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { nameOf, runCollection, stateOf, UNFINISHED, type RunRecord } from './run';
import { Runs } from './runs';
import { workflowCollection, type WorkflowRecord } from './workflow';

const { listRuns, getRun, retryRun } = api.workflows;

const COUNT_LIMIT = 1000;

const FILTERS = {
  matched: { verdict: { $ne: 'unmatched' } },
  waiting: { 'steps.state': { $in: UNFINISHED } },
  failed: { 'steps.state': 'failed' },
  stopped: { verdict: 'stopped' },
  unmatched: { verdict: 'unmatched' },
} satisfies Record<string, QueryFilter<RunRecord>>;

@Controller()
export class RunsController {
  constructor(
    @InjectModel(runCollection.name) private readonly records: Model<RunRecord>,
    @InjectModel(workflowCollection.name) private readonly workflows: Model<WorkflowRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly runs: Runs,
    private readonly transactions: Transactions,
  ) {}

  @Handles(listRuns)
  async list({ query }: RequestOf<typeof listRuns>): Promise<ReplyOf<typeof listRuns>> {
    const { workflowId, applicantId, state } = query;
    const { data, page } = await findPage(this.records, query, {
      filter: {
        ...(workflowId && { workflowId }),
        ...(applicantId && { applicantId }),
        ...(state && FILTERS[state]),
      },
      order: { field: 'createdAt', direction: -1 },
      present: (run) => run,
      countLimit: COUNT_LIMIT,
    });
    return { data: data.map(await this.presenter(data)), page };
  }

  @Handles(getRun)
  async get({ params }: RequestOf<typeof getRun>): Promise<ReplyOf<typeof getRun>> {
    const run = found(await this.records.findById(params.runId).lean(), 'RUN_NOT_FOUND');
    return { data: (await this.presenter([run]))(run) };
  }

  @Handles(retryRun)
  async retry(request: RequestOf<typeof retryRun>): Promise<ReplyOf<typeof retryRun>> {
    await this.transactions.run(async () => {
      const run = found(await this.records.findById(request.params.runId).lean(), 'RUN_NOT_FOUND');
      if (stateOf(run) !== 'failed') return;
      const workflow = await this.workflows.findOneAndUpdate(
        { _id: run.workflowId },
        { $unset: { alertedAt: 1 } },
      );
      if (!found(workflow, 'WORKFLOW_NOT_FOUND').isActive) throw new Refusal('WORKFLOW_INACTIVE');
      await this.runs.resume(run, 'failed');
    });
    return this.get(request);
  }

  /** Names are looked up, not stored, so that a run holds none once its applicant is deleted. */
  private async presenter(runs: RunRecord[]): Promise<(run: RunRecord) => WorkflowRun> {
    const applicants = await this.applicants
      .find({ _id: { $in: runs.map(({ applicantId }) => applicantId) } })
      .select('personalInfo')
      .lean();
    const names = new Map(applicants.map((applicant) => [applicant._id, nameOf(applicant)]));
    return (run) => ({
      ...run,
      applicantName: names.get(run.applicantId) ?? null,
      state: stateOf(run),
      checks: names.has(run.applicantId) ? run.checks : [],
      steps: run.steps.map((step) => ({
        ...step,
        dueAt: step.dueAt.toISOString(),
        endedAt: step.endedAt?.toISOString(),
      })),
      createdAt: run.createdAt.toISOString(),
    });
  }
}
