import { events, type VideoFailure } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentCompanyId, seal, unseal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ZoomClient, ZoomError, type ZoomCredentials } from './zoom-client';

/** Its id is the company's. */
export interface ZoomAccount extends CompanyRecord, Omit<ZoomCredentials, 'clientSecret'> {
  sealedSecret: string;
  fallbackHost?: string;
  failure?: VideoFailure;
}

export const zoomAccountCollection = companyCollection<ZoomAccount>('zoom_accounts', {
  fields: {
    accountId: String,
    clientId: String,
    sealedSecret: String,
    fallbackHost: String,
    failure: String,
  },
  indexes: [[{ companyId: 1 }]],
  archive: false,
});

@Injectable()
export class ZoomAccounts {
  /** Kept for their tokens, each of which lasts an hour. */
  private readonly clients = new Map<string, { sealedSecret: string; client: ZoomClient }>();

  constructor(
    @InjectModel(zoomAccountCollection.name) private readonly accounts: Model<ZoomAccount>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  find(): Promise<ZoomAccount | null> {
    return this.accounts.findById(currentCompanyId()).lean().exec();
  }

  secretOf({ _id, sealedSecret }: ZoomAccount): string {
    try {
      return unseal(sealedSecret, _id);
    } catch (error) {
      throw new ZoomError('credentials', String(error));
    }
  }

  clientOf(account: ZoomAccount): ZoomClient {
    const { _id, sealedSecret } = account;
    const known = this.clients.get(_id);
    if (known?.sealedSecret === sealedSecret) return known.client;
    const client = new ZoomClient({ ...account, clientSecret: this.secretOf(account) });
    this.clients.set(_id, { sealedSecret, client });
    return client;
  }

  save({
    clientSecret,
    ...account
  }: ZoomCredentials & Pick<ZoomAccount, 'fallbackHost' | 'failure'>): Promise<void> {
    const _id = currentCompanyId();
    return this.transactions.run(async () => {
      await this.remove();
      await this.accounts.create({ ...account, _id, sealedSecret: seal(clientSecret, _id) });
    });
  }

  remove(): Promise<void> {
    this.clients.delete(currentCompanyId());
    return this.transactions.run(async () => {
      await this.accounts.deleteOne({ _id: currentCompanyId() });
      await this.outbox.add(events.availabilitySaved, {}, 0);
    });
  }

  /** Keeps what admins are shown in step with what Zoom last said of these credentials. */
  async note(
    { _id, sealedSecret, failure: shown }: ZoomAccount,
    outcome: 'working' | 'refused',
  ): Promise<void> {
    const failure = outcome === 'refused' ? 'credentials' : undefined;
    if (failure === shown) return;
    await this.accounts.updateOne({ _id, sealedSecret }, failure ? { failure } : { $unset: { failure: 1 } });
    await this.outbox.add(events.availabilitySaved, {}, 0);
  }
}
