import { Temporal } from 'temporal-polyfill';

export const DAY_RANGE = { min: '1970-01-01', max: '2999-12-31' };

export type Edge = 'from' | 'to';

/** The API's `from` or `to` for a day in a zone: its start, or the start of the next. A half-typed year gives none. */
export function instantOf(day: string, edge: Edge, timeZone: string): string | undefined {
  if (day.length !== DAY_RANGE.min.length || day < DAY_RANGE.min || day > DAY_RANGE.max) return undefined;
  return Temporal.PlainDate.from(day)
    .add({ days: edge === 'to' ? 1 : 0 })
    .toZonedDateTime(timeZone)
    .toInstant()
    .toString();
}

/** The first or last day that a `from` or `to` includes. */
export function dayOf(moment: string, edge: Edge, timeZone: string): string {
  if (!moment.includes('T')) return moment;
  return Temporal.Instant.fromEpochMilliseconds(Date.parse(moment) - (edge === 'to' ? 1 : 0))
    .toZonedDateTimeISO(timeZone)
    .toPlainDate()
    .toString();
}
