import { randomUUID } from 'node:crypto';
import { calls, type ErasureOrder, type InputOf, type ReplyOf } from '@muster/contracts';
import { Erases, Transactions } from '@muster/server/database';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { followedCollection, type FollowedRecord } from '../reports/records';
import { hireCollection, type HireRecord } from '../results/hires';

const { reportsHeld, expireHires } = calls.jobs;

@Controller()
export class PrivacyController {
  constructor(
    @InjectModel(hireCollection.name) private readonly hires: Model<HireRecord>,
    @InjectModel(followedCollection.name) private readonly followed: Model<FollowedRecord>,
    private readonly transactions: Transactions,
  ) {}

  @Answers(reportsHeld)
  async reports({ applicantId }: InputOf<typeof reportsHeld>): Promise<ReplyOf<typeof reportsHeld>> {
    const records = await this.followed.find({ applicantId }).lean();
    return records.map((record) => ({ ...record, at: record.latest.at.toISOString() }));
  }

  /** The boards' figures keep the hire. */
  @Erases()
  async anonymiseHires({ applicantIds, reason }: ErasureOrder): Promise<void> {
    const theirs = { _id: { $in: applicantIds } };
    if (reason === 'import-undone' || !(await this.hires.exists(theirs))) return;
    await this.transactions.run(async () => {
      const hires = await this.hires.find(theirs).lean();
      await this.hires.deleteMany(theirs);
      await this.hires.insertMany(hires.map((hire) => ({ ...hire, _id: randomUUID(), isErased: true })));
    });
  }

  @Answers(expireHires)
  async expire({ before }: InputOf<typeof expireHires>): Promise<ReplyOf<typeof expireHires>> {
    await this.hires.deleteMany({ isErased: true, hiredAt: { $lt: new Date(before) } });
    return {};
  }
}
