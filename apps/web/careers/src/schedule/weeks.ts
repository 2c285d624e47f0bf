import { DAY_MS } from '@muster/time';

/** The weeks that hold any of these dates, each as its seven dates. `firstDay` is 0 for Sunday and 1 for Monday. */
export function weeksOf(dates: string[], firstDay: number): string[][] {
  const starts = dates.map(
    (date) => Date.parse(date) - ((new Date(date).getUTCDay() - firstDay + 7) % 7) * DAY_MS,
  );
  return [...new Set(starts)].map((start) =>
    Array.from({ length: 7 }, (_, day) => new Date(start + day * DAY_MS).toISOString().slice(0, 10)),
  );
}
