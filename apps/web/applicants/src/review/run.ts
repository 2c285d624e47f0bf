/** One pass through a list. It is plain data, so that it outlasts a reload. */
export interface Run {
  /** Those met so far. Nobody leaves it, so positions hold while applicants leave the filter. */
  ids: string[];
  /** Null once the list has ended. */
  cursor?: string | null;
  total: number;
  totalIsExact: boolean;
  /** One past the last applicant at the end. */
  place: number;
  decisions: Decision[];
}

export interface Decision {
  place: number;
  /** A refused move is kept, so that the undo meant for it does not take back the one before. */
  outcome: 'advanced' | 'rejected' | 'refused';
  /** It can no longer be undone. */
  final?: true;
}

export const NEW_RUN: Run = { ids: [], total: 0, totalIsExact: true, place: 0, decisions: [] };

export const runOf = (ids: string[]): Run => ({ ...NEW_RUN, ids, cursor: null, total: ids.length });

export const totalOf = ({ ids, cursor, total }: Run): number =>
  cursor === null ? ids.length : Math.max(total, ids.length);

export function outcomesOf({ ids, decisions }: Run): Record<'advanced' | 'rejected' | 'skipped', string[]> {
  const last = new Map(
    decisions.filter(({ outcome }) => outcome !== 'refused').map(({ place, outcome }) => [place, outcome]),
  );
  const withOutcome = (outcome?: Decision['outcome']): string[] =>
    ids.filter((_, place) => last.get(place) === outcome);
  return {
    advanced: withOutcome('advanced'),
    rejected: withOutcome('rejected'),
    skipped: withOutcome(undefined),
  };
}
