export const QUARTER_MS = 15 * 60_000;
export const DAY_MS = 24 * 60 * 60_000;

/** From `start` up to, but without, `end`, in milliseconds. */
export interface Range {
  start: number;
  end: number;
}

export const dayOf = (time: number): number => Math.floor(time / DAY_MS) * DAY_MS;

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

/** A range as whole UTC months, whole UTC days, and the hours that a time zone leaves over at each end. */
export function coverOf(range: Range): Record<'month' | 'day' | 'rest', Range[]> {
  const [[days], rest] = split(range, dayOf(range.start + DAY_MS - 1), dayOf(range.end));
  if (!days) return { month: [], day: [], rest };
  const [month, day] = split(days, monthOf(days.start - 1, 1), monthOf(days.end));
  return { month, day, rest };
}
