/** Text on one baseline with no wide gap in it. */
export interface Run {
  text: string;
  left: number;
  /** Where the words start, after any bullet. */
  textLeft: number;
  /** Where its last cell starts, once several are joined. */
  cellLeft?: number;
  right: number;
  baseline: number;
  size: number;
  bold: boolean;
  links?: string[];
}

/** Runs that share a baseline, from left to right. */
export type Row = [Run, ...Run[]];

// Distances in ems.
export const WORD_GAP = 0.15;
export const CELL_GAP = 0.9;
const SAME_BASELINE = 0.4;

export function rowsOf(runs: Run[]): Row[] {
  const rows: Row[] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (row && run.baseline - row[0].baseline < SAME_BASELINE * Math.min(run.size, row[0].size))
      row.push(run);
    else rows.push([run]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}
