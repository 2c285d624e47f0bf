import type { TimelineEntry } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import { z } from 'zod';

const place = z.object({ at: z.iso.datetime(), id: z.string() });

/** Where an entry stands. Its id settles ties, and starts with the prefix of its source. */
export type Place = Pick<TimelineEntry, 'at' | 'id'>;

const keyOf = ({ at, id }: Place): string => `${at} ${id}`;

export const isOlder = (entry: Place, than: Place): boolean => keyOf(entry) < keyOf(than);

export const newestFirst = (one: Place, other: Place): number => (isOlder(one, other) ? 1 : -1);

export const cursorAt = ({ at, id }: Place): string =>
  Buffer.from(JSON.stringify({ at, id })).toString('base64url');

export function placeOf(cursor: string): Place {
  try {
    return place.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Refusal('INVALID_CURSOR');
  }
}

/** `isOlder` as a filter, for a collection whose entries' ids are `prefix` and the record's id. */
export function olderThan({ at, id }: Place, prefix: string): object {
  const time = new Date(at);
  if (!id.startsWith(prefix)) return { at: prefix < id ? { $lte: time } : { $lt: time } };
  return { at: { $lte: time }, $or: [{ at: { $lt: time } }, { _id: { $lt: id.slice(prefix.length) } }] };
}
