import { refusalAt } from '@muster/server/runtime';
import { Temporal } from 'temporal-polyfill';

/** Whole days in one zone. Without `from` and `start`, all days up to the last. */
export interface Period {
  from?: string;
  to: string;
  start?: Date;
  /** The first instant after it. */
  end: Date;
}

const EARLIEST_YEAR = 1990;
const LATEST_YEAR = 2999;

const startOf = (date: Temporal.PlainDate, timeZone: string): Date =>
  new Date(date.toZonedDateTime(timeZone).epochMilliseconds);

const upTo = (last: Temporal.PlainDate, timeZone: string): Period => ({
  to: last.toString(),
  end: startOf(last.add({ days: 1 }), timeZone),
});

/** So many days that end on `last`, and as many before them. */
export function daysEnding(
  last: Temporal.PlainDate,
  days: number,
  timeZone: string,
): Record<'current' | 'previous', Required<Period>> {
  const ending = (day: Temporal.PlainDate): Required<Period> => {
    const first = day.subtract({ days: days - 1 });
    return { ...upTo(day, timeZone), from: first.toString(), start: startOf(first, timeZone) };
  };
  return { current: ending(last), previous: ending(last.subtract({ days })) };
}

export function periodsOf(
  asked: { from?: string; to?: string },
  timeZone: string,
): { current: Period; previous?: Required<Period> } {
  for (const field of ['from', 'to'] as const) {
    const year = Number(asked[field]?.slice(0, 4));
    if (year < EARLIEST_YEAR || year > LATEST_YEAR)
      throw refusalAt(field, `Expected a day from ${EARLIEST_YEAR} to ${LATEST_YEAR}`);
  }
  const last = asked.to ? Temporal.PlainDate.from(asked.to) : Temporal.Now.plainDateISO(timeZone);
  if (!asked.from) return { current: upTo(last, timeZone) };
  const days = last.since(asked.from).days + 1;
  if (days < 1) throw refusalAt('from', 'The first day cannot be after the last');
  return daysEnding(last, days, timeZone);
}

export const instantsIn = ({ start, end }: Period): { $gte?: Date; $lt: Date } => ({
  ...(start && { $gte: start }),
  $lt: end,
});

export const datesIn = ({ from, to }: Period): { $gte?: string; $lte: string } => ({
  ...(from && { $gte: from }),
  $lte: to,
});
