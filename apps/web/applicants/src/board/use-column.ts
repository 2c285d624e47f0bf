import type { ApplicantRow } from '@muster/contracts';
import type { ApplicantSort } from '@muster/contracts/plain';
import { api, queryClient, useQuery } from '@muster/web/api';
import { useCallback, useMemo, useRef } from 'react';
import { covers, hasMore, readWindow, type ColumnPages, type Range } from './column-window';
import { withOwnMoves, type OwnMove } from './own-moves';

const PAGE_SIZE = 40;

type Reading = ColumnPages<ApplicantRow> & { readAt: number };

interface Column {
  data?: { rows: ApplicantRow[]; total: number };
  error: Error | null;
  hasMore: boolean;
  refetch(): Promise<unknown>;
  /** Says which cards are in view, and reads them if need be. */
  look(range: Range): void;
}

export function useColumn(jobId: string, stage: string, sort: ApplicantSort, moves: OwnMove[]): Column {
  const view = useRef<Range>({ first: 0, last: 0 });
  // The route leads the key, so that live updates reach it.
  const queryKey = ['GET /applicants', 'column', jobId, stage, sort];
  const {
    data: read,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey,
    gcTime: 0,
    queryFn: async ({ signal }): Promise<Reading> => {
      const readAt = performance.now();
      const known = queryClient.getQueryData<Reading>(queryKey)?.pages ?? [];
      const column = await readWindow(known, view.current, (cursor) =>
        api('GET /applicants', { query: { jobId, stage, sort, cursor, limit: PAGE_SIZE }, signal }),
      );
      return { ...column, readAt };
    },
  });

  const data = useMemo(() => {
    if (!read) return undefined;
    // Someone whose score changed between two readings may be on two pages.
    const rows = new Map(read.pages.flatMap((page) => page.rows.map((row) => [row._id, row] as const)));
    return withOwnMoves({ ...read, rows: [...rows.values()], hasMore: hasMore(read) }, moves, stage, sort);
  }, [read, moves, stage, sort]);

  const look = useCallback(
    (range: Range) => {
      view.current = range;
      if (read && !isFetching && !error && !covers(read, range)) void refetch();
    },
    [read, isFetching, error, refetch],
  );

  return { data, error, hasMore: Boolean(read && hasMore(read)), refetch, look };
}
