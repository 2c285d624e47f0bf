import { DAY_MS, HOUR_MS, MINUTE_MS, startOfUtcDay } from '@muster/time';

export const QUARTER_MS = 15 * MINUTE_MS;

/** From `start` up to, but without, `end`, in milliseconds. */
export interface Range {
  start: number;
  end: number;
}

export const hourOf = (time: number): number => Math.floor(time / HOUR_MS) * HOUR_MS;

export function monthOf(time: number, later = 0): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later);
}

/** The whole units within a range, and what is left at its ends. */
function split(range: Range, start: number, end: number): [whole: Range[], rest: Range[]] {
  if (start >= end) return [[], [range]];
  const rest = [
    { start: range.start, end: start },
    { start: end, end: range.end },
  ];
  return [[{ start, end }], rest.filter((one) => one.start < one.end)];
}

export const splitAtHours = (range: Range): [whole: Range[], rest: Range[]] =>
  split(range, hourOf(range.start + HOUR_MS - 1), hourOf(range.end));

export interface Cover {
  month: Range[];
  day: Range[];
  /** Hours that are to be added, or taken away where the days reach beyond the range. */
  rest: (Range & { sign: 1 | -1 })[];
}

const nearestDay = (time: number): number => startOfUtcDay(time + DAY_MS / 2);

const hoursFrom = (one: number, other: number): Cover['rest'] =>
  one === other
    ? []
    : [{ start: Math.min(one, other), end: Math.max(one, other), sign: one < other ? 1 : -1 }];

/** A range as whole UTC months and days, to the nearest midnights, and the hours by which a time zone differs from those. */
export function coverOf(range: Range): Cover {
  const days = { start: nearestDay(range.start), end: nearestDay(range.end) };
  if (days.start === days.end) return { month: [], day: [], rest: hoursFrom(range.start, range.end) };
  const [month, day] = split(days, monthOf(days.start - 1, 1), monthOf(days.end));
  return { month, day, rest: [...hoursFrom(range.start, days.start), ...hoursFrom(days.end, range.end)] };
}
