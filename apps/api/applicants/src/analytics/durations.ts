import type { Duration } from '@muster/contracts';
import { HOUR_MS } from '@muster/time';

const EXACT_HOURS = 48;

/** Rounded to the day above two days, so that a tally holds few different lengths and still gives a true median. */
export function hoursOf(milliseconds: number): number {
  const hours = Math.max(0, milliseconds) / HOUR_MS;
  return hours < EXACT_HOURS ? Math.round(hours) : Math.round(hours / 24) * 24;
}

/** Quartiles in days, from how often each number of hours occurs. Between two ranks it interpolates, as spreadsheets do. */
export function spreadOf(histogram: [hours: number, count: number][]): Omit<Duration, 'count' | 'list'> {
  const sorted = histogram.toSorted(([one], [other]) => one - other);
  const total = sorted.reduce((sum, [, count]) => sum + count, 0);
  const hoursAt = (rank: number): number => {
    let seen = 0;
    return sorted.find(([, count]) => (seen += count) > rank)?.[0] ?? 0;
  };
  const quantile = (share: number): number | null => {
    if (total === 0) return null;
    const rank = (total - 1) * share;
    const [below, above] = [hoursAt(Math.floor(rank)), hoursAt(Math.ceil(rank))];
    return Math.round(((below + (above - below) * (rank % 1)) / 24) * 100) / 100;
  };
  return { lowerQuartile: quantile(0.25), median: quantile(0.5), upperQuartile: quantile(0.75) };
}
