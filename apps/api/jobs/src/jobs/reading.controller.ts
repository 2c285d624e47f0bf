import { api, calls, type InputOf, type Job, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Employers } from '../employer/employers';
import { integrationOf } from '../jobtarget/integration';
import { Postings } from '../postings/postings';
import { Traffic } from '../traffic/traffic';
import { jobCollection, NOT_DELETED, openAt, type JobRecord } from './job';
import { Jobs } from './jobs';
import { presentJob, presentJobWithPast, presentPublicJob } from './present';
import { searchFilter } from './search';

const { list, listActive, get } = api.jobs;
const { findJob, countActive, assignedTo } = calls.jobs;

@Controller()
export class ReadingController {
  constructor(
    @InjectModel(jobCollection.name) private readonly records: Model<JobRecord>,
    private readonly jobs: Jobs,
    private readonly employers: Employers,
    private readonly traffic: Traffic,
    private readonly postings: Postings,
  ) {}

  @Handles(list)
  async list({ query }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    const { status, search } = query;
    const { data, page } = await findPage(this.records, query, {
      filter: { ...NOT_DELETED, ...(status && { status }), ...(search && searchFilter(search)) },
      order: { field: 'createdAt', direction: -1 },
      present: (job) => job,
    });
    return { data: await this.withFigures(data), page };
  }

  @Handles(listActive)
  async listActive(): Promise<ReplyOf<typeof listActive>> {
    return this.withFigures(
      await this.records.find(openAt(new Date())).sort({ createdAt: -1, _id: -1 }).lean(),
    );
  }

  @Handles(get)
  async get({ params, caller }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    const assigned = caller?.companyId
      ? await this.records.find({ _id: params.id, ...NOT_DELETED }).lean()
      : [];
    const [own] = await this.withFigures(assigned);
    if (own) return { data: own };

    // A member who is not on the job sees what anyone can, but another company's id is never theirs to ask about.
    const record = await this.jobs.published(params.id);
    if (caller?.companyId && caller.companyId !== record.companyId) throw new Refusal('JOB_NOT_FOUND');
    const job = presentPublicJob(record, await this.employers.of(record));
    if (job.status === 'closed') throw new Refusal('JOB_CLOSED');
    return { data: job };
  }

  @Answers(countActive)
  async countActive(): Promise<number> {
    return this.records.countDocuments(openAt(new Date()));
  }

  @Answers(assignedTo)
  async assignedTo({ userId }: InputOf<typeof assignedTo>): Promise<string[]> {
    return this.records.distinct('_id', { hiringTeam: userId });
  }

  @Answers(findJob)
  async find({ jobId }: InputOf<typeof findJob>): Promise<ReplyOf<typeof findJob>> {
    const job = await this.jobs.anywhere(jobId);
    return job && presentJobWithPast(job, await this.employers.of(job));
  }

  private async withFigures(jobs: JobRecord[]): Promise<Job[]> {
    if (jobs.length === 0) return [];
    const [employer, figuresOf, postings] = await Promise.all([
      this.employers.current(),
      this.traffic.totalsOf(jobs),
      this.postings.of(jobs),
    ]);
    return jobs.map((job, index) => ({
      ...presentJob(job, employer),
      analytics: figuresOf(job),
      postings: postings[index],
      jobTargetIntegration: integrationOf(job, postings[index]),
    }));
  }
}
