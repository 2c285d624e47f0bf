import { events } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { DAY_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import type { Span } from '../slots/spans';
import { connectionCollection, sourceOf, type Connection, type Outcome } from './connection';
import { CalendarError } from './fault';
import { IcsReaders } from './ics/readers';
import { download, type FoundCalendar, type Source } from './sources/source';

const PAST_MS = 3 * DAY_MS;
const USUAL_MS = 120 * DAY_MS;
export const HORIZON_MS = 730 * DAY_MS;

export interface Need {
  timeZone: string;
  /** A copy reaches at least this far, within the horizon. */
  until?: number;
}

function windowFor({ until = 0 }: Need, now: number): Span {
  // With a day to spare, since the period that is asked for moves on with the time.
  return { start: now - PAST_MS, end: Math.min(now + HORIZON_MS, Math.max(now + USUAL_MS, until + DAY_MS)) };
}

/** Reads a member's calendar, and keeps its copy and its state up to date. */
@Injectable()
export class Readings {
  constructor(
    @InjectModel(connectionCollection.name) private readonly connections: Model<Connection>,
    private readonly readers: IcsReaders,
    private readonly availabilities: Availabilities,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  async needOf(userId: string): Promise<Need> {
    const { hours } = (await this.availabilities.settingsOf([userId]))(userId);
    return { timeZone: (hours ?? (await this.availabilities.current())).timeZone };
  }

  /** Stores nothing. Throws a `CalendarError` where no copy can be made. */
  async take(source: Source, known: FoundCalendar[], need: Need): Promise<Outcome> {
    const checkedAt = new Date();
    const { timeZone } = need;
    const window = windowFor(need, checkedAt.getTime());
    const { texts, calendars } = await download(source, known, window);
    const username = source.kind === 'caldav' ? source.username : undefined;
    const { busy, fault = null } = await this.readers.read({ texts, window, timeZone, username });
    return { copy: { busy, window, timeZone, readAt: checkedAt }, calendars, fault, checkedAt };
  }

  async refresh(connection: Connection, need: Need): Promise<Connection> {
    const checkedAt = new Date();
    let outcome: Pick<Outcome, 'fault' | 'checkedAt'>;
    try {
      outcome = await this.take(sourceOf(connection), connection.calendars, need);
    } catch (error) {
      if (!(error instanceof CalendarError)) throw error;
      outcome = { fault: error.fault, checkedAt };
    }

    const { _id, sealedSource } = connection;
    await this.transactions.run(async () => {
      const before = await this.connections
        .findOneAndUpdate({ _id, sealedSource, checkedAt: { $lte: outcome.checkedAt } }, outcome)
        .select('fault')
        .lean();
      if (before && before.fault?.code !== outcome.fault?.code)
        await this.outbox.add(events.availabilitySaved, {}, 0);
    });
    return { ...connection, ...outcome };
  }
}
