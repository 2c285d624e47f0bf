import { api, OUT_STATES, type Posting, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { HOUR_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Boards } from '../boards/boards';
import { CHANNELS } from '../channels/channels';
import { google } from '../channels/google';
import { Employers } from '../employer/employers';
import { jobCollection, openAt, type JobRecord } from '../jobs/job';
import { Jobs } from '../jobs/jobs';
import { Postings } from '../postings/postings';
import { standingOf } from '../postings/state';
import { figuresOf } from '../traffic/traffic';
import { Expenses, toCents } from './expenses';
import { periodsOf, type Period } from './period';
import { recommend } from './recommend';
import { Results } from './results';
import { costPerHire, sumOf, type Result } from './sums';

const { analytics, overview, stats, setBudget } = api.boardResults;
const { recommendations } = api.postings;

function median(values: number[]): number {
  const sorted = [...values].sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function totalsOf(results: Result[]): Omit<ReplyOf<typeof analytics>['data'], 'byBoard' | 'previous'> {
  const total = sumOf(results);
  return {
    totalViews: total.views,
    totalClicks: total.clicks,
    totalApplications: total.applications,
    totalHires: total.hires,
    totalSpend: total.cents / 100,
    conversionRate: figuresOf(total).conversionRate,
  };
}

@Controller()
export class ResultsController {
  constructor(
    @InjectModel(jobCollection.name) private readonly jobRecords: Model<JobRecord>,
    private readonly results: Results,
    private readonly expenses: Expenses,
    private readonly boards: Boards,
    private readonly postings: Postings,
    private readonly jobs: Jobs,
    private readonly employers: Employers,
  ) {}

  @Handles(analytics)
  async analytics({
    query: { jobId, timeZone, ...days },
  }: RequestOf<typeof analytics>): Promise<ReplyOf<typeof analytics>> {
    if (jobId) await this.jobs.own(jobId);
    const { current, previous } =
      (days.from ?? days.to) ? periodsOf(days, timeZone ?? (await this.employers.current()).timeZone) : {};
    const [{ names, results, out }, before] = await Promise.all([
      this.gather(jobId, current),
      previous &&
        this.boardNames().then((boards) =>
          this.results.of(
            boards.map(({ id }) => id),
            jobId,
            previous,
          ),
        ),
    ]);
    const earlier = previous && before && { from: previous.from, to: previous.to, ...totalsOf(before) };
    const byBoard = names.flatMap(({ id, name }) => {
      const own = results.filter(({ board }) => board === id);
      const postings = out.filter(({ board }) => board === id).length;
      if (own.length + postings === 0) return [];
      const sums = sumOf(own);
      return { board: id, name, postings, ...sums, cost: sums.cents / 100, costPerHire: costPerHire(sums) };
    });
    return { data: { ...totalsOf(results), byBoard, previous: earlier } };
  }

  @Handles(overview)
  async overview(): Promise<ReplyOf<typeof overview>> {
    const [{ results, out }, { spent, budget }] = await Promise.all([this.gather(), this.thisMonth()]);
    const { cents, applications } = sumOf(results);
    return {
      data: {
        totalSpend: cents / 100,
        monthSpend: spent / 100,
        monthlyBudget: budget / 100,
        jobsPosted: new Set(out.filter(({ board }) => board !== google.id).map(({ jobId }) => jobId)).size,
        applicationsReceived: applications,
      },
    };
  }

  @Handles(setBudget)
  async setBudget({ body }: RequestOf<typeof setBudget>): Promise<ReplyOf<typeof setBudget>> {
    await this.boards.change({ monthlyBudgetCents: toCents(body.monthlyBudget) });
    return this.overview();
  }

  @Handles(stats)
  async stats(): Promise<ReplyOf<typeof stats>> {
    const [{ results, out }, { spent, budget }, boards] = await Promise.all([
      this.gather(),
      this.thisMonth(),
      this.boards.all(),
    ]);
    const publishedAt = new Map(
      out.map((posting) => [`${posting.jobId} ${posting.board}`, Date.parse(posting.publishedAt ?? '')]),
    );
    const current = results.filter(({ jobId, board }) => publishedAt.has(`${jobId} ${board}`));
    const waits = current
      .map(
        ({ jobId, board, firstApplicationAt }) =>
          Number(firstApplicationAt) - Number(publishedAt.get(`${jobId} ${board}`)),
      )
      .filter((wait) => wait >= 0);
    return {
      data: {
        totalJobBoards: boards.filter(({ isAvailable }) => isAvailable).length,
        totalPostings: out.length,
        averageReach: out.length === 0 ? 0 : Math.round(sumOf(current).views / out.length),
        responseTime: Math.round((median(waits) / HOUR_MS) * 10) / 10,
        totalSavings: Math.max(0, budget - spent) / 100,
        setupComplete: boards.some(({ isConnected, fetched }) => isConnected || fetched),
      },
    };
  }

  @Handles(recommendations)
  async recommendations({
    query,
  }: RequestOf<typeof recommendations>): Promise<ReplyOf<typeof recommendations>> {
    const job = (await this.jobs.own(query.jobId)).toObject();
    const [boards, employer] = await Promise.all([this.boards.all(), this.employers.current()]);
    const results = await this.results.of(boards.map(({ id }) => id));
    const alike = new Set(
      job.department ? await this.jobRecords.distinct('_id', { department: job.department }) : [],
    );
    const prospects = boards.map((board) => {
      const own = results.filter((result) => result.board === board.id);
      const department = sumOf(own.filter(({ jobId = '' }) => alike.has(jobId)));
      return { ...standingOf(job, employer, board), board, overall: sumOf(own), department };
    });
    return { data: recommend(prospects, new Date()) };
  }

  private async gather(
    jobId?: string,
    period?: Period,
  ): Promise<{ names: { id: string; name: string }[]; results: Result[]; out: Posting[] }> {
    const names = await this.boardNames();
    const [results, postings] = await Promise.all([
      this.results.of(
        names.map(({ id }) => id),
        jobId,
        period,
      ),
      this.postings.ofJobs({ ...openAt(new Date()), ...(jobId && { _id: jobId }) }),
    ]);
    const out = postings.flatMap((job) => job.postings).filter(({ status }) => OUT_STATES.includes(status));
    return { names, results, out };
  }

  private async boardNames(): Promise<{ id: string; name: string }[]> {
    return [...CHANNELS, ...((await this.boards.settings()).ownBoards ?? [])];
  }

  private async thisMonth(): Promise<{ spent: number; budget: number }> {
    const spent = await this.results.centsIn((await this.expenses.today()).slice(0, 7));
    return { spent, budget: (await this.boards.settings()).monthlyBudgetCents ?? 0 };
  }
}
