import { DAY_MS, MINUTE_MS } from '@muster/time';
import { zoned } from '@muster/time/days';
import type { WrittenDate } from './dates';

const MAX_DAYS_HELD = 20_000;

export type Clock = (date: WrittenDate) => Date;

/**
 * Places dates that name no zone of their own. A day without a time becomes the first instant at which it is that day
 * both there and in UTC, so that screens and the API show the same day.
 */
export function clockIn(timeZone: string): Clock {
  const exactly = (wallTime: number): number =>
    zoned(wallTime, 'UTC').toPlainDateTime().toZonedDateTime(timeZone).epochMilliseconds;
  // Temporal is slow, and the offset changes within only two days of a year.
  const starts = new Map<number, number>();
  const startOf = (day: number): number => {
    if (starts.size > MAX_DAYS_HELD) starts.clear();
    const start = starts.get(day) ?? exactly(day);
    starts.set(day, start);
    return start;
  };
  return ({ wallTime, offsetMinutes }) => {
    if (offsetMinutes !== undefined) return new Date(wallTime - offsetMinutes * MINUTE_MS);
    const day = Math.floor(wallTime / DAY_MS) * DAY_MS;
    if (wallTime === day) return new Date(Math.max(day, startOf(day)));
    const isOrdinaryDay = startOf(day + DAY_MS) - startOf(day) === DAY_MS;
    return new Date(isOrdinaryDay ? startOf(day) + wallTime - day : exactly(wallTime));
  };
}

/** As in "Applied (UTC)" or "Applied (Europe/Berlin)". */
export function zoneNamedIn(heading: string): string | undefined {
  const name = /\b(?:UTC|GMT)\b(?![+-])|\b[A-Z][a-z]+(?:\/[A-Z][\w-]+)+/.exec(heading)?.[0];
  try {
    return name && new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
