import type { Job, Routes } from '@muster/contracts';
import { toBody, toValues, type JobValues } from '../form/job-values';

export type JobField = Exclude<keyof JobValues, 'stageMoves'>;

/** The job as it was when editing began. */
export interface Base {
  values: JobValues;
  version?: number;
  status?: Job['status'];
}

export const baseOf = (job: Job): Base => ({
  values: toValues(job),
  version: job.version,
  status: job.status,
});

const inKeyOrder = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

/** Compares what would be sent, so an empty row is no change. */
export function changedFields(from: JobValues, to: JobValues): JobField[] {
  const [before, after] = [toBody(from), toBody(to)];
  return (Object.keys(after) as JobField[]).filter(
    (field) => JSON.stringify(before[field], inKeyOrder) !== JSON.stringify(after[field], inKeyOrder),
  );
}

const pick = <Whole>(whole: Whole, fields: (keyof Whole)[]): Partial<Whole> =>
  Object.fromEntries(fields.map((field) => [field, whole[field]])) as Partial<Whole>;

/** Only what was changed, so that saving never rewrites a field that the user left alone. */
export function toChanges(base: Base, values: JobValues): Routes['PUT /jobs/:id']['input']['body'] {
  const has = ({ pipeline }: JobValues, stageId: string): boolean =>
    !!pipeline?.some(({ id }) => id === stageId);
  const moves = Object.entries(values.stageMoves).filter(
    ([from, to]) => has(base.values, from) && !has(values, from) && has(values, to),
  );
  return {
    ...pick(toBody(values), changedFields(base.values, values)),
    stageMoves: moves.length > 0 ? Object.fromEntries(moves) : undefined,
    version: base.version,
  };
}

export interface Comparison {
  /** Changed by the other side alone. */
  onlyTheirs: JobField[];
  /** Changed by both, to different values. */
  clashes: JobField[];
}

export function compare(base: JobValues, mine: JobValues, theirs: JobValues): Comparison {
  const [myChanges, differences] = [changedFields(base, mine), changedFields(mine, theirs)];
  const theirChanges = changedFields(base, theirs).filter((field) => differences.includes(field));
  return {
    onlyTheirs: theirChanges.filter((field) => !myChanges.includes(field)),
    clashes: theirChanges.filter((field) => myChanges.includes(field)),
  };
}

export const withFieldsOf = (theirs: JobValues, fields: JobField[], mine: JobValues): JobValues => ({
  ...mine,
  ...pick(theirs, fields),
});
