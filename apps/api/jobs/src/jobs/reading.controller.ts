import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, findPage } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { jobCollection, presentJob, presentPublicJob, type JobRecord } from './job';

const { list, listActive, get } = api.jobs;
const { findJob } = calls.jobs;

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
    if (!caller?.companyId) return { data: presentPublicJob(await this.findOpen(params.id)) };

    const job = found(await this.jobs.findById(params.id).lean(), 'JOB_NOT_FOUND');
    if (list.access.roles.some((role) => role === caller.role)) return { data: presentJob(job) };
    return { data: presentPublicJob(await this.findOpen(params.id)) };
  }

  @Answers(findJob)
  async find({ jobId }: InputOf<typeof findJob>): Promise<ReplyOf<typeof findJob>> {
    const job = await this.findAnywhere(jobId);
    return job && presentJob(job);
  }

  private findAnywhere(jobId: string): Promise<JobRecord | null> {
    return acrossCompanies(() => this.jobs.findById(jobId).lean());
  }

  private async findOpen(jobId: string): Promise<JobRecord> {
    const job = await this.findAnywhere(jobId);
    if (job?.status === 'active') return job;
    throw new Refusal(job?.status === 'closed' ? 'JOB_CLOSED' : 'JOB_NOT_FOUND');
  }
}
