import { Temporal } from 'temporal-polyfill';

export const DAY_RANGE = { min: '1970-01-01', max: '2999-12-31' };

/** A day as yyyy-MM-dd, or nothing. Anyone can type a URL, and a year that is half typed is no filter yet. */
export function validDay(text: string | null): string | undefined {
  if (!text || !/^\d{4}-\d\d-\d\d$/.test(text) || text < DAY_RANGE.min || text > DAY_RANGE.max) return;
  try {
    return Temporal.PlainDate.from(text).toString();
  } catch {
    return undefined;
  }
}

/** From the start of the first day to the start of the day after the last, in that zone. */
export function instantsOf(
  first: string | undefined,
  last: string | undefined,
  timeZone: string,
): { from?: string; to?: string } {
  const startOf = (day: string, days: number): string =>
    Temporal.PlainDate.from(day).add({ days }).toZonedDateTime(timeZone).toInstant().toString();
  return { from: first && startOf(first, 0), to: last && startOf(last, 1) };
}
