import type { IdRange } from '@muster/contracts';
import type { Model, QueryFilter } from 'mongoose';

/** Gives ids in ascending order. They may repeat. */
export type IdSource = (range: IdRange) => Promise<string[]>;

export function idsIn<T>(model: Model<T>, field: keyof T & string, filter: QueryFilter<T> = {}): IdSource {
  return async ({ after, limit }) => {
    const records = await model
      .find({ ...filter, [field]: { $gt: after } })
      .select(field)
      .sort({ [field]: 1 })
      .limit(limit)
      .lean<Record<string, unknown>[]>();
    return records.map((record) => String(record[field]));
  };
}

/** The next ids that any source has. With an original and its copy as sources, it meets the missing and the left over. */
export async function nextIds(
  range: IdRange,
  ...sources: IdSource[]
): Promise<{ ids: string[]; next: string | null }> {
  const pages = await Promise.all(sources.map((source) => source(range)));
  // Beyond the earliest end of a full page, that source has ids which were not read.
  const [next = null] = pages.flatMap((page) => page.slice(range.limit - 1)).sort();
  const ids = [...new Set(pages.flat())].filter((id) => next === null || id <= next).sort();
  return { ids, next };
}
