import { MAX_REPORT_DAYS } from '@muster/contracts/plain';
import { daysEnding, isDayWithin, lengthOf, type Days } from '@muster/time/days';
import { Temporal } from 'temporal-polyfill';

export const PRESETS = ['7', '30', '90', '365', 'month', 'lastMonth', 'sixMonths', 'year'] as const;
export type Preset = (typeof PRESETS)[number];

export const DATE_LIMITS = { min: '1990-01-01', max: '2999-12-31' };

export function daysOf(preset: Preset, today: string): Days {
  const day = Temporal.PlainDate.from(today);
  const month = day.with({ day: 1 });
  const since = (first: Temporal.PlainDate, last = day): Days => ({ from: String(first), to: String(last) });
  if (preset === 'month') return since(month);
  if (preset === 'lastMonth') return since(month.subtract({ months: 1 }), month.subtract({ days: 1 }));
  if (preset === 'sixMonths') return since(month.subtract({ months: 5 }));
  if (preset === 'year') return since(month.with({ month: 1 }));
  return daysEnding(today, Number(preset));
}

export const isWholeMonth = (days: Days): boolean =>
  days.from.endsWith('-01') && lengthOf(days) === Temporal.PlainDate.from(days.from).daysInMonth;

export type DaysProblem = 'notDates' | 'backward' | 'tooLong';

export function problemOf(days: Days): DaysProblem | undefined {
  if (!isDayWithin(days.from, DATE_LIMITS) || !isDayWithin(days.to, DATE_LIMITS)) return 'notDates';
  if (days.from > days.to) return 'backward';
  return lengthOf(days) > MAX_REPORT_DAYS ? 'tooLong' : undefined;
}
