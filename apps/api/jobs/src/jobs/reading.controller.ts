import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, findPage } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { jobCollection, presentJob, presentPublicJob, type JobRecord } from './job';

const { list, listActive, get } = api.jobs;
const { findJob, countActive, assignedTo } = calls.jobs;

@Controller()
export class ReadingController {
  constructor(@InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>) {}

  @Handles(list)
  list({ query }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    return findPage(this.jobs, query, {
      filter: query.status ? { status: query.status } : {},
      order: { field: 'createdAt', direction: -1 },
      present: presentJob,
    });
  }

  @Handles(listActive)
  async listActive(): Promise<ReplyOf<typeof listActive>> {
    const active = await this.jobs.find({ status: 'active' }).sort({ createdAt: -1, _id: -1 }).lean();
    return active.map(presentJob);
  }

  @Handles(get)
  async get({ params, caller }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    const assigned = caller?.companyId ? await this.jobs.findById(params.id).lean() : null;
    if (assigned) return { data: presentJob(assigned) };

    // A member who is not on the job sees what anyone can, but another company's id is never theirs to ask about.
    const job = await this.findAnywhere(params.id);
    if (!job || job.status === 'draft' || (caller?.companyId && caller.companyId !== job.companyId))
      throw new Refusal('JOB_NOT_FOUND');
    if (job.status === 'closed') throw new Refusal('JOB_CLOSED');
    return { data: presentPublicJob(job) };
  }

  @Answers(countActive)
  async countActive(): Promise<number> {
    return this.jobs.countDocuments({ status: 'active' });
  }

  @Answers(assignedTo)
  async assignedTo({ userId }: InputOf<typeof assignedTo>): Promise<string[]> {
    return this.jobs.distinct('_id', { hiringTeam: userId });
  }

  @Answers(findJob)
  async find({ jobId }: InputOf<typeof findJob>): Promise<ReplyOf<typeof findJob>> {
    const job = await this.findAnywhere(jobId);
    return job && presentJob(job);
  }

  private findAnywhere(jobId: string): Promise<JobRecord | null> {
    return acrossCompanies(() => this.jobs.findById(jobId).lean());
  }
}
