import type { Paged, Route, Routes } from '@muster/contracts';
import type { Answer, CallArguments } from '@muster/contracts/client';
import { LIMITS } from '@muster/contracts/plain';
import type {
  DataTag,
  InfiniteData,
  QueryKey,
  UseInfiniteQueryOptions,
  UseQueryOptions,
} from '@tanstack/react-query';
import type { ReadRoute } from './cache';
import { api } from './client';

type ListRoute = { [R in ReadRoute]: Answer<R> extends Paged<unknown> ? R : never }[ReadRoute];
type RowOf<R extends ListRoute> = Answer<R> extends Paged<infer Row> ? Row : never;
type Cursor = string | undefined;

/** The pages of a list that have been loaded so far, joined. */
export interface Rows<Row> {
  rows: Row[];
  total: number;
  totalIsExact: boolean;
}

type Input = Pick<Routes['GET /jobs']['input'], 'query'>;
const untypedApi = api as (route: Route, input: Input & { signal: AbortSignal }) => Promise<unknown>;

const fetchPage = <Row>(
  route: ListRoute,
  input: Input | undefined,
  query: Input['query'],
  signal: AbortSignal,
): Promise<Paged<Row>> =>
  untypedApi(route, { ...input, query: { ...input?.query, ...query }, signal }) as Promise<Paged<Row>>;

/** Options for `useQuery` that read one answer. */
export const apiQuery = <R extends ReadRoute>(
  route: R,
  ...[input]: CallArguments<R>
): UseQueryOptions<Answer<R>> & { queryKey: DataTag<QueryKey, Answer<R>> } => ({
  queryKey: [route, 'one', input] as QueryKey as DataTag<QueryKey, Answer<R>>,
  queryFn: ({ signal }) => untypedApi(route, { ...(input as Input), signal }) as Promise<Answer<R>>,
});

/** Options for `useInfiniteQuery` that read a list page by page. */
export const apiPages = <R extends ListRoute>(
  route: R,
  ...[input]: CallArguments<R>
): UseInfiniteQueryOptions<Paged<RowOf<R>>, Error, Rows<RowOf<R>>, QueryKey, Cursor> => ({
  queryKey: [route, 'pages', input],
  queryFn: ({ pageParam, signal }) => fetchPage(route, input as Input, { cursor: pageParam }, signal),
  initialPageParam: undefined,
  getNextPageParam: ({ page }) => page.nextCursor,
  select: joinPages,
});

const joinPages = <Row>({ pages }: InfiniteData<Paged<Row>>): Rows<Row> => ({
  rows: pages.flatMap(({ data }) => data),
  total: pages[0]?.page.total ?? 0,
  totalIsExact: pages[0]?.page.totalIsExact ?? true,
});

/** Options for `useQuery` that read a short list to its end. */
export const apiAllRows = <R extends ListRoute>(
  route: R,
  ...[input]: CallArguments<R>
): UseQueryOptions<RowOf<R>[]> => ({
  queryKey: [route, 'all', input],
  queryFn: async ({ signal }) => {
    const rows: RowOf<R>[] = [];
    let cursor: Cursor;
    do {
      const { data, page } = await fetchPage<RowOf<R>>(
        route,
        input as Input,
        { cursor, limit: LIMITS.maxPageSize },
        signal,
      );
      rows.push(...data);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    return rows;
  },
});
