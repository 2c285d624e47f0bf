import { findPeriod } from '../fields/dates';
import { isKnownHeading } from '../sections/headings';
import { rowsOf, type Row, type Run } from './runs';

/** A page as the rows above its two columns, the columns, and the rows below them. */
export interface PageFlow {
  above: Row[];
  main: Row[];
  side: Row[];
  below: Row[];
}

interface Band {
  gutter: number;
  from: number;
  to: number;
  /** The number of runs in its smaller column. */
  weight: number;
}

const MIN_RUNS = 4;
const MAX_GUTTERS = 12;

const share = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length / items.length;

const sidesOf = (rows: Row[], gutter: number): [Run[], Run[]] => [
  rows.flat().filter(({ left }) => left < gutter),
  rows.flat().filter(({ left }) => left >= gutter),
];

/** A column has a straight left edge, so gutters are sought beside the edges that most runs start at. */
function guttersOf(runs: Run[]): number[] {
  const starts = new Map<number, number>();
  for (const { left } of runs) starts.set(Math.floor(left), (starts.get(Math.floor(left)) ?? 0) + 1);
  return [...starts]
    .filter(([, count]) => count > 1)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_GUTTERS)
    .map(([left]) => left - 2);
}

/** Dates in the margin and headings in a rail also stand apart, but belong to the text beside them. */
function areColumns(rows: Row[], gutter: number, headings: Set<Run>): boolean {
  const sides = sidesOf(rows, gutter);
  const isLabel = (run: Run): boolean => headings.has(run) || findPeriod(run.text) !== undefined;
  if (sides.some((side) => side.length < 2 || share(side, isLabel) > 0.75)) return false;
  if (sides.every((side) => side.some((run) => headings.has(run)))) return true;

  // With no heading to go by, columns show themselves by lines that stand side by side yet out of step.
  const smaller = new Set(sides[0].length < sides[1].length ? sides[0] : sides[1]);
  if (smaller.size < MIN_RUNS || sides[1].length < 2 * MIN_RUNS || share([...smaller], isLabel) > 0.3)
    return false;
  const itsRows = rows.filter((row) => row.some((run) => smaller.has(run)));
  const outOfStep = share(itsRows, (row) => row.every((run) => smaller.has(run)));
  return outOfStep > 0.3 && outOfStep < 1;
}

function bandsAt(rows: Row[], gutter: number, headings: Set<Run>): Band[] {
  const hasHeading = (row: Row): boolean => row.some((run) => headings.has(run));
  const firstHeading = rows.findIndex(hasHeading);
  const bands: Band[] = [];
  let start = 0;
  for (let to = 0; to <= rows.length; to += 1) {
    if (rows[to]?.every(({ left, right }) => left >= gutter || right <= gutter)) continue;
    // Part-way down a page, short lines above the columns still belong to the section before.
    const lead = firstHeading >= 0 && firstHeading < start ? rows.slice(start, to).findIndex(hasHeading) : 0;
    const from = start + Math.max(lead, 0);
    const band = rows.slice(from, to);
    if (band.length > 1 && areColumns(band, gutter, headings)) {
      bands.push({
        gutter,
        from,
        to,
        weight: Math.min(...sidesOf(band, gutter).map(({ length }) => length)),
      });
    }
    start = to + 1;
  }
  return bands;
}

const widthOf = (runs: Run[]): number =>
  runs.reduce((most, { right }) => Math.max(most, right), -Infinity) -
  runs.reduce((least, { left }) => Math.min(least, left), Infinity);

export function flowOf(runs: Run[]): PageFlow {
  const rows = rowsOf(runs);
  const headings = new Set(runs.filter(({ text }) => isKnownHeading(text)));
  const [band] = guttersOf(runs)
    .flatMap((gutter) => bandsAt(rows, gutter, headings))
    .sort((a, b) => b.to - b.from - (a.to - a.from) || b.weight - a.weight);
  if (!band) return { above: rows, main: [], side: [], below: [] };

  const [left, right] = sidesOf(rows.slice(band.from, band.to), band.gutter);
  const [main, side] = widthOf(right) > 1.15 * widthOf(left) ? [right, left] : [left, right];
  return {
    above: rows.slice(0, band.from),
    main: rowsOf(main),
    side: rowsOf(side),
    below: rows.slice(band.to),
  };
}
