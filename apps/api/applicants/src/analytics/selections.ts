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
    const scope = {
      jobIds: await this.jobsFor(filters),
      source: filters.source && sourceName(filters.source),
    };
    return { period, range: rangeOf(period, timeZone), scope, pipeline };
  }

  private async zoneOf(userId: string): Promise<string> {
    return found(await this.rpc.ask(calls.auth.findMember, { userId }), 'UNAUTHENTICATED').preferences
      .timezone;
  }

  private async jobsFor({ jobId, department, recruiterId }: ReportFilters): Promise<string[] | undefined> {
    if (!department && !recruiterId) return jobId ? [jobId] : currentContext().reach?.jobIds;
    return (await this.jobs.reached())
      .filter((job) => !jobId || job._id === jobId)
      .filter((job) => !department || (job.department || NO_DEPARTMENT) === department)
      .filter((job) => !recruiterId || job.hiringTeam.includes(recruiterId))
      .map(({ _id }) => _id);
  }
}
