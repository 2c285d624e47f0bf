import { calls, NEWS_KINDS, type Notification, type Subscriber } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import type { TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Groups } from '../bell/groups';
import { CHANNELS } from '../bell/news';
import { isSwitchedOn } from '../bell/rules';
import { Sight, visibleTo } from '../bell/sight';

const batch = z.object({ userId: z.string(), channel: z.enum(CHANNELS), batchId: z.string() });

export const mailBatch = {
  queue: 'mail-news',
  sends: true,
  payload: batch,
  concurrency: 2,
} satisfies TaskKind;
export const smsBatch = { queue: 'sms-news', sends: true, payload: batch, concurrency: 2 } satisfies TaskKind;

const GROUPS_SHOWN = 30;
const ENTRIES_SHOWN = 10;

export interface Batch {
  member: Subscriber;
  notifications: [Notification, ...Notification[]];
  /** How many events the groups that are not shown stand for. */
  leftOut: number;
}

/** What one mail or text carries. */
@Injectable()
export class Batches {
  constructor(
    private readonly groups: Groups,
    private readonly sight: Sight,
    private readonly rpc: Rpc,
  ) {}

  /** By the member's access and switches of this moment. Undefined if they leave nothing to tell. */
  async open({ userId, channel, batchId }: z.output<typeof batch>): Promise<Batch | undefined> {
    const [member] = await this.rpc.ask(calls.auth.listSubscribers, { userId });
    if (!member) return undefined;
    const viewer = { userId, role: member.role };
    const wanted = NEWS_KINDS.filter((kind) =>
      isSwitchedOn(member, kind, channel === 'sms' ? 'sms' : 'email'),
    );
    const needless = { isRecap: true, ...(member.choices.email.digest && { readAt: { $gt: 0 } }) };

    return this.sight.as(viewer, async () => {
      const filter = {
        [channel]: batchId,
        $and: [visibleTo(viewer), { kind: { $in: wanted } }],
        ...(channel === 'digest' && { $nor: [needless] }),
      };
      const groups = await this.groups.find(filter, { byReading: false });
      const [first, ...rest] = await this.groups.present(
        groups.slice(0, GROUPS_SHOWN),
        filter,
        ENTRIES_SHOWN,
      );
      const leftOut = groups.slice(GROUPS_SHOWN).reduce((sum, { count }) => sum + count, 0);
      return first && { member, notifications: [first, ...rest], leftOut };
    });
  }
}
