import type { SmsProblem, SmsStatus, Subscriber } from '@muster/contracts';
import { companyCollection, Transactions, type CompanyRecord } from '@muster/server/database';
import { log } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { Bell } from '../bell/bell';
import { happeningCollection, type HappeningRecord } from '../bell/news';
import { Allowance } from './allowance';
import { mobileNumberOf } from './text';
import { createMessage, laterFailureOf, missingSettings, type Outcome } from './twilio';

/** What became of a member's last text. */
interface PhoneRecord extends CompanyRecord, Omit<Outcome, 'mayRetry'> {
  userId: string;
  phone: string;
}

export const phoneCollection = companyCollection<PhoneRecord>('phones', {
  fields: { userId: String, phone: String, problem: String, errorCode: Number, sid: String },
  indexes: [[{ companyId: 1, userId: 1 }, { unique: true }]],
});

const checkDelivery = {
  queue: 'sms-delivery',
  payload: z.object({ sid: z.string() }),
  concurrency: 2,
} satisfies TaskKind;

const CHECK_AFTER_MS = 60_000;
const CHECK_ATTEMPTS = 5;

/** These are worked out afresh, so a past text's says nothing. */
const OBSTACLES: (SmsProblem | null)[] = [
  'not-configured',
  'no-phone',
  'invalid-phone',
  'unverified',
  'capped',
];

@Injectable()
export class Phones {
  constructor(
    @InjectModel(phoneCollection.name) private readonly phones: Model<PhoneRecord>,
    @InjectModel(happeningCollection.name) private readonly happenings: Model<HappeningRecord>,
    private readonly allowance: Allowance,
    private readonly bell: Bell,
    private readonly tasks: Tasks,
    private readonly transactions: Transactions,
  ) {}

  async statusOf({ _id: userId, phone }: Subscriber): Promise<SmsStatus> {
    const obstacle = await this.obstacleFor(phone);
    const last = obstacle
      ? null
      : await this.phones.findOne({ userId, phone, problem: { $nin: OBSTACLES } }).lean();
    return {
      phone,
      problem: obstacle ?? last?.problem ?? null,
      errorCode: last?.errorCode,
      missingSettings: missingSettings(),
    };
  }

  /** Follow it with `record`. */
  async send({ phone }: Subscriber, text: string): Promise<Outcome> {
    const [problem, to] = [await this.obstacleFor(phone), mobileNumberOf(phone)];
    if (problem || !to) return { problem };
    if (!(await this.allowance.take())) return { problem: 'capped' };
    const outcome = await createMessage(to, text);
    if (outcome.mayRetry) await this.allowance.giveBack();
    return outcome;
  }

  /** A new problem rings the member's bell, unless they are watching a test. */
  record(
    { _id: userId, phone }: Pick<Subscriber, '_id' | 'phone'>,
    { problem, errorCode, sid }: Outcome,
    { isWatched = false } = {},
  ): Promise<void> {
    if (errorCode) log.warn({ userId, problem, errorCode }, 'Twilio did not deliver a text');
    return this.transactions.run(async () => {
      const last = (await this.phones.findOne({ userId })) ?? new this.phones({ userId });
      if (problem && problem !== last.problem && !isWatched)
        await this.happenings.create({ kind: 'sms-failed', named: [userId], at: new Date() });
      await last.set({ phone, problem, errorCode, sid }).save();
      if (sid) await this.tasks.schedule(checkDelivery, { sid }, new Date(Date.now() + CHECK_AFTER_MS));
      await this.bell.announce([userId]);
    });
  }

  /** Asked for, since Twilio's callbacks could not reach a Muster on a private network. */
  @Performs(checkDelivery)
  async checkDelivery({ payload: { sid }, attempt }: Task<typeof checkDelivery>): Promise<void> {
    const last = await this.phones.findOne({ sid }).lean();
    const failure = last && attempt <= CHECK_ATTEMPTS && (await laterFailureOf(sid));
    if (failure) await this.record({ _id: last.userId, phone: last.phone }, failure);
  }

  private async obstacleFor(phone: string): Promise<SmsProblem | null> {
    if (missingSettings().length > 0) return 'not-configured';
    if (!phone) return 'no-phone';
    return mobileNumberOf(phone) ? this.allowance.obstacle() : 'invalid-phone';
  }
}
