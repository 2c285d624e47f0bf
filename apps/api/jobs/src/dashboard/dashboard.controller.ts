import { api, OUT_STATES, RECENT_DAYS, type Posting, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { daysEnding, todayIn } from '@muster/time/days';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Boards } from '../boards/boards';
import { CHANNELS } from '../channels/channels';
import { google } from '../channels/google';
import { Employers } from '../employer/employers';
import { hasExpired, jobCollection, NOT_DELETED, type JobRecord } from '../jobs/job';
import { addressesOf } from '../jobs/present';
import { postingCollection, type PostingRecord } from '../postings/posting';
import { Postings } from '../postings/postings';
import { instantsIn, withPrevious, type Period } from '../results/period';
import { Results } from '../results/results';
import { figuresOf, totalCollection } from '../traffic/traffic';

const { getJobs } = api.dashboard;

const isOut = ({ status }: Posting): boolean => OUT_STATES.includes(status);

@Controller()
export class DashboardController {
  constructor(
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    @InjectModel(postingCollection.name) private readonly postingRecords: Model<PostingRecord>,
    @InjectModel(totalCollection.name) private readonly visited: Model<object>,
    private readonly postings: Postings,
    private readonly boards: Boards,
    private readonly results: Results,
    private readonly employers: Employers,
  ) {}

  @Handles(getJobs)
  async get({ query }: RequestOf<typeof getJobs>): Promise<ReplyOf<typeof getJobs>> {
    const [employer, { ownBoards = [], monthlyBudgetCents = 0 }] = await Promise.all([
      this.employers.current(),
      this.boards.settings(),
    ]);
    const timeZone = query.timeZone ?? employer.timeZone;
    const periods = withPrevious(daysEnding(todayIn(timeZone), RECENT_DAYS), timeZone);
    const publishedIn = (period: Period): Promise<number> =>
      this.jobs.countDocuments({ ...NOT_DELETED, publishedAt: instantsIn(period) });
    const [jobs, current, previous, traffic, monthCents, visit] = await Promise.all([
      this.jobsWithPostings(),
      publishedIn(periods.current),
      publishedIn(periods.previous),
      this.results.trafficOf([...CHANNELS, ...ownBoards].map(({ id }) => id)),
      this.results.centsIn(todayIn(employer.timeZone).slice(0, 7)),
      this.visited.exists({}),
    ]);

    const now = new Date();
    const active = jobs.filter(({ job }) => job.status === 'active' && !hasExpired(job, now));
    const out = active.flatMap(({ postings }) => postings.filter(isOut));
    const newest =
      active[0]?.job ?? (await this.jobs.findOne(NOT_DELETED, 'title').sort({ createdAt: -1 }).lean());
    const figures = figuresOf(traffic);
    return {
      data: {
        active: active.map(({ job: { _id, title, department }, postings }) => ({
          ...{ _id, title, department },
          boards: postings.filter(isOut).map(({ siteName }) => siteName),
        })),
        newest: newest && { ...newest, ...addressesOf(newest, employer) },
        published: { current, previous },
        isShared: Boolean(visit) || out.some(({ board }) => board !== google.id),
        failedJobs: jobs.filter(({ postings }) => postings.some(({ status }) => status === 'failed')).length,
        distribution: {
          ...figures,
          conversionRate: figures.clicks === 0 ? null : figures.conversionRate,
          boards: new Set(out.map(({ board }) => board)).size,
          postings: out.length,
          monthSpend: monthCents / 100,
          monthlyBudget: monthlyBudgetCents / 100,
        },
      },
    };
  }

  /** Closed jobs pile up, so they are read only where a provider reported a failure. */
  private async jobsWithPostings(): Promise<{ job: JobRecord; postings: Posting[] }[]> {
    const failed = await this.postingRecords.distinct('jobId', { failure: { $exists: true } });
    return this.postings.ofJobs({
      ...NOT_DELETED,
      $or: [{ status: { $in: ['active', 'draft'] } }, { _id: { $in: failed } }],
    });
  }
}
