import { Temporal } from 'temporal-polyfill';

/** From `start` up to but not including `end`, in milliseconds since the epoch. */
export interface Span {
  start: number;
  end: number;
}

export const MINUTE_MS = 60_000;

export const zoned = (instant: number, timeZone: string): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(timeZone);

export const clockTimeOf = (time: Temporal.ZonedDateTime): string =>
  time.toPlainTime().toString({ smallestUnit: 'minute' });

/** A time that a clock change skips moves forward, and one that it repeats means the first. `24:00` ends the day. */
export function instantOf(date: string, time: string, timeZone: string): number {
  const day = Temporal.PlainDate.from(date);
  const moment =
    time === '24:00'
      ? day.add({ days: 1 }).toZonedDateTime(timeZone)
      : day.toZonedDateTime({ timeZone, plainTime: time });
  return moment.epochMilliseconds;
}

export const spanOfDay = (date: string, timeZone: string): Span => ({
  start: instantOf(date, '00:00', timeZone),
  end: instantOf(date, '24:00', timeZone),
});
