import {
  MAX_REPORT_DAYS,
  MAX_TREND_POINTS,
  type ReportFilters,
  type ReportPeriod,
  type TrendInterval,
} from '@muster/contracts';
import { refusalAt } from '@muster/server/runtime';
import { Temporal } from 'temporal-polyfill';
import type { Range } from './spans';

export type Days = ReportPeriod['before'];

const EARLIEST_YEAR = 1990;
const MONTHS_AT_FIRST = 6;
const LONGEST_BY = { day: 45, week: 120 };

const dateOf = (text: string): Temporal.PlainDate => Temporal.PlainDate.from(text);
const lengthOf = ({ from, to }: Days): number => dateOf(from).until(to).days + 1;

export function periodOf(
  filters: Pick<ReportFilters, 'from' | 'to'>,
  timeZone: string,
  now: Date,
): ReportPeriod {
  const today = Temporal.Instant.fromEpochMilliseconds(now.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDate();
  const last = filters.to ? dateOf(filters.to) : today;
  const first = filters.from
    ? dateOf(filters.from)
    : last.with({ day: 1 }).subtract({ months: MONTHS_AT_FIRST - 1 });
  if (first.year < EARLIEST_YEAR) throw refusalAt('from', `A period cannot start before ${EARLIEST_YEAR}`);
  const period = { from: first.toString(), to: last.toString() };
  const days = lengthOf(period);
  if (days < 1) throw refusalAt('from', 'The first day cannot be after the last');
  if (days > MAX_REPORT_DAYS) throw refusalAt('from', `A period may be at most ${MAX_REPORT_DAYS} days long`);
  const before = { from: first.subtract({ days }).toString(), to: first.subtract({ days: 1 }).toString() };
  return { ...period, timeZone, before };
}

/** Where the clocks skip midnight, a day starts when they resume. */
export const startOf = (date: string, timeZone: string): number =>
  dateOf(date).toZonedDateTime(timeZone).epochMilliseconds;

export const rangeOf = ({ from, to }: Days, timeZone: string): Range => ({
  start: startOf(from, timeZone),
  end: startOf(dateOf(to).add({ days: 1 }).toString(), timeZone),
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
