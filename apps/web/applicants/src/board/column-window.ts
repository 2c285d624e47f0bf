import type { Paged } from '@muster/contracts';

/** Places in a column, both included. */
export interface Range {
  first: number;
  last: number;
}

export interface ColumnPages<Row> {
  pages: { cursor?: string; next: string | null; rows: Row[] }[];
  total: number;
  /** The rows that the last reading covered. Any other may be out of date. */
  fresh: Range;
}

const countOf = ({ pages }: Pick<ColumnPages<unknown>, 'pages'>): number =>
  pages.reduce((count, { rows }) => count + rows.length, 0);

export const hasMore = ({ pages }: ColumnPages<unknown>): boolean => Boolean(pages.at(-1)?.next);

export const covers = (column: ColumnPages<unknown>, { first, last }: Range): boolean =>
  column.fresh.first <= first &&
  column.fresh.last >= (hasMore(column) ? last : Math.min(last, countOf(column) - 1));

/** Reads only the pages that are in view, so that a change costs the same however far a column has been scrolled. */
export async function readWindow<Row>(
  known: ColumnPages<Row>['pages'],
  wanted: Range,
  fetchPage: (cursor?: string) => Promise<Paged<Row>>,
): Promise<ColumnPages<Row>> {
  const pages: ColumnPages<Row>['pages'] = [];
  for (const page of known.slice(0, -1)) {
    if (countOf({ pages }) + page.rows.length > wanted.first) break;
    pages.push(page);
  }
  const first = countOf({ pages });
  for (let cursor = pages.at(-1)?.next ?? undefined; ;) {
    const { data: rows, page } = await fetchPage(cursor);
    pages.push({ cursor, next: page.nextCursor, rows });
    const last = countOf({ pages }) - 1;
    if (!page.nextCursor || last >= wanted.last) {
      // Later pages are kept only while they still join on, or rows would be skipped.
      const joint = known.findIndex((later) => later.cursor === page.nextCursor);
      return {
        pages: joint < 0 ? pages : [...pages, ...known.slice(joint)],
        total: page.total,
        fresh: { first, last },
      };
    }
    cursor = page.nextCursor;
  }
}
