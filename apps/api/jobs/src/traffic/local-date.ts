import { zoned } from '@muster/time/days';
import type { Temporal } from 'temporal-polyfill';
import type { Period } from '../results/period';

/** The date of a field within a period, as an expression. It names offsets, since MongoDB knows fewer zones than a browser. */
export function localDateOf(field: string, { start, end }: Required<Period>, timeZone: string): object {
  const offsets = [];
  let since: Temporal.ZonedDateTime | null = zoned(start.getTime(), timeZone);
  while (since && since.epochMilliseconds <= end.getTime()) {
    const timezone = since.offset.slice(0, '+hh:mm'.length);
    offsets.unshift({ case: { $gte: [field, new Date(since.epochMilliseconds)] }, then: timezone });
    since = since.getTimeZoneTransition('next');
  }
  return { $dateToString: { date: field, format: '%Y-%m-%d', timezone: { $switch: { branches: offsets } } } };
}
