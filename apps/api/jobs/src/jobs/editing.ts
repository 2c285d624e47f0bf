import { isDeepStrictEqual } from 'node:util';
import {
  calls,
  newJob,
  UNLIMITED,
  type Job,
  type JobChanges,
  type Member,
  type NewJob,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Rpc } from '@muster/server/rpc';
import { checked, inWholeCompany, merge, Refusal, refusalAt } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { EmployerRecord } from '../employer/employer';
import { Employers } from '../employer/employers';
import { integrationOf } from '../jobtarget/integration';
import { mergeStageMoves, removedStages, toPipeline } from '../pipelines/pipeline';
import { Postings } from '../postings/postings';
import { chosenBoards } from '../postings/state';
import { troubleWith } from '../postings/trouble';
import { jobCollection, openAt, type JobRecord } from './job';
import { Jobs } from './jobs';
import { presentJob } from './present';
import { revise, type Content } from './revision';

const content = newJob.omit({ hiringTeam: true, pipeline: true });

/** The changes are checked again once merged, because some rules span several fields. */
const contentOf = (job: JobRecord, { screeningQuestions, ...changes }: JobChanges): Content => ({
  ...checked(content, merge<object>(job, changes)),
  ...(screeningQuestions && { screeningQuestions }),
});

/** Makes and changes jobs, within the plan's limit and the pipeline's rules. */
@Injectable()
export class Editing {
  constructor(
    @InjectModel(jobCollection.name) private readonly records: Model<JobRecord>,
    private readonly jobs: Jobs,
    private readonly employers: Employers,
    private readonly postings: Postings,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  async update(jobId: string, changes: JobChanges): Promise<Job> {
    const employer = await this.employers.current();
    const { saved, waits } = await this.transactions.run(async () => {
      const job = await this.jobs.own(jobId);
      if (changes.version !== undefined && changes.version !== job.version) throw new Refusal('JOB_CHANGED');

      const before = job.toObject();
      const after = revise(before, contentOf(before, changes), employer.timeZone, new Date());
      if (after.status === 'active' && before.status !== 'active') await this.requireRoomForActiveJob();
      job.set({
        ...after,
        ...(changes.hiringTeam && { hiringTeam: await this.teamOf(changes.hiringTeam, before.hiringTeam) }),
        ...(await this.pipelineAfter(before, changes)),
      });
      const hasNewStatus = changes.status !== undefined && changes.status !== before.status;
      return {
        saved: await this.jobs.save(job, hasNewStatus ? chosenBoards(after) : []),
        waits: hasNewStatus || !isDeepStrictEqual(chosenBoards(after), chosenBoards(before)),
      };
    });
    return this.answer(saved, employer, waits, changes.distribution?.jobBoards);
  }

  async duplicate(jobId: string, caller: Member): Promise<Job> {
    const original = (await this.jobs.own(jobId)).toObject();
    const { hiringTeam, pipeline } = original;
    const copy = {
      ...contentOf(original, { status: 'draft' }),
      closingDate: undefined,
      hiringTeam,
      pipeline,
    };
    return this.add(copy, caller, hiringTeam);
  }

  async add(
    { hiringTeam, pipeline, ...fields }: NewJob,
    { userId, role }: Member,
    formerTeam: string[] = [],
  ): Promise<Job> {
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
    const saved = await this.transactions.run(async () => {
      if (job.status === 'active') await this.requireRoomForActiveJob();
      return this.jobs.save(new this.records(job));
    });
    return this.answer(saved, employer, true, fields.distribution?.jobBoards);
  }

  /** A plain edit does not wait for a provider. A board that is gone is an error only where it was `named` just now. */
  private async answer(
    job: JobRecord,
    employer: EmployerRecord,
    waits: boolean,
    named: string[] = [],
  ): Promise<Job> {
    const postings = waits ? await this.postings.settled(job) : (await this.postings.of([job])).flat();
    const chosen = job.distribution?.enabled ? job.distribution.jobBoards : [];
    const asked = chosen.filter((id) => named.includes(id) || postings.some(({ board }) => board === id));
    return {
      ...presentJob(job, employer),
      postings,
      jobTargetIntegration: integrationOf(job, postings),
      distributionError: troubleWith(postings, asked),
    };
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

  async requireRoomForActiveJob(): Promise<void> {
    const { name, maxJobs } = (await this.rpc.ask(calls.auth.currentCompany, {})).subscription;
    if (maxJobs === UNLIMITED) return;
    await this.transactions.takeTurn('active jobs');
    if ((await inWholeCompany(() => this.records.countDocuments(openAt(new Date())))) < maxJobs) return;
    throw new Refusal('JOB_LIMIT_REACHED', {
      message: `The ${name} plan allows ${maxJobs} active jobs. Make one of them a draft, save this one as a draft, or change the plan`,
    });
  }
}
