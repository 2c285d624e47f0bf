import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Advert } from '../channels/advert';
import { jobTarget } from '../channels/jobtarget';
import { jobTargetWebhooks } from '../providers/addresses';
import { ProviderError } from '../providers/provider-error';
import { Publishers, type Placement, type Publisher } from '../providers/publisher';
import { Accounts } from './accounts';
import { Checks } from './checks';
import { ifRejected, JobTargetClient } from './client';
import { HeldJobs, jobIdIn, placementIdOf } from './held-jobs';
import { linkId, Links } from './links';
import * as protocol from './protocol';
import { Switches } from './switches';

const { NAME, GONE, CONFLICT } = protocol;

export const postingsOff = (): ProviderError =>
  new ProviderError(
    'not-configured',
    `${NAME} takes no new postings while Job postings is switched off in Settings`,
  );

@Injectable()
export class JobTargetPublisher implements Publisher, OnModuleInit {
  readonly board = jobTarget.id;
  readonly upserts = false;
  readonly takesDrafts = true;
  readonly sellsPostings = true;

  constructor(
    private readonly publishers: Publishers,
    private readonly switches: Switches,
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly held: HeldJobs,
    private readonly checks: Checks,
    private readonly client: JobTargetClient,
  ) {}

  onModuleInit(): void {
    this.publishers.add(this);
  }

  isOn(): Promise<boolean> {
    return this.switches.isOn();
  }

  async nextUpdateAt(now: Date): Promise<Date | undefined> {
    return (await this.switches.chosen()).autoSync ? now : undefined;
  }

  async put(advert: Advert, known: Placement | undefined, isOpen: boolean): Promise<Placement> {
    const { easyApplyEnabled, jobPostingsEnabled } = await this.switches.chosen();
    const credentials = await this.accounts.partner();
    const link = linkId(credentials.id, `job:${advert.id}`);
    const before = await this.links.find(link);
    if (!before?.externalId && !jobPostingsEnabled) throw postingsOff();

    const ownerId = before?.ownerId ?? (await this.accounts.actingMember());
    const user =
      (await this.links.identityOf(credentials.id, ownerId)) ?? (await this.accounts.setUp(ownerId)).user;
    const webhooks =
      easyApplyEnabled && advert.easyApply ? jobTargetWebhooks(advert.company.id, advert.id) : undefined;
    const entry = protocol.job(advert, isOpen, webhooks);
    const id = await this.links.register(link, { credentials, user }, entry, { ownerId, always: true });

    await this.checks.start(advert.id, link);
    const externalId = placementIdOf(credentials.id, advert.id);
    const sites = (known?.externalId === externalId && id === before?.externalId && known.sites) || [];
    return { externalId, sites, isLive: sites.some(({ status }) => status === 'active') };
  }

  async remove({ externalId: placementId }: Placement): Promise<void> {
    const job = await this.held.find(jobIdIn(placementId));
    if (job?.placementId !== placementId)
      throw new ProviderError(
        'refused',
        `${NAME} has this job under other credentials. Enter them again, or stop its postings at ${NAME}`,
      );
    // Closing is not known to stop what was paid for. Either may have been done by an earlier attempt.
    for (const call of [protocol.stopPostings(job.externalId), protocol.closeJob(job.externalId)])
      await this.client.send(job.owner, call).catch(ifRejected([...GONE, CONFLICT], () => undefined));
  }
}
