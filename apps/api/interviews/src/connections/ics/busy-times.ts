import { EVENT_UID_SUFFIX } from '@muster/contracts/plain';
import ICAL from 'ical.js';
import { union, type Span } from '../../slots/spans';
import { CalendarError, faultOf, type Fault } from '../fault';
import { parseEvent, periodOf, rawValuesOf, type CalendarEvent, type Period } from './event';
import { splitFile, type CalendarFile } from './file';
import { Occurrences } from './occurrences';
import { ianaZone, zoneFinder } from './zones';

const MAX_SPANS = 10_000;
/** Outlook wraps a foreign UID in one of its own, in hexadecimal. */
const WRAPPED_UID = new RegExp(
  `^040000008200E000.*${Buffer.from(EVENT_UID_SUFFIX).toString('hex')}(00)*$`,
  'i',
);

export interface Question {
  /** iCalendar files: one from an ICS address, or one for each event from CalDAV. */
  texts: string[];
  window: Span;
  timeZone: string;
  username?: string;
}

export interface BusyTimes {
  busy: Span[];
  /** Something could not be read, and `busy` holds the rest. */
  fault?: Fault;
}

/** Muster knows its own interviews better, and one that is being moved must not stand in its own way. */
const isMusters = ({ uid }: CalendarEvent): boolean =>
  uid.endsWith(EVENT_UID_SUFFIX) || WRAPPED_UID.test(uid);

const busyPeriodsIn = (source: string): Period[] =>
  ICAL.Component.fromString(source)
    .getAllProperties('freebusy')
    .filter((property) => String(property.getFirstParameter('fbtype')).toUpperCase() !== 'FREE')
    .flatMap(rawValuesOf)
    .map((value) => periodOf(value as string[]));

/** Events that share a UID, without the versions that a higher SEQUENCE has outdated. */
function seriesIn(events: CalendarEvent[]): CalendarEvent[][] {
  const versionOf = ({ uid, replaces }: CalendarEvent): string => `${replaces?.wall} ${uid}`;
  const newest = new Map<string, number>();
  for (const event of events)
    newest.set(versionOf(event), Math.max(event.sequence, newest.get(versionOf(event)) ?? event.sequence));

  const series = new Map<unknown, CalendarEvent[]>();
  for (const event of events) {
    if (event.uid && event.sequence !== newest.get(versionOf(event))) continue;
    const key = event.uid || event;
    series
      .set(key, series.get(key) ?? [])
      .get(key)
      ?.push(event);
  }
  return [...series.values()];
}

class Reading {
  fault?: Fault;
  private readonly occurrences: Occurrences;

  constructor(private readonly question: Question) {
    this.occurrences = new Occurrences(question.window, ianaZone(question.timeZone));
  }

  spansIn(files: CalendarFile[]): Span[] {
    const findZone = zoneFinder(files.flatMap(({ zones }) => zones));
    return files.flatMap(({ name, events, freeBusy }) => {
      const ownAddresses = [name, this.question.username ?? '']
        .filter(Boolean)
        .map((address) => address.toLowerCase());
      const parsed = events.flatMap((source) =>
        this.attempt(
          () => [parseEvent(source, { findZone, ownAddresses })],
          /^DTSTART.*/im.exec(source)?.[0],
        ),
      );
      return [
        ...seriesIn(parsed.filter((event) => !isMusters(event))).flatMap((series) =>
          this.spansOfSeries(series),
        ),
        ...freeBusy.flatMap((source) =>
          this.attempt(
            () => busyPeriodsIn(source).flatMap((period) => this.occurrences.ofPeriod(period)),
            'VFREEBUSY',
          ),
        ),
      ];
    });
  }

  private spansOfSeries(series: CalendarEvent[]): Span[] {
    const overrides = series.filter(({ replaces }) => replaces);
    const masters = series.filter(({ replaces }) => !replaces);
    if (masters.length > 0 && masters.every(({ isCancelled }) => isCancelled)) return [];
    return series.flatMap((event) => {
      const spans = this.attempt(
        () =>
          event.replaces
            ? this.occurrences.ofOverride(event, masters[0])
            : this.occurrences.ofEvent(event, overrides),
        new Date(event.start.wall).toISOString().slice(0, 16).replace('T', ' '),
      );
      if (spans.length > 0 && event.start.unknownZone)
        this.fault ??= faultOf('CALENDAR_ZONE_UNKNOWN', event.start.unknownZone);
      return spans;
    });
  }

  /** `place` helps the calendar's owner to find what failed. */
  private attempt<T>(work: () => T[], place?: string): T[] {
    try {
      return work();
    } catch (error) {
      this.fault ??=
        error instanceof CalendarError ? error.fault : faultOf('CALENDAR_EVENT_UNREADABLE', place);
      return [];
    }
  }
}

/** Throws a `CalendarError` if nothing can be relied on. It may run for very long, so call it through `IcsReaders`. */
export function busyTimesIn(question: Question): BusyTimes {
  const reading = new Reading(question);
  const busy = union(reading.spansIn(question.texts.map(splitFile)));
  if (busy.length > MAX_SPANS) throw new CalendarError('CALENDAR_TOO_LARGE');
  return { busy, fault: reading.fault };
}
