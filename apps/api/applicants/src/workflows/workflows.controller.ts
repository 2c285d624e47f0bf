import {
  api,
  calls,
  needsInvitation,
  events,
  STANDARD_PIPELINE,
  WORKFLOW_LIMITS,
  type ReplyOf,
  type RequestOf,
  type Stage,
  type StepState,
  type Workflow,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles, Rpc } from '@muster/server/rpc';
import { currentContext, found, Refusal, refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { HydratedDocument, Model } from 'mongoose';
import { JobCopies } from '../jobs/job-copies';
import { keyOf, stageCalled } from './plan';
import { runCollection, UNFINISHED, type RunRecord } from './run';
import { Runs } from './runs';
import { StageWatch } from './stage-watch';
import { workflowCollection, type Rule, type WorkflowRecord } from './workflow';

const { list, create, update, remove, choices } = api.workflows;

const watchedDays = ({ isActive, trigger }: WorkflowRecord): number | undefined =>
  isActive && trigger.type === 'on_days_in_stage' ? trigger.days : undefined;

const distinct = <T>(items: T[], keyOfItem: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [keyOfItem(item), item])).values(),
];

@Controller()
export class WorkflowsController {
  constructor(
    @InjectModel(workflowCollection.name) private readonly workflows: Model<WorkflowRecord>,
    @InjectModel(runCollection.name) private readonly runRecords: Model<RunRecord>,
    private readonly runs: Runs,
    private readonly watch: StageWatch,
    private readonly jobs: JobCopies,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Handles(list)
  async list(): Promise<ReplyOf<typeof list>> {
    const [records, present] = await Promise.all([
      this.workflows.find().sort({ _id: 1 }).lean(),
      this.presenter(),
    ]);
    return { data: records.map(present) };
  }

  @Handles(create)
  async create({ body, caller }: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    await this.verify(body);
    const record = await this.transactions.run(async () => {
      await this.transactions.takeTurn('workflows');
      if ((await this.workflows.countDocuments()) >= WORKFLOW_LIMITS.perCompany)
        throw new Refusal('TOO_MANY_WORKFLOWS');
      return this.save(new this.workflows({ ...body, createdAt: new Date() }), caller.userId);
    });
    return { data: (await this.presenter())(record) };
  }

  @Handles(update)
  async update({
    params: { workflowId },
    body,
    caller,
  }: RequestOf<typeof update>): Promise<ReplyOf<typeof update>> {
    const record = await this.transactions.run(async () => {
      const workflow = found(await this.workflows.findById(workflowId), 'WORKFLOW_NOT_FOUND');
      const before = workflow.toObject();
      const { isActive, job, actions } = workflow.set(body);
      const keys = actions.map(keyOf);
      // Switching off must work even for a workflow whose template has gone, or while another service is down.
      if (isActive || job !== before.job || keys.join() !== before.actions.map(keyOf).join())
        await this.verify(workflow);
      await (isActive
        ? this.runs.cancel(workflowId, 'workflow-edited', keys)
        : this.runs.cancel(workflowId, 'switched-off'));
      return this.save(workflow, caller.userId, watchedDays(before));
    });
    return { data: (await this.presenter())(record) };
  }

  @Handles(remove)
  async remove({ params: { workflowId } }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    await this.transactions.run(async () => {
      found(await this.workflows.findByIdAndDelete(workflowId), 'WORKFLOW_NOT_FOUND');
      await this.runs.cancel(workflowId, 'workflow-deleted');
      await this.outbox.add(events.workflowSaved, {}, 0);
    });
    return { message: 'The workflow was deleted' };
  }

  @Handles(choices)
  async choices({ query: { jobId } }: RequestOf<typeof choices>): Promise<ReplyOf<typeof choices>> {
    const { reach } = currentContext();
    const jobs = (await this.jobs.outlines()).filter(({ _id }) => reach?.jobIds.includes(_id) ?? true);
    const meant = jobId ? [await this.jobs.own(jobId)] : jobs;
    const stages = meant.flatMap(({ pipeline }) => pipeline);
    return {
      data: {
        jobs,
        // Jobs' own stages have ids of their own, so across jobs they go by name.
        stages: jobId
          ? stages
          : distinct(
              [
                ...STANDARD_PIPELINE,
                ...stages
                  .filter(({ id }) => !stageCalled(STANDARD_PIPELINE, id))
                  .map(({ name }) => ({ id: name, name })),
              ],
              ({ name }) => name,
            ),
        questions: distinct(
          meant.flatMap(({ screeningQuestions }) => screeningQuestions),
          ({ id }) => id,
        ),
      },
    };
  }

  private async save(
    workflow: HydratedDocument<WorkflowRecord>,
    authorId: string,
    daysBefore?: number,
  ): Promise<WorkflowRecord> {
    const days = watchedDays(workflow);
    if (days !== daysBefore) workflow.watchId = days ? await this.watch.begin(workflow._id, days) : undefined;
    await workflow.set({ authorId, alertedAt: undefined, updatedAt: new Date() }).save();
    await this.outbox.add(events.workflowSaved, {}, 0);
    return workflow.toObject();
  }

  /** Refuses a job, a template or a stage that does not exist. */
  private async verify({ job: jobId, trigger, actions }: Rule): Promise<void> {
    const job = jobId ? await this.jobs.own(jobId) : undefined;
    const stages = async (): Promise<Stage[]> =>
      job?.pipeline ?? [
        ...STANDARD_PIPELINE,
        ...(await this.jobs.outlines()).flatMap(({ pipeline }) => pipeline),
      ];
    for (const [index, { field, operator, value }] of trigger.conditions.entries()) {
      if (field === 'stage' && operator === 'equals' && !stageCalled(await stages(), String(value)))
        throw refusalAt(`trigger.conditions.${index}.value`, `There is no stage “${value}”`);
    }
    for (const [index, { type, config }] of actions.entries()) {
      if (type === 'move_to_stage' && !stageCalled(await stages(), config.stage))
        throw refusalAt(`actions.${index}.config.stage`, `There is no stage “${config.stage}”`);
      if (type !== 'send_email') continue;
      const path = `actions.${index}.config.template`;
      if (config.template === 'message')
        throw refusalAt(path, 'The template “message” only frames what a person writes');
      if (needsInvitation(config.template))
        throw refusalAt(path, `The template “${config.template}” goes only with a calendar invitation`);
      if (!(await this.rpc.ask(calls.notifications.templateKeys, {})).includes(config.template))
        throw refusalAt(path, `There is no email template “${config.template}”`);
    }
  }

  private async presenter(): Promise<(record: WorkflowRecord) => Workflow> {
    const [waiting, failed] = await Promise.all([this.tally(UNFINISHED), this.tally(['failed'])]);
    return (record) => ({
      ...record,
      company: record.companyId,
      runs: { waiting: waiting.get(record._id) ?? 0, failed: failed.get(record._id) ?? 0 },
      createdAt: record.createdAt.toISOString(),
      updatedAt: record.updatedAt.toISOString(),
    });
  }

  private async tally(states: StepState[]): Promise<Map<string, number>> {
    const groups = await this.runRecords.aggregate<{ _id: string; count: number }>([
      { $match: { 'steps.state': { $in: states } } },
      { $group: { _id: '$workflowId', count: { $sum: 1 } } },
    ]);
    return new Map(groups.map(({ _id, count }) => [_id, count]));
  }
}
