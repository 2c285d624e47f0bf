// A list's filter is entered as days in the viewer's zone, and sent as instants.
import { dayAt, endOfDay, isDayWithin, startOfDay } from './days';

export const DAY_RANGE = { min: '1970-01-01', max: '2999-12-31' };

export type Edge = 'from' | 'to';

export const validDay = (text?: string | null): string | undefined =>
  text && isDayWithin(text, DAY_RANGE) ? text : undefined;

/** The API's `from` or `to` for a day: its start, or the start of the next. */
export function instantOf(text: string | undefined, edge: Edge, timeZone: string): string | undefined {
  const day = validDay(text);
  return day && (edge === 'to' ? endOfDay : startOfDay)(day, timeZone).toISOString().replace('.000', '');
}

/** The first or last day that a `from` or `to` includes. */
export const dayOf = (moment: string, edge: Edge, timeZone: string): string =>
  moment.includes('T') ? dayAt(Date.parse(moment) - (edge === 'to' ? 1 : 0), timeZone) : moment;
