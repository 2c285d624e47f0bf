/** The applicants named by `ids`, or with `isAll` every one that matches but them. */
export interface Selection {
  isAll: boolean;
  ids: ReadonlySet<string>;
}

export const NOBODY: Selection = { isAll: false, ids: new Set() };
export const EVERYBODY: Selection = { isAll: true, ids: new Set() };

const MOST_IN_URL = 25;

export const isSelected = ({ isAll, ids }: Selection, id: string): boolean => isAll !== ids.has(id);

export const sizeOf = ({ isAll, ids }: Selection, total: number): number =>
  isAll ? Math.max(0, total - ids.size) : ids.size;

export function withSelected({ isAll, ids }: Selection, changed: string[], selected: boolean): Selection {
  const next = new Set(ids);
  for (const id of changed) {
    if (selected === isAll) next.delete(id);
    else next.add(id);
  }
  return { isAll, ids: next };
}

/** A link never stands for "all that match": who that is changes. */
export const toParam = ({ isAll, ids }: Selection): string | undefined =>
  isAll || ids.size > MOST_IN_URL ? undefined : [...ids].join() || undefined;

export const fromParam = (param: string | null): Selection => ({
  isAll: false,
  ids: new Set(param?.split(',').filter(Boolean)),
});
