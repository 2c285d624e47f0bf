import { api, type ReplyOf, type RequestOf, type VideoFailure } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { refusalAt } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { ZoomAccounts } from './zoom-accounts';
import { ZoomClient, ZoomError, type ZoomCredentials } from './zoom-client';
import { ZoomMeetings } from './zoom-meetings';

const { get, save, remove } = api.zoom;

type Status = ReplyOf<typeof get>;

async function failureOf(credentials: ZoomCredentials): Promise<VideoFailure | undefined> {
  try {
    await new ZoomClient(credentials).signIn();
    return undefined;
  } catch (error) {
    if (error instanceof ZoomError) return error.failure;
    throw error;
  }
}

@Controller()
export class ZoomController {
  constructor(
    private readonly accounts: ZoomAccounts,
    private readonly meetings: ZoomMeetings,
    private readonly transactions: Transactions,
  ) {}

  @Handles(get)
  async get({ caller }: Pick<RequestOf<typeof get>, 'caller'>): Promise<Status> {
    const account = await this.accounts.find();
    if (!account) return { data: { isConnected: false } };
    const { accountId, clientId, fallbackHost, failure } = account;
    const shown = caller.role === 'admin' && { account: { accountId, clientId, fallbackHost } };
    return { data: { isConnected: true, failure, ...shown } };
  }

  @Handles(save)
  async save({ body, caller }: RequestOf<typeof save>): Promise<Status> {
    const stored = await this.accounts.find();
    const clientSecret = body.clientSecret ?? (stored && this.accounts.secretOf(stored));
    if (!clientSecret) throw refusalAt('clientSecret', 'This field is required', { code: 'required' });
    const account = { ...body, clientSecret };
    const failure = await failureOf(account);
    await this.transactions.run(async () => {
      await this.accounts.save({ ...account, failure });
      await this.meetings.retryFailed();
    });
    return this.get({ caller });
  }

  @Handles(remove)
  async remove({ caller }: RequestOf<typeof remove>): Promise<Status> {
    await this.transactions.run(async () => {
      await this.accounts.remove();
      await this.meetings.retryFailed();
    });
    return this.get({ caller });
  }
}
