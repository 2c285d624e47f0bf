import { ERRORS } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { seal, unseal } from '@muster/server/runtime';
import type { Span } from '../slots/spans';
import { CalendarError, type Fault } from './fault';
import type { FoundCalendar, Source } from './sources/source';

/** All that is kept of a calendar's events. */
interface Copy {
  busy: Span[];
  window: Span;
  timeZone: string;
  readAt: Date;
}

/** What a reading leaves behind. One that fails keeps the copy of the one before. */
export interface Outcome {
  copy: Copy;
  calendars: FoundCalendar[];
  fault: Fault | null;
  /** When it began. */
  checkedAt: Date;
}

export interface Connection extends CompanyRecord, Outcome {
  userId: string;
  kind: Source['kind'];
  name: string;
  host: string;
  username?: string;
  /** Sealed anew by each change, which makes readings that began before it void. */
  sealedSource: string;
}

export const connectionCollection = companyCollection<Connection>('calendar_connections', {
  fields: {
    userId: String,
    kind: String,
    name: String,
    host: String,
    username: String,
    sealedSource: String,
    copy: Nested,
    calendars: Nested,
    fault: Nested,
    checkedAt: Date,
  },
  indexes: [[{ companyId: 1, userId: 1 }]],
  archive: false,
});

export const storedFormOf = (
  source: Source,
  connectionId: string,
): Pick<Connection, 'kind' | 'host' | 'username' | 'sealedSource'> => ({
  kind: source.kind,
  host: new URL(source.url).host,
  ...(source.kind === 'caldav' && { username: source.username }),
  sealedSource: seal(JSON.stringify(source), connectionId),
});

export function sourceOf({ _id, sealedSource }: Connection): Source {
  try {
    return JSON.parse(unseal(sealedSource, _id)) as Source;
  } catch {
    throw new CalendarError('CALENDAR_SECRET_LOST');
  }
}

type Presented = Omit<Connection, 'copy' | 'fault' | 'sealedSource'> & {
  readAt: string;
  failure?: Fault & { message: string };
};

export const presentConnection = ({ copy, fault, sealedSource, ...connection }: Connection): Presented => ({
  ...connection,
  name: connection.name || connection.host,
  readAt: copy.readAt.toISOString(),
  failure: fault ? { ...fault, message: ERRORS[fault.code].message } : undefined,
});
