import { isDeepStrictEqual } from 'node:util';

type Counts = Partial<Record<string, number>>;

const withoutZeros = (counts: Counts = {}): Counts =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count !== 0));

/** A counter that has gone back to nothing stays stored as 0. */
export const sameCounts = (one: Counts | undefined, other: Counts | undefined): boolean =>
  isDeepStrictEqual(withoutZeros(one), withoutZeros(other));
