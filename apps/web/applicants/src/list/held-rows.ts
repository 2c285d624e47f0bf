import type { ApplicantRow, Paged } from '@muster/contracts';

export interface HeldRow {
  applicant: ApplicantRow;
  /** The index of the cursor that brought it. */
  page: number;
  /** The server no longer lists it here: it was deleted, stopped matching, or sorts elsewhere. */
  hasLeft: boolean;
}

/** The rows in the order in which they were first shown. Their contents follow the server; their places do not. */
export interface HeldRows {
  rows: HeldRow[];
  /** The first page's is empty. */
  cursors: string[];
  nextCursor: string | null;
  /** How many rows of the server's first page are not held. */
  arrivals: number;
  isOutOfOrder: boolean;
  total: number;
  totalIsExact: boolean;
}

type Answer = Pick<Paged<ApplicantRow>, 'data' | 'page'>;

export const hold = ({ data, page }: Answer): HeldRows => ({
  rows: data.map((applicant) => ({ applicant, page: 0, hasLeft: false })),
  cursors: [''],
  nextCursor: page.nextCursor,
  arrivals: 0,
  isOutOfOrder: false,
  total: page.total,
  totalIsExact: page.totalIsExact,
});

/** Takes in the answer for a cursor. The next page is appended; a known one only refreshes its rows. */
export function absorb(held: HeldRows, cursor: string, { data, page: paging }: Answer): HeldRows {
  const places = new Map(held.rows.map(({ applicant }, place) => [applicant._id, place]));
  const unseen = data.filter(({ _id }) => !places.has(_id));
  if (cursor === held.nextCursor) {
    const added = unseen.map((applicant) => ({ applicant, page: held.cursors.length, hasLeft: false }));
    return {
      ...held,
      rows: [...held.rows, ...added],
      cursors: [...held.cursors, cursor],
      nextCursor: paging.nextCursor,
    };
  }
  const page = held.cursors.indexOf(cursor);
  if (page < 0) return held;

  const fresh = new Map(data.map((applicant) => [applicant._id, applicant]));
  const order = data.flatMap(({ _id }) => places.get(_id) ?? []);
  // A row past the answer's end may only have been pushed on to the next page.
  const reach = paging.nextCursor === null ? Infinity : (order.at(-1) ?? -1);
  const rows = held.rows.map((row, place) => {
    const applicant = fresh.get(row.applicant._id);
    if (applicant)
      return applicant === row.applicant && !row.hasLeft ? row : { ...row, applicant, hasLeft: false };
    return row.page === page && place < reach && !row.hasLeft ? { ...row, hasLeft: true } : row;
  });
  if (page > 0) return { ...held, rows };

  // Rows that move up from a page that is not loaded yet are no news.
  const lastHeld = data.findLastIndex(({ _id }) => places.has(_id));
  const news =
    held.nextCursor === null || lastHeld < 0
      ? unseen
      : data.slice(0, lastHeld).filter(({ _id }) => !places.has(_id));
  return {
    ...held,
    rows,
    arrivals: news.length,
    isOutOfOrder: order.some((place, index) => place < (order[index - 1] ?? -1)),
    total: paging.total,
    totalIsExact: paging.totalIsExact,
  };
}

export const isBehind = ({ arrivals, isOutOfOrder, rows }: HeldRows): boolean =>
  arrivals > 0 || isOutOfOrder || rows.some(({ hasLeft }) => hasLeft);
