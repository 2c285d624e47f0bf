export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export const spread = (milliseconds: number[]): string =>
  [
    `median ${median(milliseconds).toFixed(0)} ms`,
    `95th percentile ${percentile(milliseconds, 0.95).toFixed(0)} ms`,
    `slowest ${percentile(milliseconds, 1).toFixed(0)} ms`,
  ].join(', ');

/** Marks a figure that misses its target, and makes the command fail. */
export function verdict(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? '' : ' MISSED';
}

/** Goes through all the items in turn, so that every run asks the same varied questions. */
export const inTurn = <T>(items: readonly T[], turn: number): T => items[turn % items.length] as T;
