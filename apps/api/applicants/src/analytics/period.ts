import {
  MAX_REPORT_DAYS,
  MAX_TREND_POINTS,
  type ReportFilters,
  type ReportPeriod,
  type TrendInterval,
} from '@muster/contracts';
import { refusalAt } from '@muster/server/runtime';
import { dayAt, daysBefore, endOfDay, lengthOf, startOfDay, type Days } from '@muster/time/days';
import { Temporal } from 'temporal-polyfill';
import type { Range } from './spans';

const EARLIEST_YEAR = 1990;
const MONTHS_AT_FIRST = 6;
const LONGEST_BY = { day: 45, week: 120 };

const dateOf = (text: string): Temporal.PlainDate => Temporal.PlainDate.from(text);

export function periodOf(
  filters: Pick<ReportFilters, 'from' | 'to'>,
  timeZone: string,
  now: Date,
): ReportPeriod {
  const last = dateOf(filters.to ?? dayAt(now.getTime(), timeZone));
  const first = filters.from
    ? dateOf(filters.from)
    : last.with({ day: 1 }).subtract({ months: MONTHS_AT_FIRST - 1 });
  if (first.year < EARLIEST_YEAR) throw refusalAt('from', `A period cannot start before ${EARLIEST_YEAR}`);
  const period = { from: first.toString(), to: last.toString() };
  const days = lengthOf(period);
  if (days < 1) throw refusalAt('from', 'The first day cannot be after the last');
  if (days > MAX_REPORT_DAYS) throw refusalAt('from', `A period may be at most ${MAX_REPORT_DAYS} days long`);
  return { ...period, timeZone, before: daysBefore(period) };
}

export const rangeOf = ({ from, to }: Days, timeZone: string): Range => ({
  start: startOfDay(from, timeZone).getTime(),
  end: endOfDay(to, timeZone).getTime(),
});

export function intervalFor(period: Days): TrendInterval {
  const days = lengthOf(period);
  if (days <= LONGEST_BY.day) return 'day';
  return days <= LONGEST_BY.week ? 'week' : 'month';
}

const DAYS_LEFT_IN: Record<TrendInterval, (date: Temporal.PlainDate) => number> = {
  day: () => 0,
  week: (date) => 7 - date.dayOfWeek,
  month: (date) => date.daysInMonth - date.day,
};

/** The period's days, weeks or months. The first and the last may be cut short. */
export function pointsOf({ from, to }: Days, interval: TrendInterval): Days[] {
  const points: Days[] = [];
  for (let first = dateOf(from); first.toString() <= to;) {
    if (points.length === MAX_TREND_POINTS)
      throw refusalAt('interval', `A trend may have at most ${MAX_TREND_POINTS} points`);
    const last = first.add({ days: DAYS_LEFT_IN[interval](first) });
    points.push({ from: first.toString(), to: last.toString() < to ? last.toString() : to });
    first = last.add({ days: 1 });
  }
  return points;
}
