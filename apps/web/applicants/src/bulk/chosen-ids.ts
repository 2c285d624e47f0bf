import { LIMITS } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import type { Filters } from '../list/filters';
import type { Selection } from '../list/selection';

/** It stops reading once there are more than one action takes. */
export async function idsOf({ isAll, ids }: Selection, matching: Filters): Promise<string[]> {
  if (!isAll) return [...ids];
  const found = new Set<string>();
  let cursor: string | undefined;
  do {
    const { data, page } = await api('GET /applicants', {
      query: { ...matching, cursor, limit: LIMITS.maxPageSize },
    });
    for (const { _id } of data) if (!ids.has(_id)) found.add(_id);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && found.size <= LIMITS.bulkApplicants);
  return [...found];
}
