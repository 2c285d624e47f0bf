import { isDeepStrictEqual } from 'node:util';
import type { Site } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { log, Refusal } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { HOUR_MS, MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { jobTarget } from '../channels/jobtarget';
import { Editing } from '../jobs/editing';
import { Jobs } from '../jobs/jobs';
import { Postings } from '../postings/postings';
import { ProviderError } from '../providers/provider-error';
import { Expenses } from '../results/expenses';
import { JobTargetClient } from './client';
import { HeldJobs, type HeldJob } from './held-jobs';
import { linkCollection, type LinkRecord } from './links';
import * as protocol from './protocol';

const checkPostings = {
  queue: 'check-jobtarget-postings',
  payload: z.object({ jobId: z.string(), link: z.string(), turn: z.int(), round: z.int() }),
  concurrency: 2,
} satisfies TaskKind;

const PAUSE_MS = { first: MINUTE_MS, whilePending: 15 * MINUTE_MS, longest: 6 * HOUR_MS };

export function outcomeOf(sites: Site[]): 'live' | 'ordered' | 'none' {
  if (sites.some(({ status }) => status === 'active')) return 'live';
  return sites.some(({ status }) => status === 'pending') ? 'ordered' : 'none';
}

/** Asks JobTarget what was bought for a job: when a member wants to know, and ever less often by itself. */
@Injectable()
export class Checks {
  constructor(
    @InjectModel(linkCollection.name) private readonly links: Model<LinkRecord>,
    private readonly held: HeldJobs,
    private readonly client: JobTargetClient,
    private readonly postings: Postings,
    private readonly expenses: Expenses,
    private readonly jobs: Jobs,
    private readonly editing: Editing,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {}

  /** Begins again with short pauses, in place of the checks that were planned. */
  start(jobId: string, link: string): Promise<void> {
    return this.transactions.run(async () => {
      const { turn = 0 } = await this.links
        .findByIdAndUpdate(link, { $inc: { turn: 1 } }, { returnDocument: 'after' })
        .lean()
        .orFail();
      await this.tasks.schedule(
        checkPostings,
        { jobId, link, turn, round: 1 },
        new Date(Date.now() + PAUSE_MS.first),
      );
    });
  }

  async check(jobId: string, job: HeldJob): Promise<Site[]> {
    const bought = await this.client.send(job.owner, protocol.postings(job.externalId));
    for (const { id, siteName, cost } of bought) {
      const charge = { board: jobTarget.id, jobId, chargeId: `${job.placementId}:${id}` };
      if (cost !== undefined) await this.expenses.report(charge, cost, siteName);
    }

    const sites = bought.map(({ cost, ...site }) => site);
    if (!(await this.held.isUp(jobId))) return sites;
    const placement = { externalId: job.placementId, isLive: outcomeOf(sites) === 'live', sites };
    if (!isDeepStrictEqual(placement, await this.postings.placementOf(jobId, jobTarget.id)))
      await this.postings.report(jobId, jobTarget.id, placement);
    if (outcomeOf(sites) !== 'none') await this.publishDraft(jobId);
    return sites;
  }

  @Performs(checkPostings)
  async checkByItself(task: Task<typeof checkPostings>): Promise<void> {
    const { jobId, link, turn, round } = task.payload;
    if (!(await this.links.exists({ _id: link, turn }))) return;

    let longest = PAUSE_MS.longest;
    let notBefore = 0;
    try {
      const job = await this.held.find(jobId);
      if (job?.link !== link) return;
      if (outcomeOf((await this.check(jobId, job)).filter(({ status }) => status !== 'active')) === 'ordered')
        longest = PAUSE_MS.whilePending;
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      log.warn({ jobId, failure: error.failure }, 'JobTarget did not say how a job’s postings stand');
      notBefore = error.retryAt?.getTime() ?? 0;
    }
    // The check after a job is taken down is its last, and catches a late charge.
    if (!(await this.held.isUp(jobId))) return;
    const at = Math.max(Date.now() + Math.min(PAUSE_MS.first * 2 ** round, longest), notBefore);
    await task.finish(() =>
      this.tasks.schedule(checkPostings, { ...task.payload, round: round + 1 }, new Date(at)),
    );
  }

  /** A paid posting must lead to a page. If the plan or the closing date forbids that, the next check tries again. */
  private async publishDraft(jobId: string): Promise<void> {
    const job = await this.jobs.anywhere(jobId);
    if (job?.status !== 'draft' || job.publishedAt) return;
    await this.editing.update(jobId, { status: 'active', version: job.version }).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.status >= 500) throw error;
    });
  }
}
