import { DAY_MS } from '@muster/time';
import ICAL from 'ical.js';
import { UTC, type Zone } from './zones';

export interface Time {
  wall: number;
  isDate: boolean;
  /** Absent for a date or a floating time. */
  zone?: Zone;
  /** A name that could not be resolved, which leaves the time floating. */
  unknownZone?: string;
}

/** Days follow the clock through a change; milliseconds do not. */
export interface Duration {
  days: number;
  ms: number;
}

export interface Period {
  start: Time;
  end: Time | Duration;
}

export type Addition = Pick<Period, 'start'> & Partial<Period>;

export interface CalendarEvent extends Period {
  uid: string;
  sequence: number;
  /** Whether the file gives its end or its duration. */
  hasEnd: boolean;
  isFree: boolean;
  isCancelled: boolean;
  rules: string[];
  /** Without an end, one lasts as long as the event. */
  additions: Addition[];
  exceptions: Time[];
  /** The occurrence of its series that it stands in for. */
  replaces?: Time;
  /** `RANGE=THISANDFUTURE`: the later occurrences change with it. */
  changesLater: boolean;
}

export interface Surroundings {
  findZone(tzid: string): Zone | undefined;
  /** In lower case. An invitation that one of these declined is free time. */
  ownAddresses: string[];
}

/** As ical.js hands it on, also where a file left out `VALUE=DATE` or the seconds. */
const DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:T::|T(\d\d:\d\d):(\d\d)?(Z)?)?$/;

function timeOf(value: unknown, tzid?: string, zone?: Zone): Time {
  const [, date, clock, seconds = '00', utc] = DATE_TIME.exec(String(value)) ?? [];
  const wall = Date.parse(`${date}T${clock ?? '00:00'}:${seconds}Z`);
  if (Number.isNaN(wall)) throw new Error('Not a date');
  if (!clock || utc) return { wall, isDate: !clock, zone: utc ? UTC : undefined };
  return { wall, isDate: false, zone, unknownZone: zone ? undefined : tzid };
}

function durationOf(value: string): Duration {
  const duration = ICAL.Duration.fromString(value);
  const days = (duration.weeks * 7 + duration.days) * (duration.isNegative ? -1 : 1);
  return { days, ms: duration.toSeconds() * 1000 - days * DAY_MS };
}

/** The values of a property as the file has them, so that no zone is applied behind our back. */
export const rawValuesOf = (property: ICAL.Property): unknown[] => (property.toJSON() as unknown[]).slice(3);

export const periodOf = ([start, end]: string[], read: (value: unknown) => Time = timeOf): Period => ({
  start: read(start),
  end: end?.includes('P') ? durationOf(end) : read(end),
});

export function parseEvent(source: string, { findZone, ownAddresses }: Surroundings): CalendarEvent {
  // Rules stay text, since another library expands them.
  const event = ICAL.Component.fromString(source.replace(/^RRULE[^:\n]*:/gim, 'RRULE;VALUE=TEXT:'));
  const textsOf = (name: string): string[] => event.getAllProperties(name).flatMap(rawValuesOf).map(String);
  const wordOf = (name: string): string => textsOf(name)[0]?.trim().toUpperCase() ?? '';

  function valuesOf<T>(name: string, convert: (value: unknown, read: (value: unknown) => Time) => T): T[] {
    return event.getAllProperties(name).flatMap((property) => {
      const tzid = property.getFirstParameter('tzid') as string | undefined;
      const read = (value: unknown): Time => timeOf(value, tzid, tzid ? findZone(tzid) : undefined);
      // An empty value, as after a last comma, has no digits.
      return rawValuesOf(property)
        .filter((value) => /\d/.test(String(value)))
        .map((value) => convert(value, read));
    });
  }
  const timesOf = (name: string): Time[] => valuesOf(name, (value, read) => read(value));

  const [replaces] = timesOf('recurrence-id');
  const [start = replaces] = timesOf('dtstart');
  if (!start) throw new Error('No start');
  const end = timesOf('dtend')[0] ?? durationOf(wordOf('duration') || 'PT0S');
  const isCancelled = wordOf('status') === 'CANCELLED';
  const isDeclined = textsOf('attendee').some((uri) =>
    ownAddresses.includes(uri.toLowerCase().replace('mailto:', '')),
  );
  const outlookStatus = wordOf('x-microsoft-cdo-busystatus');
  return {
    uid: textsOf('uid')[0] ?? '',
    sequence: Number(wordOf('sequence')) || 0,
    start,
    end,
    hasEnd: event.hasProperty('dtend') || event.hasProperty('duration'),
    isCancelled,
    isFree:
      isCancelled ||
      isDeclined ||
      wordOf('transp') === 'TRANSPARENT' ||
      ['FREE', 'WORKINGELSEWHERE'].includes(outlookStatus),
    rules: textsOf('rrule')
      .map((rule) => rule.toUpperCase().replace(/\s/g, ''))
      .filter(Boolean),
    additions: valuesOf('rdate', (value, read): Addition =>
      Array.isArray(value) ? periodOf(value as string[], read) : { start: read(value) },
    ),
    exceptions: timesOf('exdate'),
    replaces,
    changesLater: /^RECURRENCE-ID.*;RANGE=THISANDFUTURE/im.test(source),
  };
}
