import { addDays, startOfDay } from '@muster/time/days';
import { Temporal } from 'temporal-polyfill';
import type { Span } from './spans';

export const clockTimeOf = (time: Temporal.ZonedDateTime): string =>
  time.toPlainTime().toString({ smallestUnit: 'minute' });

export const spanOfDays = (date: string, days: number, timeZone: string): Span => ({
  start: startOfDay(date, timeZone).getTime(),
  end: startOfDay(addDays(date, days), timeZone).getTime(),
});

/** Without an offset, a time that a clock change skips moves forward, and one that it repeats means the first. */
export const instantOf = (dateTime: string, timeZone: string): number =>
  /(Z|[+-]\d\d:\d\d)$/.test(dateTime)
    ? Date.parse(dateTime)
    : Temporal.PlainDateTime.from(dateTime.replace(/(\.\d{3})\d+/, '$1')).toZonedDateTime(timeZone)
        .epochMilliseconds;
