import { apiQuery, keepPreviousData, queryClient, useQuery, type Answer } from '@muster/web/api';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { queryStringOf, type Filters } from './filters';
import { absorb, hold, type HeldRows } from './held-rows';

const PAGE_SIZE = 100;
const ROWS_AHEAD = 30;
const KEPT_MS = 30 * 60_000;
/** In the query cache, so that it outlasts the page but not the session. No event refreshes it. */
const HELD = 'GET /applicants, as shown';

/** The list as it was last shown under these filters. */
export const heldRowsOf = (filters: Filters): HeldRows | undefined =>
  queryClient.getQueryData<HeldRows | null>([HELD, queryStringOf(filters)]) ?? undefined;

/** Adds the next page to the list while it is off screen. */
export async function extendHeldRows(filters: Filters): Promise<void> {
  const cursor = heldRowsOf(filters)?.nextCursor;
  if (!cursor) return;
  const page = await queryClient.fetchQuery(
    apiQuery('GET /applicants', { query: { ...filters, limit: PAGE_SIZE, cursor } }),
  );
  queryClient.setQueryData<HeldRows>(
    [HELD, queryStringOf(filters)],
    (held) => held && absorb(held, cursor, page),
  );
}

export function dropHeldRows(ids: string[]): void {
  queryClient.setQueriesData<HeldRows | null>(
    { queryKey: [HELD] },
    (held) => held && { ...held, rows: held.rows.filter(({ applicant }) => !ids.includes(applicant._id)) },
  );
}

type PageQuery = UseQueryResult<Answer<'GET /applicants'>>;

export interface List {
  /** While other filters are loading or refused, these are the rows of the last good ones. */
  held: HeldRows | undefined;
  isOfOtherFilters: boolean;
  first: PageQuery;
  next: PageQuery;
  /** Tells which rows are on screen. */
  follow(firstRow: number, lastRow: number): void;
  catchUp(): void;
}

function usePage(filters: Filters, cursor: string | null | undefined, mayMove: () => boolean): PageQuery {
  const enabled = typeof cursor === 'string';
  const query = useQuery({
    ...apiQuery('GET /applicants', { query: { ...filters, limit: PAGE_SIZE, cursor: cursor || undefined } }),
    enabled,
    // Without a cursor it would mirror the first page.
    ...(!enabled && { queryKey: ['no page'] as never }),
  });
  // An old answer from the cache would be held, and its replacement then offered as news.
  const answer = enabled && (query.isFetchedAfterMount || !query.isStale) ? query.data : undefined;
  const take = useEffectEvent((fresh: NonNullable<typeof answer>) => {
    queryClient.setQueryData<HeldRows>([HELD, queryStringOf(filters)], (held) =>
      cursor === '' && (!held?.rows.length || (query.isFetchedAfterMount && mayMove()))
        ? hold(fresh)
        : held && absorb(held, cursor ?? '', fresh),
    );
  });
  useEffect(() => {
    if (answer) take(answer);
  }, [answer, cursor]);
  return query;
}

const never = (): boolean => false;

/** However many pages are loaded, a live update fetches only the first and those on screen. */
export function useHeldRows(filters: Filters, mayMove: () => boolean): List {
  const key = queryStringOf(filters);
  const { data, isPlaceholderData } = useQuery<HeldRows | null>({
    queryKey: [HELD, key],
    queryFn: () => null,
    enabled: false,
    gcTime: KEPT_MS,
    structuralSharing: false,
    placeholderData: keepPreviousData,
  });
  useEffect(
    () => queryClient.removeQueries({ queryKey: [HELD], predicate: ({ queryKey }) => queryKey[1] !== key }),
    [key],
  );

  const current = isPlaceholderData ? undefined : data;
  const [inView, setInView] = useState({ top: 0, bottom: 0, nearsEndOf: '' });
  const cursorOf = (page: number): string | undefined => (page > 0 ? current?.cursors[page] : undefined);

  const first = usePage(filters, '', mayMove);
  usePage(filters, cursorOf(inView.top), never);
  usePage(filters, cursorOf(inView.bottom), never);
  const next = usePage(filters, current?.nextCursor === inView.nearsEndOf ? inView.nearsEndOf : null, never);

  return {
    held: data ?? undefined,
    isOfOtherFilters: isPlaceholderData,
    first,
    next,
    follow(firstRow, lastRow) {
      if (!current) return;
      const top = current.rows[firstRow]?.page ?? 0;
      const bottom = current.rows[lastRow]?.page ?? 0;
      const nearsEndOf = (lastRow + ROWS_AHEAD >= current.rows.length && current.nextCursor) || '';
      if (top !== inView.top || bottom !== inView.bottom || nearsEndOf !== inView.nearsEndOf)
        setInView({ top, bottom, nearsEndOf });
    },
    catchUp() {
      if (first.data) queryClient.setQueryData([HELD, key], hold(first.data));
      window.scrollTo({ top: 0 });
    },
  };
}
