import {
  api,
  APPLICANT_STATUSES,
  calls,
  LONG_WAIT_DAYS,
  OPEN_STATUSES,
  TO_REVIEW_STATUSES,
  type ApplicantStatus,
  type InputOf,
  type ReplyOf,
} from '@muster/contracts';
import type { Total } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { currentContext, inWholeCompany } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { TESTS, TESTS_INDEX, UNCONFIRMED_INDEX } from '../applicant/indexes';
import { Counts, type JobCountsRecord } from '../counts/counts';
import { capped, COUNT_LIMIT } from '../listing/lists';
import { UNREAD_RESUME, waitingFor, type Need } from '../listing/needs';
import { scorecardCollection, type ScorecardRecord } from '../scorecards/scorecard';
import { runCollection, type RunRecord } from '../workflows/run';

const { getApplicants } = api.dashboard;
const { unscoredBy } = calls.applicants;

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
const countOf = ({ byStatus }: JobCountsRecord, statuses: readonly ApplicantStatus[]): number =>
  sum(statuses.map((status) => byStatus[status] ?? 0));

@Controller()
export class DashboardController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(runCollection.name) private readonly runs: Model<RunRecord>,
    @InjectModel(scorecardCollection.name) private readonly cards: Model<ScorecardRecord>,
    private readonly counts: Counts,
  ) {}

  @Handles(getApplicants)
  async get(): Promise<ReplyOf<typeof getApplicants>> {
    const [jobs, tests, awaitingConfirmation, waiting, unreadable, failedRuns] = await Promise.all([
      this.counts.byJob(),
      this.applicants.find(TESTS, 'jobId status', { hint: TESTS_INDEX }).lean(),
      this.count({ hint: UNCONFIRMED_INDEX, range: { awaitingConfirmation: true } }),
      this.count(waitingFor(LONG_WAIT_DAYS)),
      this.count(UNREAD_RESUME),
      this.runs.countDocuments({ 'steps.state': 'failed' }, { limit: COUNT_LIMIT }).then(capped),
    ]);
    // Counters may be a moment behind the tests that are taken from them.
    const realIn = (job: JobCountsRecord, statuses: readonly ApplicantStatus[]): number =>
      Math.max(
        0,
        countOf(job, statuses) -
          tests.filter(({ jobId, status }) => jobId === job._id && statuses.includes(status)).length,
      );
    const byJob = jobs.map((job) => ({
      jobId: job._id,
      total: realIn(job, APPLICANT_STATUSES),
      shortlisted: realIn(job, ['shortlisted']),
    }));
    const toReview = Math.max(0, sum(jobs.map((job) => countOf(job, TO_REVIEW_STATUSES))));
    return {
      data: {
        total: sum(byJob.map(({ total }) => total)),
        tests: tests.length,
        byJob,
        toReview: { total: toReview, totalIsExact: true },
        ...{ awaitingConfirmation, waiting, unreadable, failedRuns },
      },
    };
  }

  @Answers(unscoredBy)
  async unscoredBy({ userId, met }: InputOf<typeof unscoredBy>): Promise<string[]> {
    const metSince = new Map(met.map(({ applicantId, since }) => [applicantId, new Date(since)]));
    const cards = await this.cards
      .find(
        { applicantId: { $in: [...metSince.keys()] }, 'by.userId': userId },
        '-_id applicantId submittedAt',
      )
      .lean();
    for (const { applicantId, submittedAt } of cards)
      if (submittedAt && submittedAt >= (metSince.get(applicantId) ?? submittedAt))
        metSince.delete(applicantId);
    const open = await this.applicants
      .find({ _id: { $in: [...metSince.keys()] }, status: { $in: OPEN_STATUSES } }, '_id', {
        hint: { _id: 1 },
      })
      .lean();
    return open.map(({ _id }) => _id);
  }

  private async count({ hint, range }: Need): Promise<Total> {
    const { reach } = currentContext();
    // The usual form of the reach neither narrows the index nor is answered from it.
    const filter = { ...range, ...(reach && { jobId: { $in: reach.jobIds } }) };
    return capped(
      await inWholeCompany(() => this.applicants.countDocuments(filter, { hint, limit: COUNT_LIMIT })),
    );
  }
}
