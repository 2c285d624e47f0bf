// A day is yyyy-MM-dd, and has a start and an end only in a time zone.
import { Temporal } from 'temporal-polyfill';

/** Both are included. */
export interface Days {
  from: string;
  to: string;
}

export const addDays = (day: string, days: number): string =>
  Temporal.PlainDate.from(day).add({ days }).toString();

export const lengthOf = ({ from, to }: Days): number => Temporal.PlainDate.from(from).until(to).days + 1;

export const daysEnding = (to: string, length: number): Days => ({ from: addDays(to, 1 - length), to });

/** As many days again, ending where these begin. */
export const daysBefore = (days: Days): Days => daysEnding(addDays(days.from, -1), lengthOf(days));

/** Where the clocks skip midnight, a day starts when they resume. */
export const startOfDay = (day: string, timeZone: string): Date =>
  new Date(Temporal.PlainDate.from(day).toZonedDateTime(timeZone).epochMilliseconds);

/** The first instant after it. */
export const endOfDay = (day: string, timeZone: string): Date => startOfDay(addDays(day, 1), timeZone);

export const zoned = (time: number, timeZone: string): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone);

export const dayAt = (time: number, timeZone: string): string =>
  zoned(time, timeZone).toPlainDate().toString();

export const todayIn = (timeZone: string): string => dayAt(Date.now(), timeZone);

/** Anyone can type a URL, and a date field passes through years such as 0020 while it is typed. */
export const isDayWithin = (text: string, { min, max }: { min: string; max: string }): boolean =>
  text >= min && text <= max && new Date(text).toJSON()?.slice(0, 10) === text;
