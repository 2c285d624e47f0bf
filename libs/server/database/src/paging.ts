import type { Paged, PageQuery } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import type { Model, QueryFilter } from 'mongoose';
import { z } from 'zod';

export interface Order<T> {
  /** A top-level field that every record has. Ties are broken by id. */
  field: keyof T & string;
  direction: 1 | -1;
}

export type Total = Omit<Paged<never>['page'], 'nextCursor'>;

interface Listing<T, Row> {
  filter: QueryFilter<T>;
  order: Order<T>;
  present(record: T): Row;
  /** A Mongoose projection, for records too large to load whole. */
  select?: string;
  /** The index to use, where the caller knows better than MongoDB's planner. */
  hint?: Record<string, 1>;
  maxTimeMS?: number;
  /** Counting stops here, for filters that no index can count. */
  countLimit?: number;
  /** In place of counting the filter. */
  count?(): Promise<Total>;
}

const position = z.object({
  order: z.string(),
  id: z.string(),
  value: z.union([
    z.string(),
    z.number(),
    z.object({ date: z.iso.datetime() }).transform(({ date }) => new Date(date)),
  ]),
});

const nameOf = <T>({ field, direction }: Order<T>): string => `${field}:${direction}`;

function cursorAfter<T extends { _id: string }>(record: T, order: Order<T>): string {
  const key = record[order.field];
  const value = key instanceof Date ? { date: key } : key;
  return Buffer.from(JSON.stringify({ order: nameOf(order), id: record._id, value })).toString('base64url');
}

function filterAfter<T>({ schema }: Model<T>, cursor: string, order: Order<T>): object {
  try {
    const decoded: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    const { id, value } = position.extend({ order: z.literal(nameOf(order)) }).parse(decoded);
    // It throws for a value of another type than the field's, as the query would.
    schema.path(order.field)?.cast(value);
    const beyond = order.direction === 1 ? '$gt' : '$lt';
    // The first condition gives the index its starting point; the second settles ties.
    return {
      [order.field]: { [`${beyond}e`]: value },
      $or: [{ [order.field]: { [beyond]: value } }, { _id: { [beyond]: id } }],
    };
  } catch {
    throw new Refusal('INVALID_CURSOR');
  }
}

/** A page that continues from a cursor, so that arrivals between two pages neither skip nor repeat a row. */
export async function findPage<T extends { _id: string }, Row>(
  model: Model<T>,
  { limit, cursor }: PageQuery,
  { filter, order, present, select = '', hint, maxTimeMS, countLimit, count }: Listing<T, Row>,
): Promise<Paged<Row>> {
  const remaining = cursor
    ? ({ $and: [filter, filterAfter(model, cursor, order)] } as QueryFilter<T>)
    : filter;
  const [records, total] = await Promise.all([
    model
      .find(remaining, null, { ...(hint && { hint }), maxTimeMS })
      .select(select)
      .sort({ [order.field]: order.direction, _id: order.direction })
      .limit(limit + 1)
      .lean<T[]>(),
    count?.() ??
      model
        .countDocuments(filter, countLimit ? { limit: countLimit } : {})
        .then((total) => ({ total, totalIsExact: total !== countLimit })),
  ]);
  const last = records.length > limit ? records[limit - 1] : undefined;
  return {
    data: records.slice(0, limit).map(present),
    page: { ...total, nextCursor: last ? cursorAfter(last, order) : null },
  };
}
