import { calls } from '@muster/contracts';
import { ifDuplicate, unscopedCollection } from '@muster/server/database';
import { Rpc } from '@muster/server/rpc';
import { currentCompanyId, settings } from '@muster/server/runtime';
import { DAY_SECONDS, utcDayAt } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

interface DayRecord {
  _id: string;
  sent: number;
  at: Date;
}

/** It outlasts a company, which could otherwise be deleted to spend again. */
export const dayCollection = unscopedCollection<DayRecord>('sms_days', {
  fields: { sent: Number, at: Date },
  indexes: [[{ at: 1 }, { expireAfterSeconds: 2 * DAY_SECONDS }]],
});

/** The total is what bounds the bill, since a stranger can sign up any number of companies. */
function capsOfToday(): { _id: string; cap: number }[] {
  const day = utcDayAt(Date.now());
  return [
    { _id: `${day}:${currentCompanyId()}`, cap: settings().SMS_PER_DAY },
    { _id: day, cap: settings().SMS_PER_DAY_TOTAL },
  ];
}

/** What keeps strangers' sign-ups from spending the operator's money. */
@Injectable()
export class Allowance {
  constructor(
    @InjectModel(dayCollection.name) private readonly days: Model<DayRecord>,
    private readonly rpc: Rpc,
  ) {}

  async obstacle(): Promise<'unverified' | 'capped' | null> {
    if (settings().SIGN_UP === 'open' && !(await this.rpc.ask(calls.auth.hasVerifiedAdmin, {})))
      return 'unverified';
    for (const { _id, cap } of capsOfToday())
      if (((await this.days.findById(_id).lean())?.sent ?? 0) >= cap) return 'capped';
    return null;
  }

  /** Counts one text, unless a cap is reached. Call it outside a transaction. */
  async take(): Promise<boolean> {
    for (const { _id, cap } of capsOfToday()) {
      await this.days
        .updateOne({ _id }, { $setOnInsert: { sent: 0, at: new Date() } }, { upsert: true })
        .catch(ifDuplicate(() => undefined));
      const { matchedCount } = await this.days.updateOne({ _id, sent: { $lt: cap } }, { $inc: { sent: 1 } });
      if (!matchedCount) return false;
    }
    return true;
  }

  /** For a text that Twilio will be offered again. */
  async giveBack(): Promise<void> {
    await this.days.updateMany(
      { _id: { $in: capsOfToday().map(({ _id }) => _id) }, sent: { $gt: 0 } },
      { $inc: { sent: -1 } },
    );
  }
}
