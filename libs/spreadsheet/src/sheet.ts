/** A string is always text, whatever it looks like. */
export type Cell = string | number | null | undefined;

export interface Sheet {
  name: string;
  /** The first holds the headings. */
  rows: Cell[][];
}

/** No spreadsheet has a way to hold NaN or an infinity. */
export const isBlank = (cell: Cell): boolean => typeof cell !== 'string' && !Number.isFinite(cell);
