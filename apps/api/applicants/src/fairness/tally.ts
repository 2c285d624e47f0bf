import { ABSENT, type Place, type Standing } from './batches';
import type { Group } from './groups';

/** All that a year's report is made from. */
export interface Tally {
  /** People by group and counted place. */
  places: Record<string, number>;
  /** People by score, in tenths. */
  scores: Record<string, number>;
}

export const EMPTY_TALLY: Tally = { places: {}, scores: {} };

export interface Headcount extends Place {
  group: Group;
  people: number;
}

function shifted(counts: Record<string, number>, from: string[], to: string[]): Record<string, number> {
  const next = { ...counts };
  for (const key of from) next[key] = (next[key] ?? 0) - 1;
  for (const key of to) next[key] = (next[key] ?? 0) + 1;
  return Object.fromEntries(Object.entries(next).filter(([, count]) => count !== 0));
}

const placeKeys = ({ group, counted: { depth, isAboveMedian } }: Standing): string[] =>
  depth === ABSENT ? [] : [`${group} ${depth} ${isAboveMedian}`];

const scoreKeys = ({ score }: Standing): string[] => (score === null ? [] : [String(score)]);

export const retally = ({ places, scores }: Tally, before: Standing[], after: Standing[]): Tally => ({
  places: shifted(places, before.flatMap(placeKeys), after.flatMap(placeKeys)),
  scores: shifted(scores, before.flatMap(scoreKeys), after.flatMap(scoreKeys)),
});

export const headcountsOf = ({ places }: Tally): Headcount[] =>
  Object.entries(places).map(([key, people]) => {
    const [group, depth, isAboveMedian] = key.split(' ');
    return { group: group as Group, depth: Number(depth), isAboveMedian: isAboveMedian === 'true', people };
  });

/** In tenths, and null while nobody has a score. */
export function medianOf({ scores }: Tally): number | null {
  const ascending = Object.entries(scores).toSorted(([a], [b]) => Number(a) - Number(b));
  const total = ascending.reduce((sum, [, people]) => sum + people, 0);
  const scoreAt = (rank: number): number => {
    let passed = 0;
    return Number(ascending.find(([, people]) => (passed += people) > rank)?.[0]);
  };
  return total === 0 ? null : (scoreAt(Math.floor((total - 1) / 2)) + scoreAt(Math.floor(total / 2))) / 2;
}
