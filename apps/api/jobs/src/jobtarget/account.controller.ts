import {
  api,
  calls,
  type InputOf,
  type JobTargetStatus,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Answers, Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { failedWith, ProviderError, refuse } from '../providers/provider-error';
import { Accounts } from './accounts';
import { inTime } from './in-time';
import { Marketplace } from './marketplace';
import { ACCOUNT_TYPE } from './protocol';
import { Switches } from './switches';

const { autoSetUp, setUpPremium, setUpStatus, signOn } = api.jobTarget;
const { getPremiumDistribution, savePremiumDistribution } = calls.jobs;

const canSetUp = ({ status }: JobTargetStatus): boolean => ['pending', 'failed', 'ready'].includes(status);

@Controller()
export class AccountController {
  constructor(
    private readonly accounts: Accounts,
    private readonly switches: Switches,
    private readonly marketplace: Marketplace,
  ) {}

  @Handles(setUpStatus)
  async status({ caller }: RequestOf<typeof setUpStatus>): Promise<ReplyOf<typeof setUpStatus>> {
    return { data: await this.accounts.statusFor(caller.userId) };
  }

  @Handles(autoSetUp)
  async autoSetUp({ caller }: RequestOf<typeof autoSetUp>): Promise<ReplyOf<typeof autoSetUp>> {
    return { data: await this.setUp(caller.userId) };
  }

  @Handles(setUpPremium)
  async setUpPremium({
    body,
    caller,
  }: RequestOf<typeof setUpPremium>): Promise<ReplyOf<typeof setUpPremium>> {
    await this.switches.save({ enabled: true, ...body });
    return { data: await this.setUp(caller.userId) };
  }

  @Handles(signOn)
  async signOn({ caller: { userId, role } }: RequestOf<typeof signOn>): Promise<ReplyOf<typeof signOn>> {
    const { status, failure, settings } = await this.accounts.statusFor(userId);
    const enabled = settings.metadata.active;
    const data = { enabled, status, failure, accountType: enabled ? ACCOUNT_TYPE : null, ssoUrls: {} };
    // These pages show every job of the company, which a hiring manager does not reach.
    if (!enabled || role === 'hiring_manager') return { data };
    try {
      const ssoUrls = await inTime(this.marketplace.addressesFor(userId));
      return { data: { ...data, status: 'ready', failure: undefined, ssoUrls } };
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      return { data: { ...data, failure: { ...failedWith(error, 1, new Date()), retryAt: undefined } } };
    }
  }

  @Answers(getPremiumDistribution)
  getSettings(): Promise<ReplyOf<typeof getPremiumDistribution>> {
    return this.switches.whole();
  }

  @Answers(savePremiumDistribution)
  saveSettings(
    changes: InputOf<typeof savePremiumDistribution>,
  ): Promise<ReplyOf<typeof savePremiumDistribution>> {
    return this.switches.save(changes);
  }

  private async setUp(userId: string): Promise<JobTargetStatus> {
    const before = await this.accounts.statusFor(userId);
    if (!canSetUp(before)) return before;
    await inTime(this.accounts.setUp(userId)).catch(refuse);
    return this.accounts.statusFor(userId);
  }
}
