import { findPeriod } from '../fields/dates';
import { isKnownHeading } from '../sections/headings';
import { startsWithBullet } from './line';
import type { Row, Run } from './runs';

/** Rows that stand in two columns. */
export interface Band {
  gutter: number;
  from: number;
  to: number;
  /** The number of runs in its smaller column. */
  weight: number;
}

interface Kinds {
  headings: Set<Run>;
  /** Filled as runs are looked at, since finding dates is slow. */
  dates: Map<Run, boolean>;
}

const MAX_DATES_LENGTH = 50;
/** In points. */
const MAX_INDENT = 30;
const MIN_RUNS = 4;
const MAX_GUTTERS = 12;

const share = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length / items.length;

export function sidesOf(rows: Row[], gutter: number): [Run[], Run[]] {
  const sides: [Run[], Run[]] = [[], []];
  for (const row of rows) for (const run of row) sides[run.left < gutter ? 0 : 1].push(run);
  return sides;
}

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

export const isDates = ({ text }: Run): boolean =>
  text.length < MAX_DATES_LENGTH && /\d\d/.test(text) && findPeriod(text) !== undefined;

export const crosses = (row: Row, gutter: number): boolean =>
  row.some(({ left, right }) => left < gutter && right > gutter);

/** Headings in a language that is not known still look alike in both columns, and stand at different heights. */
function haveHeadingsAlike(sides: [Run[], Run[]]): boolean {
  const sizes = sides
    .flat()
    .map(({ size }) => size)
    .sort((a, b) => a - b);
  const bodySize = sizes[sizes.length >> 1] ?? 0;
  const [left = [], right = []] = sides.map((side) => {
    const edge = side.reduce((least, run) => Math.min(least, run.left), Infinity);
    return side.filter(
      (run) => run.size > bodySize + 0.9 && run.left < edge + 2 && /^[\p{L}\p{M} &]{2,30}$/u.test(run.text),
    );
  });
  const alike = right.filter((one) =>
    left.some((other) => Math.abs(one.size - other.size) < 0.1 && one.bold === other.bold),
  );
  return (
    alike.length > 1 &&
    alike.some((one) => left.every((other) => Math.abs(one.baseline - other.baseline) > one.size))
  );
}

/** In a tabular resume every label has its value beside it, and the headings have their rows to themselves. */
function isFormUnderHeadings(rows: Row[], gutter: number, headings: Set<Run>): boolean {
  const isPaired = (row: Row): boolean => row.some(({ left }) => left >= gutter);
  const onLeft = rows.filter(([first]) => first.left < gutter);
  const headed = onLeft.filter(([first]) => headings.has(first));
  const labelled = onLeft.filter(([first]) => !headings.has(first));
  // A value such as "Basic knowledge" can pass for a heading, but does not look like the others.
  const looksAlike = (run: Run): boolean =>
    headed.some(([first]) => Math.abs(first.size - run.size) < 0.1 && first.bold === run.bold);
  const headsRight = rows.flat().some((run) => run.left >= gutter && headings.has(run) && looksAlike(run));
  return (
    !headsRight &&
    headed.length > 1 &&
    share(headed, isPaired) < 0.35 &&
    share(labelled, (row) => isPaired(row) && !startsWithBullet(row[0].text)) > 0.75
  );
}

/** Dates in the margin and headings in a rail also stand apart, but belong to the text beside them. */
function areColumns(rows: Row[], gutter: number, { headings, dates }: Kinds): boolean {
  const sides = sidesOf(rows, gutter);
  function isLabel(run: Run): boolean {
    if (!dates.has(run)) dates.set(run, isDates(run));
    return headings.has(run) || run.text.endsWith(':') || dates.get(run) === true;
  }
  if (sides.some((side) => side.length < 2) || sides.some((side) => share(side, isLabel) > 0.75))
    return false;
  if (isFormUnderHeadings(rows, gutter, headings)) return false;
  if (sides.every((side) => side.some((run) => headings.has(run)))) return true;

  const smaller = sides[0].length < sides[1].length ? sides[0] : sides[1];
  if (smaller.length < MIN_RUNS || share(smaller, isLabel) > 0.3) return false;
  if (haveHeadingsAlike(sides)) return true;

  // With no heading to go by, columns show themselves by lines that stand side by side yet out of step.
  const [, right] = sides;
  const hasStraightEdge = share(right, ({ left }) => left < gutter + MAX_INDENT) > 0.8;
  if (right.length < (hasStraightEdge ? MIN_RUNS + 1 : 2 * MIN_RUNS)) return false;
  const onLeft = rows.filter(([first]) => first.left < gutter);
  const onRight = rows.filter((row) => row.some(({ left }) => left >= gutter));
  const shared = onLeft.length + onRight.length - rows.length;
  return shared > 0 && shared < 0.7 * Math.min(onLeft.length, onRight.length);
}

function bandsAt(rows: Row[], gutter: number, kinds: Kinds): Band[] {
  const hasHeading = (row: Row): boolean => row.some((run) => kinds.headings.has(run));
  const firstHeading = rows.findIndex(hasHeading);
  const bands: Band[] = [];
  let start = 0;
  for (let to = 0; to <= rows.length; to += 1) {
    const row = rows[to];
    if (row && !crosses(row, gutter)) continue;
    // Part-way down a page, short lines above the columns still belong to the section before.
    const lead = firstHeading >= 0 && firstHeading < start ? rows.slice(start, to).findIndex(hasHeading) : 0;
    const from = start + Math.max(lead, 0);
    const band = rows.slice(from, to);
    if (band.length > 1 && areColumns(band, gutter, kinds)) {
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

/** The longest stretch of the rows that is set in columns. */
export function findBand(rows: Row[]): Band | undefined {
  const runs = rows.flat();
  const kinds = {
    headings: new Set(runs.filter(({ text }) => isKnownHeading(text))),
    dates: new Map<Run, boolean>(),
  };
  return guttersOf(runs)
    .flatMap((gutter) => bandsAt(rows, gutter, kinds))
    .sort((a, b) => b.to - b.from - (a.to - a.from) || b.weight - a.weight)[0];
}
