/** A string is always text, whatever it looks like. A time is a wall time, `2026-03-04T09:30:00`, as spreadsheets know no zones. */
export type Cell = string | number | { time: string } | null | undefined;

export interface Sheet {
  name: string;
  /** The first holds the headings. */
  rows: Cell[][];
}

/** A table that is never in memory whole. The first page begins with the headings. */
export type Pages = AsyncIterable<Cell[][]>;

/** No spreadsheet has a way to hold NaN or an infinity. */
export const isBlank = (cell: Cell): cell is null | undefined =>
  cell === null || cell === undefined || (typeof cell === 'number' && !Number.isFinite(cell));

/** Gives a function that makes a cell of an instant, as the clocks of the zone showed it. */
export function timesIn(timeZone: string): (instant: string | Date | null | undefined) => Cell {
  // Swedish dates are written as ISO 8601 has them.
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  return (instant) => (instant ? { time: format.format(new Date(instant)).replace(' ', 'T') } : undefined);
}
