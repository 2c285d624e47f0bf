import { Temporal } from 'temporal-polyfill';

// A wall time is yyyy-MM-ddTHH:mm, as a `datetime-local` field gives it. It means nothing without a zone.

/** A field that is half typed passes through years such as 0020. */
export const isWallTime = (text: string): boolean => /^2\d{3}-\d\d-\d\dT\d\d:\d\d$/.test(text);

export const wallTimeOf = (instant: string, timeZone: string): string =>
  Temporal.Instant.from(instant)
    .toZonedDateTimeISO(timeZone)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' });

/** When a zone's clocks show a time: never in an hour that they skip, and twice in one that they repeat. */
export function instantsAt(wallTime: string, timeZone: string): string[] {
  if (!isWallTime(wallTime)) return [];
  const plain = Temporal.PlainDateTime.from(wallTime);
  const readings = (['earlier', 'later'] as const)
    .map((disambiguation) => plain.toZonedDateTime(timeZone, { disambiguation }))
    .filter((zoned) => zoned.toPlainDateTime().equals(plain))
    .map(({ epochMilliseconds }) => new Date(epochMilliseconds).toISOString());
  return [...new Set(readings)];
}

/** An instant as the form holds it. `isRepeat` tells the second pass through a repeated hour from the first. */
export interface TimeEntry {
  time: string;
  isRepeat: boolean;
}

export function entryOf(instant: string, timeZone: string): TimeEntry {
  const time = wallTimeOf(instant, timeZone);
  const [, second] = instantsAt(time, timeZone);
  return { time, isRepeat: second !== undefined && Date.parse(instant) >= Date.parse(second) };
}

export const instantOf = ({ time, isRepeat }: TimeEntry, timeZone: string): string | undefined =>
  instantsAt(time, timeZone).at(isRepeat ? -1 : 0);
