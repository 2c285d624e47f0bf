import {
  api,
  calls,
  HIRING_ROLES,
  NO_DEPARTMENT,
  type AnalyticsReport,
  type Headline,
  type ReplyOf,
  type RequestOf,
  type TrendInterval,
} from '@muster/contracts';
import { Handles, Rpc } from '@muster/server/rpc';
import { currentContext, ifDown } from '@muster/server/runtime';
import { startOfDay } from '@muster/time/days';
import { Controller } from '@nestjs/common';
import { JobCopies } from '../jobs/job-copies';
import { Rejections } from '../rejecting/rejections';
import { Figures } from './figures';
import { intervalFor, pointsOf, rangeOf } from './period';
import {
  agreementOf,
  departmentsOf,
  funnelOf,
  headlineOf,
  intakeOf,
  interviewersOf,
  rejectionsOf,
  sourcesOf,
} from './report';
import { Selections, type Selection } from './selections';
import { Sums } from './sums';

const { getSummary, getReport, getChoices } = api.analytics;

const MAX_SOURCE_CHOICES = 200;

@Controller()
export class ReportsController {
  constructor(
    private readonly selections: Selections,
    private readonly sums: Sums,
    private readonly jobs: JobCopies,
    private readonly rejections: Rejections,
    private readonly rpc: Rpc,
  ) {}

  @Handles(getSummary)
  async summary({ query, caller }: RequestOf<typeof getSummary>): Promise<ReplyOf<typeof getSummary>> {
    const selection = await this.selections.of(query, caller);
    const { period, scope, range } = selection;
    const [sum, previous] = await Promise.all([this.sums.of(scope, range), this.previous(selection)]);
    return { data: { period, current: headlineOf(new Figures(sum)), previous } };
  }

  @Handles(getReport)
  async report({ query, caller }: RequestOf<typeof getReport>): Promise<ReplyOf<typeof getReport>> {
    const selection = await this.selections.of(query, caller);
    const { period, scope, range, pipeline } = selection;
    const [{ sum, sources }, previous, trend, cents, jobs, { reasons }, members] = await Promise.all([
      this.sums.withSources(scope, range, ['main', 'flow', 'jobs', ...(pipeline ? ['stages' as const] : [])]),
      this.previous(selection),
      this.trend(selection, query.interval ?? intervalFor(period)),
      this.spending(selection).catch(ifDown(() => undefined)),
      this.jobs.reached(),
      this.rejections.settings(),
      this.rpc.ask(calls.auth.listMembers, {}).catch(ifDown(() => [])),
    ]);
    const figures = new Figures(sum, pipeline);
    return {
      data: {
        period,
        current: headlineOf(figures),
        previous,
        trend,
        sources: sourcesOf(sources, cents),
        departments: departmentsOf(figures, jobs),
        funnel: funnelOf(figures),
        rejections: rejectionsOf(figures, reasons),
        agreement: agreementOf(figures),
        interviewers: interviewersOf(figures, members),
      },
    };
  }

  @Handles(getChoices)
  async choices(): Promise<ReplyOf<typeof getChoices>> {
    const [jobs, sources, members] = await Promise.all([
      this.jobs.reached(),
      this.sums.sources({ jobIds: currentContext().reach?.jobIds }, MAX_SOURCE_CHOICES),
      this.rpc.ask(calls.auth.listMembers, {}).catch(ifDown(() => [])),
    ]);
    const onTeams = new Set(jobs.flatMap(({ hiringTeam }) => hiringTeam));
    const departments = new Set(jobs.map(({ department }) => department || NO_DEPARTMENT));
    return {
      data: {
        jobs: jobs.sort((a, b) => a.title.localeCompare(b.title)),
        departments: [...departments].sort((a, b) => a.localeCompare(b)),
        sources,
        recruiters: members
          .filter(({ userId, role }) => onTeams.has(userId) && HIRING_ROLES.some((hiring) => hiring === role))
          .sort((a, b) => a.name.localeCompare(b.name)),
      },
    };
  }

  private async previous({ period: { before, timeZone }, scope }: Selection): Promise<Headline> {
    return headlineOf(new Figures(await this.sums.of(scope, rangeOf(before, timeZone))), before);
  }

  private async trend(
    { period, scope, range }: Selection,
    interval: TrendInterval,
  ): Promise<AnalyticsReport['trend']> {
    const points = pointsOf(period, interval);
    const cuts = [...points.map(({ from }) => startOfDay(from, period.timeZone).getTime()), range.end];
    const sums = await this.sums.between(scope, cuts);
    return {
      interval,
      points: points.map((days, index) => ({
        ...days,
        ...intakeOf(sums[index] ?? { applied: 0, hired: 0 }, days),
      })),
    };
  }

  private async spending({ period: { from, to }, scope, jobIds }: Selection): Promise<Map<string, number>> {
    const paid = await this.rpc.ask(calls.jobs.spending, { from, to, jobIds });
    return new Map(
      paid
        .filter(({ board }) => !scope.source || board === scope.source)
        .map(({ board, cents }) => [board, cents]),
    );
  }
}
