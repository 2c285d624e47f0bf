import { isKnownHeading } from '../sections/headings';
import { crosses, findBand, isDates, sidesOf } from './columns';
import { startsWithBullet } from './line';
import { rowsOf, type Row, type Run } from './runs';
import { isProse } from './words';

/** Blocks of rows that follow one another, each with its own width. */
type Blocks = Row[][];

export interface Flows {
  main: Blocks;
  sidebars: Blocks[];
}

/** Columns that reach the foot of a page, and so may go on at the head of the next. */
interface OpenColumns {
  gutter: number;
  /** Where the text of the left and of the right column goes. In a newspaper's columns, both go to the same place. */
  flows: [Blocks, Blocks];
  /** The left edge of the right column. */
  edge: number;
}

/** Columns within columns, such as two lists of skills inside the main one, go no deeper. */
const MAX_DEPTH = 2;
const SAME_WIDTH = 1.15;

const leftOf = (runs: Run[]): number => runs.reduce((least, { left }) => Math.min(least, left), Infinity);
const widthOf = (runs: Run[]): number =>
  runs.reduce((most, { right }) => Math.max(most, right), -Infinity) - leftOf(runs);
const isHeading = ({ text }: Run): boolean => isKnownHeading(text);

/** Whether the right column opens in the middle of what the left one was saying. */
function runsOn(left: Run[], right: Run[]): boolean {
  const opening = right.slice(0, 3);
  const alike = widthOf(left) < SAME_WIDTH * widthOf(right) && left.some(isHeading) && left.some(isDates);
  const opensAfresh = opening.some((run) => run.text.includes('@')) || opening.slice(0, 1).some(isHeading);
  return (
    alike &&
    !opensAfresh &&
    opening.some((run) => isDates(run) || startsWithBullet(run.text) || isProse(run.text))
  );
}

/** How many of a page's first rows keep to the columns of the page before. */
function rowsKeepingTo({ gutter, edge }: OpenColumns, rows: Row[]): number {
  const crossing = rows.findIndex((row) => crosses(row, gutter));
  const count = crossing < 0 ? rows.length : crossing;
  const [left, right] = sidesOf(rows.slice(0, count), gutter);
  // A page in one column also starts with a few short lines, and has dates in its margin.
  const inLine = right.some((run) => Math.abs(run.left - edge) < 2 * run.size) && !right.every(isDates);
  return inLine || (right.length === 0 && crossing < 0 && left.length > 0) ? count : 0;
}

export function flowsOf(pages: Row[][]): Flows {
  const flows: Flows = { main: [], sidebars: [] };

  function pour(rows: Row[], into: Blocks, depth: number): OpenColumns | undefined {
    const band = depth < MAX_DEPTH ? findBand(rows) : undefined;
    if (!band) {
      into.push(rows);
      return undefined;
    }
    pour(rows.slice(0, band.from), into, depth + 1);
    const [left, right] = sidesOf(rows.slice(band.from, band.to), band.gutter);
    const sidebar: Blocks = [];
    const mainIsRight = widthOf(right) > SAME_WIDTH * widthOf(left);
    const open: OpenColumns = {
      gutter: band.gutter,
      flows: mainIsRight ? [sidebar, into] : [into, runsOn(left, right) ? into : sidebar],
      edge: leftOf(right),
    };
    flows.sidebars.push(sidebar);
    pourColumns([left, right], open, depth);
    if (band.to === rows.length) return open;
    pour(rows.slice(band.to), into, depth + 1);
    return undefined;
  }

  function pourColumns(sides: [Run[], Run[]], { flows: targets }: OpenColumns, depth: number): void {
    for (const side of [0, 1] as const) pour(rowsOf(sides[side]), targets[side], depth + 1);
  }

  let open: OpenColumns | undefined;
  for (const rows of pages) {
    const kept = open ? rowsKeepingTo(open, rows) : 0;
    if (open && kept > 0) pourColumns(sidesOf(rows.slice(0, kept), open.gutter), open, 0);
    if (kept < rows.length) open = pour(rows.slice(kept), flows.main, 0);
  }
  return flows;
}
