import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { overlap, union, type Span } from '../slots/spans';
import { connectionCollection, type Connection } from './connection';
import { HORIZON_MS, Readings, type Need } from './readings';

const COPY_LIFE_MS = 5 * MINUTE_MS;
/** A calendar that failed is not waited for again by every page that shows times. */
const FAILURE_LIFE_MS = MINUTE_MS;
/** A booking may wait twice, and must be answered within the gateway's 15 seconds. */
const PATIENCE_MS = 6000;
/** Bookings that come together share a reading that is this young. */
const SHARING_MS = 250;

export interface CalendarReading {
  busy: Span[];
  /** One of their calendars cannot be read, so `busy` may lack something. */
  isUnreadable: boolean;
}

interface Underway {
  startedAt: number;
  need: Required<Need>;
  /** Gives nothing once patience has run out. The reading itself goes on, and is stored. */
  result: Promise<Connection | undefined>;
}

/** It would hold up the reading of colleagues' calendars each time, so it waits for the hourly one. */
const isTooCostly = ({ fault, copy, checkedAt }: Connection): boolean =>
  fault?.code === 'CALENDAR_TOO_LARGE' && copy.readAt < checkedAt;

function isRecent({ copy, fault, checkedAt }: Connection, { timeZone, until }: Required<Need>): boolean {
  const age = Date.now() - checkedAt.getTime();
  if (fault && copy.readAt < checkedAt) return age < FAILURE_LIFE_MS;
  const reaches = copy.window.end >= Math.min(until, checkedAt.getTime() + HORIZON_MS);
  return age < COPY_LIFE_MS && copy.timeZone === timeZone && reaches;
}

/** The busy times in members' own calendars. A member without one is in neither map. */
@Injectable()
export class ExternalCalendars {
  /** By sealed source, which a change to the connection replaces. */
  private readonly underway = new Map<string, Underway>();

  constructor(
    @InjectModel(connectionCollection.name) private readonly connections: Model<Connection>,
    private readonly readings: Readings,
  ) {}

  /** `timeZone` places all-day and floating events. `fresh` reads them again. Never call it in a transaction. */
  async read(
    members: { userId: string; timeZone: string }[],
    period: Span,
    { fresh }: { fresh: boolean },
  ): Promise<Map<string, CalendarReading>> {
    const connections = await this.connections
      .find({ userId: { $in: members.map(({ userId }) => userId) } })
      .lean();
    const readings = new Map<string, CalendarReading>();
    await Promise.all(
      members.flatMap(({ userId, timeZone }) =>
        connections
          .filter((connection) => connection.userId === userId)
          .map(async (stored) => {
            const need = { timeZone, until: period.end };
            const willDo = isTooCostly(stored) || (!fresh && isRecent(stored, need));
            const current = willDo ? stored : await this.reread(stored, need, fresh);
            const { copy, fault } = current ?? stored;
            const others = readings.get(userId) ?? { busy: [], isUnreadable: false };
            readings.set(userId, {
              busy: union([...others.busy, ...copy.busy.filter((span) => overlap(span, period))]),
              isUnreadable: others.isUnreadable || !current || fault !== null || copy.window.end < period.end,
            });
          }),
      ),
    );
    return readings;
  }

  async statesOf(userIds: string[]): Promise<Map<string, 'connected' | 'unreadable'>> {
    const connections = await this.connections
      .find({ userId: { $in: userIds } })
      .select('userId fault')
      .lean();
    const states = new Map<string, 'connected' | 'unreadable'>();
    for (const { userId, fault } of connections)
      if (fault || !states.has(userId)) states.set(userId, fault ? 'unreadable' : 'connected');
    return states;
  }

  private reread(connection: Connection, need: Required<Need>, fresh: boolean): Underway['result'] {
    const key = connection.sealedSource;
    const shared = this.underway.get(key);
    const isSuitable = shared?.need.timeZone === need.timeZone && shared.need.until + MINUTE_MS >= need.until;
    if (isSuitable && (!fresh || Date.now() - shared.startedAt < SHARING_MS)) return shared.result;

    const reading = this.readings
      .refresh(connection, need)
      .catch((error: unknown) => void log.warn({ err: error }, 'A calendar could not be refreshed'))
      .finally(() => this.underway.get(key)?.result === result && this.underway.delete(key));
    const result: Underway['result'] = Promise.race([reading, sleep(PATIENCE_MS, undefined, { ref: false })]);
    this.underway.set(key, { startedAt: Date.now(), need, result });
    return result;
  }
}
