import { addDays } from '@muster/time/days';
import { Temporal } from 'temporal-polyfill';

export const VIEWS = ['day', 'week', 'month'] as const;
export type View = (typeof VIEWS)[number];

const MONDAY = 1;

interface WeekInfo {
  firstDay: number;
}

/** From 1 for Monday to 7 for Sunday. Browsers have it as a method, as a property, or not at all. */
function firstWeekdayOf(tag: string): number {
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(tag);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
}

/** The dates of the whole weeks that hold a date, or its month. */
export function weeksAround(date: string, view: 'week' | 'month', locale: string): string[][] {
  const day = Temporal.PlainDate.from(date);
  const first = view === 'week' ? day : day.with({ day: 1 });
  const lead = (first.dayOfWeek - firstWeekdayOf(locale) + 7) % 7;
  const length = view === 'week' ? 1 : Math.ceil((lead + day.daysInMonth) / 7);
  return Array.from({ length }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => addDays(first.toString(), week * 7 + weekday - lead)),
  );
}

export const turned = (date: string, view: View, steps: number): string =>
  Temporal.PlainDate.from(date)
    .add({ [`${view}s`]: steps })
    .toString();

/** Words for dates, which are the same day in every zone. */
export const dateWords = (locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
