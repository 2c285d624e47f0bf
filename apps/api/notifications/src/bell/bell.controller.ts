import { api, type Caller, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { Bell } from './bell';
import { Groups, type Group } from './groups';
import { notificationCollection, type NotificationRecord } from './news';
import { visibleTo } from './sight';

const { listNotifications, countUnread, markRead } = api.bell;

const ENTRIES_SHOWN = 3;

const filterOf = ({ userId, role }: Caller): QueryFilter<NotificationRecord> =>
  visibleTo({ userId, role: found(role, 'COMPANY_REQUIRED') });

/** Sorts as the groups do. */
const positionOf = ({ at, _id }: Group): string => `${at.toISOString()} ${_id.group} ${_id.readAt}`;

function positionIn(cursor: string): string {
  const position = Buffer.from(cursor, 'base64url').toString();
  if (!/^\d{4}-\S+Z \S+ \d+$/.test(position)) throw new Refusal('INVALID_CURSOR');
  return position;
}

@Controller()
export class BellController {
  constructor(
    @InjectModel(notificationCollection.name) private readonly notifications: Model<NotificationRecord>,
    private readonly groups: Groups,
    private readonly bell: Bell,
  ) {}

  @Handles(listNotifications)
  async list({
    query: { limit, cursor },
    caller,
  }: RequestOf<typeof listNotifications>): Promise<ReplyOf<typeof listNotifications>> {
    const filter = filterOf(caller);
    const after = cursor && positionIn(cursor);
    const all = await this.groups.find(filter, { byReading: true });
    const remaining = after ? all.filter((group) => positionOf(group) < after) : all;
    const last = remaining.length > limit && remaining[limit - 1];
    return {
      data: await this.groups.present(remaining.slice(0, limit), filter, ENTRIES_SHOWN),
      page: {
        total: all.length,
        totalIsExact: true,
        nextCursor: last ? Buffer.from(positionOf(last)).toString('base64url') : null,
      },
    };
  }

  @Handles(countUnread)
  async count({ caller }: RequestOf<typeof countUnread>): Promise<ReplyOf<typeof countUnread>> {
    const groups = await this.notifications.distinct('group', { ...filterOf(caller), readAt: 0 });
    return { data: { total: groups.length } };
  }

  @Handles(markRead)
  async markRead({ body, caller }: RequestOf<typeof markRead>): Promise<ReplyOf<typeof markRead>> {
    await this.bell.markRead(caller.userId, body.ids);
    return { message: 'Marked as read' };
  }
}
