import { refusalAt } from '@muster/server/runtime';
import { daysBefore, endOfDay, startOfDay, todayIn, type Days } from '@muster/time/days';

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

export const periodOf = ({ from, to }: Days, timeZone: string): Required<Period> => ({
  from,
  to,
  start: startOfDay(from, timeZone),
  end: endOfDay(to, timeZone),
});

export const withPrevious = (
  days: Days,
  timeZone: string,
): Record<'current' | 'previous', Required<Period>> => ({
  current: periodOf(days, timeZone),
  previous: periodOf(daysBefore(days), timeZone),
});

export function periodsOf(
  asked: { from?: string; to?: string },
  timeZone: string,
): { current: Period; previous?: Required<Period> } {
  for (const field of ['from', 'to'] as const) {
    const year = Number(asked[field]?.slice(0, 4));
    if (year < EARLIEST_YEAR || year > LATEST_YEAR)
      throw refusalAt(field, `Expected a day from ${EARLIEST_YEAR} to ${LATEST_YEAR}`);
  }
  const { from, to = todayIn(timeZone) } = asked;
  if (!from) return { current: { to, end: endOfDay(to, timeZone) } };
  if (from > to) throw refusalAt('from', 'The first day cannot be after the last');
  return withPrevious({ from, to }, timeZone);
}

export const instantsIn = ({ start, end }: Period): { $gte?: Date; $lt: Date } => ({
  ...(start && { $gte: start }),
  $lt: end,
});

export const datesIn = ({ from, to }: Period): { $gte?: string; $lte: string } => ({
  ...(from && { $gte: from }),
  $lte: to,
});
