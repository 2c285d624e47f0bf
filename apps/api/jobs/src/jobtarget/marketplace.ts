import type { MarketplaceVisit } from '@muster/contracts';
import { Refusal, settings } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { Editing } from '../jobs/editing';
import { Jobs } from '../jobs/jobs';
import { ProviderError } from '../providers/provider-error';
import { Accounts } from './accounts';
import { Checks } from './checks';
import { JobTargetClient } from './client';
import { HeldJobs } from './held-jobs';
import { COMPLETION_MESSAGE, NAME, signOn, type SignOn } from './protocol';
import { postingsOff } from './publisher';
import { safeAddresses } from './sign-on';
import { Switches } from './switches';

export const notHeld = (): Refusal => new Refusal('JOB_NOT_AT_JOBTARGET');

/** Signs a member on to JobTarget's own pages. The addresses are theirs alone, and are never stored. */
@Injectable()
export class Marketplace {
  constructor(
    private readonly accounts: Accounts,
    private readonly switches: Switches,
    private readonly held: HeldJobs,
    private readonly checks: Checks,
    private readonly client: JobTargetClient,
    private readonly jobs: Jobs,
    private readonly editing: Editing,
  ) {}

  async addressesFor(userId: string, externalJobId?: string): Promise<SignOn> {
    const given = await this.client.send(await this.accounts.setUp(userId), signOn(externalJobId));
    const { marketplace, jobManager } = safeAddresses(given, settings().JOBTARGET_FRAME_ORIGIN);
    return {
      jobManager,
      marketplace: (await this.switches.chosen()).jobPostingsEnabled ? marketplace : undefined,
    };
  }

  /** Refused wherever money could be spent on a job that candidates will not reach. */
  async visit(jobId: string, userId: string): Promise<MarketplaceVisit> {
    const { status, closesAt } = await this.jobs.own(jobId);
    const job = await this.held.find(jobId);
    if (!(await this.switches.chosen()).jobPostingsEnabled) throw postingsOff();
    if (!job || status === 'closed' || !(await this.held.isUp(jobId))) throw notHeld();
    if (status === 'draft') {
      if (closesAt && closesAt <= new Date()) throw new Refusal('CLOSING_DATE_PASSED');
      await this.editing.requireRoomForActiveJob();
    }

    const { marketplace } = await this.addressesFor(userId, job.externalId);
    if (!marketplace)
      throw new ProviderError(
        'refused',
        `${NAME} gave no marketplace address on ${settings().JOBTARGET_FRAME_ORIGIN} (JOBTARGET_FRAME_ORIGIN)`,
      );
    await this.checks.start(jobId, job.link);
    return { sso: { marketplace }, completionMessage: COMPLETION_MESSAGE };
  }
}
