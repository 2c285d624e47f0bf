// Whoever knows that one person applied, or moved, must not learn their group from the figure that then changes.
import { SELECTION_STAGES, SMALLEST_GROUP } from '@muster/contracts';
import { UNASKED, type Group } from './groups';

/** How far someone got. Each depth after `APPLIED` is the next of `SELECTION_STAGES`. */
export const ABSENT = 0;
export const APPLIED = 1;
export const DEEPEST = APPLIED + SELECTION_STAGES.length;

export interface Place {
  depth: number;
  isAboveMedian: boolean;
}

export const NOWHERE: Place = { depth: ABSENT, isAboveMedian: false };

export interface Standing {
  group: Group;
  /** These two are as things are. The score is in tenths. */
  depth: number;
  score: number | null;
  /** As the report has them. */
  counted: Place;
  /** It follows a withdrawn answer, whose own place is still to leave. One person must not fill a batch twice. */
  isReplacement?: boolean;
}

export const placeOf = ({ depth, score }: Standing, median: number | null): Place => ({
  depth,
  isAboveMedian: score !== null && median !== null && score > median,
});

/** The change to one figure that a person is due, if there is one. */
type Step = (counted: Place, due: Place) => Partial<Place> | undefined;

const stepTo =
  (depth: number): Step =>
  (counted, due) => {
    if (counted.depth === depth - 1 && due.depth >= depth) return { depth };
    // Nobody leaves the applicants while they still count among the selected.
    const isHeld = depth === APPLIED && counted.isAboveMedian;
    return counted.depth === depth && due.depth < depth && !isHeld ? { depth: depth - 1 } : undefined;
  };

const stepPastMedian: Step = (counted, { isAboveMedian }) =>
  counted.depth !== ABSENT && counted.isAboveMedian !== isAboveMedian ? { isAboveMedian } : undefined;

const STEPS = [...Array.from({ length: DEEPEST }, (_, index) => stepTo(index + 1)), stepPastMedian];

/** Lets each figure take in its changes once enough people have one. It must be given all who wait. */
export function release<S extends Standing>(standings: S[], median: number | null): S[] {
  const released = standings.map((standing) => ({ ...standing }));
  const take = (step: Step): boolean => {
    const due = released.flatMap((standing) => {
      const change = step(standing.counted, placeOf(standing, median));
      return change ? [{ standing, change }] : [];
    });
    const unasked = due.filter(({ standing }) => standing.group === UNASKED);
    const people = due.filter(({ standing }) => standing.group !== UNASKED && !standing.isReplacement);
    const taken = people.length >= SMALLEST_GROUP ? due : unasked;
    for (const { standing, change } of taken) standing.counted = { ...standing.counted, ...change };
    return taken.length > 0;
  };
  while (STEPS.some(take));
  return released;
}
