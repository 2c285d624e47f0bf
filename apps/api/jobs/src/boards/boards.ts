import { events, type JobBoard } from '@muster/contracts';
import { companyCollection, Nested, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentCompanyId, found } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, UpdateQuery } from 'mongoose';
import { byHand } from '../channels/by-hand';
import type { Channel, Setting } from '../channels/channel';
import { CHANNELS } from '../channels/channels';
import { feedCollection, type FeedRecord } from '../feeds/feed';
import { feedUrl } from '../providers/addresses';
import { Credentials } from '../providers/credentials';
import { Publishers } from '../providers/publisher';

/** Its id is the company's. */
export interface BoardSettingsRecord extends CompanyRecord {
  /** A removed one is kept, to name its results. */
  ownBoards?: { id: string; name: string; isRemoved?: boolean }[];
  accountIds?: Record<string, string>;
  monthlyBudgetCents?: number;
}

export const boardSettingsCollection = companyCollection<BoardSettingsRecord>('board_settings', {
  fields: { ownBoards: Nested, accountIds: Nested, monthlyBudgetCents: Number },
  indexes: [[{ companyId: 1 }]],
});

/** A channel as it stands for one company. */
export interface Board extends Channel, Pick<JobBoard, 'isOwn' | 'isAvailable' | 'isConnected'> {
  setting: Setting;
  fetched?: FeedRecord['fetched'];
}

export const presentBoard = ({ setting, fetched, feed, ...board }: Board): JobBoard => ({
  ...board,
  accountId: setting.accountId,
  feedUrl: feed && feedUrl(currentCompanyId(), board.id),
  lastFetchedAt: fetched?.at.toISOString(),
  lastFetchedBy: fetched?.by,
});

@Injectable()
export class Boards {
  constructor(
    @InjectModel(boardSettingsCollection.name) private readonly records: Model<BoardSettingsRecord>,
    @InjectModel(feedCollection.name) private readonly feeds: Model<FeedRecord>,
    private readonly credentials: Credentials,
    private readonly publishers: Publishers,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  async settings(): Promise<Omit<BoardSettingsRecord, keyof CompanyRecord>> {
    return (await this.records.findById(currentCompanyId()).lean()) ?? {};
  }

  change(changes: UpdateQuery<BoardSettingsRecord>): Promise<void> {
    return this.transactions.run(async () => {
      await this.records.updateOne({ _id: currentCompanyId() }, changes, { upsert: true });
      await this.outbox.add(events.boardsChanged, {}, 1);
    });
  }

  /** With `ids`, only those, which spares asking the others' providers. */
  async all(ids?: string[]): Promise<Board[]> {
    const { ownBoards = [], accountIds = {} } = await this.settings();
    const feeds = await this.feeds.find().lean();
    const { id: applyToken } = await this.credentials.describe('indeed-apply');
    const now = new Date();
    const boards: Board[] = [];
    for (const channel of [...CHANNELS, ...ownBoards.filter(({ isRemoved }) => !isRemoved).map(byHand)]) {
      if (ids && !ids.includes(channel.id)) continue;
      const isConnected = (await this.publishers.of(channel.id)?.isOn()) ?? false;
      boards.push({
        ...channel,
        isOwn: !CHANNELS.includes(channel),
        isAvailable: isConnected || channel.kind !== 'marketplace',
        isConnected,
        setting: {
          now,
          applyToken,
          accountId: new Map(Object.entries(accountIds)).get(channel.id) || undefined,
        },
        fetched: feeds.find(({ board }) => board === channel.id)?.fetched,
      });
    }
    return boards;
  }

  async one(boardId: string): Promise<Board> {
    return found((await this.all([boardId]))[0], 'JOB_BOARD_NOT_FOUND');
  }
}
