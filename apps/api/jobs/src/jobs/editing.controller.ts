import {
  api,
  calls,
  newJob,
  UNLIMITED,
  type JobChanges,
  type Member,
  type NewJob,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles, Rpc } from '@muster/server/rpc';
import { checked, inWholeCompany, merge, Refusal, refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Employers } from '../employer/employers';
import { mergeStageMoves, removedStages, toPipeline } from '../pipelines/pipeline';
import { jobCollection, openAt, type JobRecord } from './job';
import { Jobs } from './jobs';
import { presentJob } from './present';
import { revise, type Content } from './revision';

const { create, update, duplicate, remove } = api.jobs;

const content = newJob.omit({ hiringTeam: true, pipeline: true });

/** The changes are checked again once merged, because some rules span several fields. */
const contentOf = (job: JobRecord, { screeningQuestions, ...changes }: JobChanges): Content => ({
  ...checked(content, merge<object>(job, changes)),
  ...(screeningQuestions && { screeningQuestions }),
});

@Controller()
export class EditingController {
  constructor(
    @InjectModel(jobCollection.name) private readonly records: Model<JobRecord>,
    private readonly jobs: Jobs,
    private readonly employers: Employers,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  @Handles(create)
  create({ body, caller }: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    return this.add(body, caller, []);
  }

  @Handles(duplicate)
  async duplicate({ params, caller }: RequestOf<typeof duplicate>): Promise<ReplyOf<typeof duplicate>> {
    const original = (await this.jobs.own(params.id)).toObject();
    const { hiringTeam, pipeline } = original;
    const copy = {
      ...contentOf(original, { status: 'draft' }),
      closingDate: undefined,
      hiringTeam,
      pipeline,
    };
    return this.add(copy, caller, hiringTeam);
  }

  @Handles(update)
  async update({ params, body }: RequestOf<typeof update>): Promise<ReplyOf<typeof update>> {
    const employer = await this.employers.current();
    return this.transactions.run(async () => {
      const job = await this.jobs.own(params.id);
      if (body.version !== undefined && body.version !== job.version) throw new Refusal('JOB_CHANGED');

      const before = job.toObject();
      const after = revise(before, contentOf(before, body), employer.timeZone, new Date());
      if (after.status === 'active' && before.status !== 'active') await this.requireRoomForActiveJob();
      job.set({
        ...after,
        ...(body.hiringTeam && { hiringTeam: await this.teamOf(body.hiringTeam, before.hiringTeam) }),
        ...(await this.pipelineAfter(before, body)),
      });
      return { data: presentJob(await this.jobs.save(job), employer) };
    });
  }

  @Handles(remove)
  remove({ params }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    return this.transactions.run(async () => {
      const job = await this.jobs.own(params.id);
      await this.jobs.save(job.set({ status: 'closed', deletedAt: new Date() }));
      return { message: 'The job is deleted. Its applicants are kept' };
    });
  }

  private async add(
    { hiringTeam, pipeline, ...fields }: NewJob,
    { userId, role }: Member,
    formerTeam: string[],
  ): Promise<ReplyOf<typeof create>> {
    const employer = await this.employers.current();
    const chosen = hiringTeam ? await this.teamOf(hiringTeam, formerTeam) : [userId];
    const now = new Date();
    const blank = new this.records({
      // A hiring manager reaches only the jobs that they are on.
      hiringTeam: role === 'hiring_manager' ? [...new Set([...chosen, userId])] : chosen,
      pipeline: pipeline ? toPipeline(pipeline, []) : employer.defaultPipeline,
      createdBy: userId,
      createdAt: now,
    });
    const job = revise(blank.toObject(), fields, employer.timeZone, now);
    return this.transactions.run(async () => {
      if (job.status === 'active') await this.requireRoomForActiveJob();
      return { data: presentJob(await this.jobs.save(new this.records(job)), employer) };
    });
  }

  /** Someone who was on the team and has left the company is dropped; any other stranger is refused. */
  private async teamOf(wanted: string[], former: string[]): Promise<string[]> {
    const members = await this.rpc.ask(calls.auth.memberIds, {});
    if (wanted.some((id) => !members.includes(id) && !former.includes(id)))
      throw refusalAt('hiringTeam', 'Only members of the company can be on a hiring team');
    return [...new Set(wanted)].filter((id) => members.includes(id));
  }

  private async pipelineAfter(
    before: JobRecord,
    { pipeline: given, stageMoves: wanted = {} }: JobChanges,
  ): Promise<Partial<JobRecord>> {
    if (!given) return {};
    const pipeline = toPipeline(given, before.pipeline);
    const stageMoves = mergeStageMoves(before.stageMoves, wanted as Record<string, string>, pipeline);

    const unplaced = removedStages(before.pipeline, pipeline).filter(
      ({ id }) => !Object.hasOwn(stageMoves, id),
    );
    const stageIds = unplaced.map(({ id }) => id);
    const occupied =
      stageIds.length > 0
        ? await this.rpc.ask(calls.applicants.occupiedStages, { jobId: before._id, stageIds })
        : [];
    if (occupied.length === 0) return { pipeline, stageMoves };
    throw new Refusal('STAGE_IN_USE', {
      issues: unplaced
        .filter(({ id }) => occupied.includes(id))
        .map(({ id, name }) => ({
          path: `stageMoves.${id}`,
          code: 'required',
          message: `“${name}” holds applicants`,
        })),
    });
  }

  private async requireRoomForActiveJob(): Promise<void> {
    const { name, maxJobs } = (await this.rpc.ask(calls.auth.currentCompany, {})).subscription;
    if (maxJobs === UNLIMITED) return;
    await this.transactions.takeTurn('active jobs');
    if ((await inWholeCompany(() => this.records.countDocuments(openAt(new Date())))) < maxJobs) return;
    throw new Refusal('JOB_LIMIT_REACHED', {
      message: `The ${name} plan allows ${maxJobs} active jobs. Make one of them a draft, save this one as a draft, or change the plan`,
    });
  }
}
