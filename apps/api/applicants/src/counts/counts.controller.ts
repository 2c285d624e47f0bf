import { api, APPLICANT_STATUSES, calls, type ApplicantStatus, type ReplyOf } from '@muster/contracts';
import { Answers, Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { TESTS } from '../applicant/indexes';
import { Counts, type JobCountsRecord } from './counts';

const { counts } = api.applicants;

function tally(jobs: JobCountsRecord[]): { total: number; byStatus: Record<ApplicantStatus, number> } {
  const sumOf = (status: ApplicantStatus): number =>
    jobs.reduce((sum, { byStatus }) => sum + (byStatus[status] ?? 0), 0);
  // A move may be counted a moment before the one that it follows.
  const entries = APPLICANT_STATUSES.map((status) => [status, Math.max(0, sumOf(status))] as const);
  return {
    total: entries.reduce((sum, [, count]) => sum + count, 0),
    byStatus: Object.fromEntries(entries) as Record<ApplicantStatus, number>,
  };
}

@Controller()
export class CountsController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly counts: Counts,
  ) {}

  @Handles(counts)
  async get(): Promise<ReplyOf<typeof counts>> {
    const jobs = await this.counts.byJob();
    const byJob = jobs.map((job) => ({
      jobId: job._id,
      ...tally([job]),
      byStage: Object.fromEntries(Object.entries(job.byStage).filter(([, count]) => count > 0)),
    }));
    return { data: { ...tally(jobs), byJob } };
  }

  @Answers(calls.applicants.countApplicants)
  async total(): Promise<number> {
    // Lists show test applicants and so count them, but a plan does not.
    return Math.max(0, (await this.get()).data.total - (await this.applicants.countDocuments(TESTS)));
  }
}
