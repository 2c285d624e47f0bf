import { Temporal } from 'temporal-polyfill';
import type { Span } from './spans';

export const zoned = (instant: number, timeZone: string): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(timeZone);

export const dateOf = (instant: number, timeZone: string): string =>
  zoned(instant, timeZone).toPlainDate().toString();

export const clockTimeOf = (time: Temporal.ZonedDateTime): string =>
  time.toPlainTime().toString({ smallestUnit: 'minute' });

export function spanOfDays(date: string, days: number, timeZone: string): Span {
  const first = Temporal.PlainDate.from(date);
  return {
    start: first.toZonedDateTime(timeZone).epochMilliseconds,
    end: first.add({ days }).toZonedDateTime(timeZone).epochMilliseconds,
  };
}

/** Without an offset, a time that a clock change skips moves forward, and one that it repeats means the first. */
export const instantOf = (dateTime: string, timeZone: string): number =>
  /(Z|[+-]\d\d:\d\d)$/.test(dateTime)
    ? Date.parse(dateTime)
    : Temporal.PlainDateTime.from(dateTime.replace(/(\.\d{3})\d+/, '$1')).toZonedDateTime(timeZone)
        .epochMilliseconds;
