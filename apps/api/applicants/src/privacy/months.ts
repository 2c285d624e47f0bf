import { DAY_MS } from '@muster/time';

/** The same day of another month in UTC, or that month's last where it has no such day. */
export function addMonths(from: Date, months: number): Date {
  const to = new Date(from);
  to.setUTCMonth(from.getUTCMonth() + months);
  if (to.getUTCDate() !== from.getUTCDate()) to.setUTCDate(0);
  return to;
}

export const addDays = (from: Date, days: number): Date => new Date(from.getTime() + days * DAY_MS);
