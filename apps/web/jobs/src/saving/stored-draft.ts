import { userStorage } from '@muster/web/session';
import type { JobValues } from '../form/job-values';
import { changedFields, type Base } from './changes';

/** Raised when `JobValues` changes in a way that filling in missing fields does not cover. */
const FORMAT = 1;

export interface Draft {
  base: Base;
  values: JobValues;
}

const nameOf = (jobId = 'new'): string => `job-draft:${jobId}`;

/** A draft that cannot be read, or that changes nothing, is as good as none. */
export function readDraft(jobId: string | undefined, fresh: JobValues): Draft | undefined {
  const stored = userStorage.get(nameOf(jobId)) as (Draft & { format: number }) | null | undefined;
  if (stored?.format !== FORMAT) return undefined;
  try {
    const base = { ...stored.base, values: { ...fresh, ...stored.base.values } };
    const values = { ...fresh, ...stored.values };
    return changedFields(base.values, values).length > 0 ? { base, values } : undefined;
  } catch {
    return undefined;
  }
}

export const forgetDraft = (jobId: string | undefined): void => userStorage.remove(nameOf(jobId));

export function keepDraft(jobId: string | undefined, { base, values }: Draft): void {
  if (changedFields(base.values, values).length === 0) forgetDraft(jobId);
  else userStorage.set(nameOf(jobId), { format: FORMAT, base, values });
}
