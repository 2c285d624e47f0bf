import { isDeepStrictEqual } from 'node:util';
import { calls, events, type EventOf, type JobWithPast } from '@muster/contracts';
import { acrossCompanies, companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { currentContext, found, isOutage, Refusal } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { followPipeline } from './follow-pipeline';

export interface JobCopyRecord extends CompanyRecord {
  job: JobWithPast;
}

export const jobCopyCollection = companyCollection<JobCopyRecord>('job_copies', {
  fields: { job: Nested },
  indexes: [[{ companyId: 1 }]],
});

/** Copies of the jobs service's records, so that applications are still taken while it is down. */
@Injectable()
export class JobCopies {
  constructor(
    @InjectModel(jobCopyCollection.name) private readonly copies: Model<JobCopyRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly rpc: Rpc,
    private readonly tasks: Tasks,
  ) {}

  async currentOrCopy(jobId: string): Promise<JobWithPast | null> {
    try {
      return await this.rpc.ask(calls.jobs.findJob, { jobId });
    } catch (error) {
      if (!isOutage(error)) throw error;
      const copy = await acrossCompanies(() => this.copies.findById(jobId).lean());
      // A missing or draft copy may only be behind, so the candidate is asked to try again rather than turned away.
      if (!copy || copy.job.status === 'draft') throw error;
      const { closesAt } = copy.job;
      return closesAt && new Date(closesAt) <= new Date() ? { ...copy.job, status: 'closed' } : copy.job;
    }
  }

  async of({ jobId }: Pick<ApplicantRecord, 'jobId'>): Promise<JobWithPast> {
    return found(await this.currentOrCopy(jobId), 'JOB_NOT_FOUND');
  }

  async titles(): Promise<{ _id: string; title: string }[]> {
    const copies = await this.copies.find().select('job.title').lean();
    return copies.map(({ _id, job }) => ({ _id, title: job.title }));
  }

  /** Those that the caller reaches, with the deleted ones, whose applicants still count. */
  async reached(): Promise<Pick<JobWithPast, '_id' | 'title' | 'department' | 'hiringTeam'>[]> {
    const { reach } = currentContext();
    const copies = await this.copies
      .find(reach ? { _id: { $in: reach.jobIds } } : {})
      .select('-_id job._id job.title job.department job.hiringTeam')
      .lean();
    return copies.map(({ job }) => job);
  }

  /** Of the jobs that are not deleted, what a workflow can name. */
  async outlines(): Promise<Pick<JobWithPast, '_id' | 'title' | 'pipeline' | 'screeningQuestions'>[]> {
    const copies = await this.copies
      .find({ 'job.deletedAt': null })
      .select('job._id job.title job.pipeline job.screeningQuestions')
      .lean();
    return copies.map(({ job }) => job);
  }

  /** Refuses a job that takes no applications. */
  async open(jobId: string): Promise<JobWithPast> {
    const job = await this.of({ jobId });
    if (job.status === 'active') return job;
    throw new Refusal(job.status === 'closed' && !job.deletedAt ? 'JOB_CLOSED' : 'JOB_NOT_FOUND');
  }

  /** Refuses a job that the caller does not reach. */
  async own(jobId: string): Promise<JobWithPast> {
    const job = await this.of({ jobId });
    const { companyId, reach } = currentContext();
    return found(
      job.company === companyId && (reach?.jobIds.includes(jobId) ?? true) ? job : null,
      'JOB_NOT_FOUND',
    );
  }

  /** For a member who adds someone, which a draft or a closed job allows, and a deleted one does not. */
  async undeleted(jobId: string): Promise<JobWithPast> {
    const job = await this.own(jobId);
    if (job.deletedAt) throw new Refusal('JOB_NOT_FOUND');
    return job;
  }

  @On(events.jobSaved, 'copy-job')
  async refresh({ data: { jobId }, recordVersion }: EventOf<typeof events.jobSaved>): Promise<void> {
    const known = (await this.copies.findById(jobId).lean())?.job;
    if (known && known.version >= recordVersion) return;

    const job = await this.rpc.ask(calls.jobs.findJob, { jobId });
    if (!job) return;
    await this.copies.updateOne({ _id: jobId }, { job }, { upsert: true });
    if (job.title !== known?.title || job.department !== known.department) {
      await this.applicants.updateMany({ jobId }, { jobTitle: job.title, department: job.department });
    }
    if (!isDeepStrictEqual(job.pipeline, known?.pipeline))
      await this.tasks.schedule(followPipeline, { jobId });
  }
}
