import { calls, countryCodeOf, type Company, type JobTargetStatus } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { currentContext, found } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { Credentials, type Pair } from '../providers/credentials';
import { failedWith, ProviderError } from '../providers/provider-error';
import type { Caller } from './client';
import { linkId, Links } from './links';
import * as protocol from './protocol';
import { Switches } from './switches';

type Address = Company['locations'][number];

const isWhole = ({ city, state, country, zip }: Address): boolean =>
  Boolean(city && country && (countryCodeOf(country) !== 'US' || (state && zip)));

/** The company and its members at JobTarget. */
@Injectable()
export class Accounts {
  constructor(
    private readonly credentials: Credentials,
    private readonly switches: Switches,
    private readonly links: Links,
    private readonly rpc: Rpc,
  ) {}

  async statusFor(userId: string): Promise<JobTargetStatus> {
    const [settings, clientId] = await Promise.all([this.switches.whole(), this.switches.clientId()]);
    if (!clientId) return { status: 'not-configured', settings };
    const companyLink = linkId(clientId, 'company');
    const known = { settings, jobTargetCompanyId: (await this.links.find(companyLink))?.externalId };
    if (!settings.enabled) return { status: 'disabled', ...known };
    if (!settings.setupComplete && !(await this.company()).locations.some(isWhole))
      return { status: 'needs-address', ...known };

    const failure =
      (await this.switches.failureOf(companyLink)) ??
      (await this.switches.failureOf(linkId(clientId, `user:${userId}`)));
    if (failure) return { status: 'failed', failure, ...known };
    return { status: (await this.links.identityOf(clientId, userId)) ? 'ready' : 'pending', ...known };
  }

  /** The present credentials, whatever the switches say: postings must be stopped after JobTarget is switched off. */
  async partner(): Promise<Pair> {
    const credentials = await this.credentials.of('jobtarget');
    if (!credentials) throw new ProviderError('not-configured', `${protocol.NAME} is not configured`);
    return credentials;
  }

  /**
   * Registers the company and the member, or brings their details up to date. With nothing to tell, JobTarget is not
   * called, unless `verifies` asks to prove the credentials.
   */
  async setUp(userId: string, { verifies = false } = {}): Promise<Required<Caller>> {
    const credentials = await this.partner();
    const { enabled, metadata } = await this.switches.chosen();
    if (!enabled) throw new ProviderError('not-configured', `${protocol.NAME} is switched off in Settings`);
    const [company, member] = await Promise.all([
      this.company(),
      this.rpc.ask(calls.auth.findMember, { userId }),
    ]);

    const companyLink = linkId(credentials.id, 'company');
    const address = company.locations.find(isWhole);
    const companyId = address
      ? await this.register(companyLink, credentials, protocol.company(company, address, metadata.demo), {
          always: verifies,
        })
      : (await this.links.find(companyLink))?.externalId;
    if (!companyId)
      throw new ProviderError('refused', `${protocol.NAME} needs the company’s address. Add it in Settings`);

    const person = found(member, 'MEMBER_NOT_FOUND');
    const { email } = person;
    await this.register(
      linkId(credentials.id, `user:${userId}`),
      credentials,
      protocol.user(companyId, person),
      {
        email,
      },
    );
    return { credentials, user: { email, companyId } };
  }

  /** In whose name background work is done: whoever caused it, if they may hire, or else an admin. */
  async actingMember(): Promise<string> {
    const members = await this.rpc.ask(calls.auth.listMembers, {});
    const { actorId } = currentContext();
    const actor = members.find(({ userId, role }) => userId === actorId && role !== 'interviewer');
    return found(actor ?? members.find(({ role }) => role === 'admin'), 'MEMBER_NOT_FOUND').userId;
  }

  private company(): Promise<Company> {
    return this.rpc.ask(calls.auth.currentCompany, {});
  }

  private async register(
    link: string,
    credentials: Pair,
    entry: protocol.Entry,
    options: { email?: string; always?: boolean },
  ): Promise<string> {
    const hasFailed = Boolean(await this.switches.failureOf(link));
    const isNew = !(await this.links.find(link))?.externalId;
    try {
      const always = hasFailed || options.always;
      const externalId = await this.links.register(link, { credentials }, entry, { ...options, always });
      if (hasFailed || isNew) await this.switches.noteOutcome(link);
      return externalId;
    } catch (error) {
      if (error instanceof ProviderError)
        await this.switches.noteOutcome(link, { ...failedWith(error, 1, new Date()), retryAt: undefined });
      throw error;
    }
  }
}
