import {
  calls,
  NO_DEPARTMENT,
  sourceName,
  type Caller,
  type ReportFilters,
  type ReportPeriod,
  type Stage,
} from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { currentContext, found } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { JobCopies } from '../jobs/job-copies';
import { periodOf, rangeOf } from './period';
import type { Range } from './spans';
import type { Scope } from './sums';

export interface Selection {
  period: ReportPeriod;
  range: Range;
  scope: Scope;
  /** Those that the filters or the caller's reach leave, if they name any. */
  jobIds?: string[];
  /** Of the one job that was asked for. */
  pipeline?: Stage[];
}

/** Turns a report's filters into the days, jobs and source to count, within the caller's reach. */
@Injectable()
export class Selections {
  constructor(
    private readonly jobs: JobCopies,
    private readonly rpc: Rpc,
  ) {}

  async of(filters: ReportFilters, { userId }: Caller): Promise<Selection> {
    const timeZone = filters.timeZone ?? (await this.zoneOf(userId));
    const period = periodOf(filters, timeZone, new Date());
    const pipeline = filters.jobId ? (await this.jobs.own(filters.jobId)).pipeline : undefined;
    const { jobIds, isEveryJob } = await this.jobsFor(filters);
    const scope = {
      // The company's own tallies are the sum of all its jobs', and far fewer.
      jobIds: isEveryJob ? undefined : jobIds,
      source: filters.source && sourceName(filters.source),
    };
    return { period, range: rangeOf(period, timeZone), scope, jobIds, pipeline };
  }

  private async zoneOf(userId: string): Promise<string> {
    return found(await this.rpc.ask(calls.auth.findMember, { userId }), 'UNAUTHENTICATED').preferences
      .timezone;
  }

  private async jobsFor({
    jobId,
    department,
    recruiterId,
  }: ReportFilters): Promise<{ jobIds?: string[]; isEveryJob?: boolean }> {
    const { reach } = currentContext();
    if (!department && !recruiterId) return { jobIds: jobId ? [jobId] : reach?.jobIds };
    const reached = await this.jobs.reached();
    const chosen = reached
      .filter((job) => !jobId || job._id === jobId)
      .filter((job) => !department || (job.department || NO_DEPARTMENT) === department)
      .filter((job) => !recruiterId || job.hiringTeam.includes(recruiterId))
      .map(({ _id }) => _id);
    return { jobIds: chosen, isEveryJob: !reach && chosen.length > 1 && chosen.length === reached.length };
  }
}
