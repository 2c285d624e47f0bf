import { calls } from '@muster/contracts';
import { companyCollection, ifDuplicate, type CompanyRecord } from '@muster/server/database';
import { Rpc } from '@muster/server/rpc';
import { currentCompanyId, settings } from '@muster/server/runtime';
import { HOUR_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

interface HourRecord extends CompanyRecord {
  sent: number;
  endsAt: Date;
}

export const hourCollection = companyCollection<HourRecord>('mail_hours', {
  fields: { sent: Number, endsAt: Date },
  indexes: [[{ companyId: 1 }], [{ endsAt: 1 }, { expireAfterSeconds: 3600 }]],
});

/** The rest is kept for receipts, invitations and answers, which a large mailing would otherwise delay for hours. */
const BULK_SHARE = 0.8;
const RECHECK_MS = 30_000;

export const nextHour = (): Date => new Date((Math.floor(Date.now() / HOUR_MS) + 1) * HOUR_MS);

/** What keeps a stranger's sign-up, or a mistake, from ruining the mail server's name. */
@Injectable()
export class Gate {
  constructor(
    @InjectModel(hourCollection.name) private readonly hours: Model<HourRecord>,
    private readonly rpc: Rpc,
  ) {}

  async awaitsVerification(): Promise<boolean> {
    const { SIGN_UP, TEST_INBOX_URL } = settings();
    return SIGN_UP === 'open' && !TEST_INBOX_URL && !(await this.rpc.ask(calls.auth.hasVerifiedAdmin, {}));
  }

  /** For a task's mail to an outsider: when to try again, unless it may go now. Only a first attempt is counted. */
  async closedUntil({ attempt, isBulk }: { attempt: number; isBulk: boolean }): Promise<Date | undefined> {
    if (await this.awaitsVerification()) return new Date(Date.now() + RECHECK_MS);
    return attempt === 1 && !(await this.admits({ isBulk })) ? nextHour() : undefined;
  }

  /** Counts one mail, unless the hour's cap is reached. Call it outside a transaction. */
  async admits({ isBulk }: { isBulk: boolean }): Promise<boolean> {
    const cap = Math.ceil(settings().MAIL_PER_HOUR * (isBulk ? BULK_SHARE : 1));
    const endsAt = nextHour();
    const _id = `${currentCompanyId()}:${endsAt.toISOString()}`;
    const count = async (): Promise<boolean> =>
      (await this.hours.updateOne({ _id, sent: { $lt: cap } }, { $inc: { sent: 1 } })).matchedCount > 0;
    if (await count()) return true;
    await this.hours
      .updateOne({ _id }, { $setOnInsert: { sent: 0, endsAt } }, { upsert: true })
      .catch(ifDuplicate(() => undefined));
    return count();
  }
}
