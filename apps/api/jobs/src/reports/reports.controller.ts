import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  followedCollection,
  senderCollection,
  senderIdOf,
  type FollowedRecord,
  type SenderRecord,
} from './records';
import { Sending } from './sending';

const { get, retry } = api.statusReports;
const REFUSALS_SHOWN = 10;

@Controller()
export class ReportsController {
  constructor(
    @InjectModel(followedCollection.name) private readonly followed: Model<FollowedRecord>,
    @InjectModel(senderCollection.name) private readonly senders: Model<SenderRecord>,
    private readonly sending: Sending,
    private readonly transactions: Transactions,
  ) {}

  @Handles(get)
  async get({ params: { provider } }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    const refused = { provider, 'refused.at': { $type: 'date' } } as const;
    const [sender, [owed], refusedCount, latestRefused] = await Promise.all([
      this.senders.findById(senderIdOf(provider)).lean(),
      this.followed.aggregate<{ waiting: number }>([
        { $match: { provider, owedSince: { $type: 'date' } } },
        { $group: { _id: null, waiting: { $sum: { $size: '$owed' } } } },
      ]),
      this.followed.countDocuments(refused),
      this.followed.find(refused).sort({ 'refused.at': -1 }).limit(REFUSALS_SHOWN).lean(),
    ]);
    return {
      data: {
        sent: sender?.sent ?? 0,
        lastSentAt: sender?.lastSentAt?.toISOString(),
        waiting: owed?.waiting ?? 0,
        failure: sender?.failure,
        refused: refusedCount,
        refusals: latestRefused.flatMap(({ applicantId, refused: refusal }) => {
          const status = refusal?.changes.at(-1)?.status;
          return refusal && status
            ? { applicantId, status, detail: refusal.detail, at: refusal.at.toISOString() }
            : [];
        }),
      },
    };
  }

  @Handles(retry)
  async retry(request: RequestOf<typeof retry>): Promise<ReplyOf<typeof retry>> {
    await this.transactions.run(() => this.sending.retry(request.params.provider));
    return this.get(request);
  }
}
