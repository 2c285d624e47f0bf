import { findPeriod } from '../fields/dates';
import { lineOf, openColumn, type Line } from '../layout/line';
import { continuesDates } from '../layout/wrapped-dates';
import { isKnownHeading } from '../sections/headings';

/** A row's cells, each as its lines. */
export type CellRow = Line[][];

const MAX_DATE_LENGTH = 45;

const isHeading = ({ text }: Line): boolean => isKnownHeading(text);
const isDate = ({ text }: Line): boolean => text.length < MAX_DATE_LENGTH && findPeriod(text) !== undefined;

export const hasSections = (lines: Line[] = []): boolean => lines.length > 2 && lines.some(isHeading);

function withDatesJoined(cell: Line[]): Line[] {
  const [first, second, ...rest] = cell;
  return first && second && continuesDates(first.text, second.text)
    ? [{ ...first, text: `${first.text} ${second.text}` }, ...rest]
    : cell;
}

function across(lines: Line[]): Line[] {
  const look = { ...lines[0], links: lines.flatMap(({ links = [] }) => links) };
  return lineOf(lines.map(({ text }) => text).join('\t'), look);
}

/** A row of short cells reads across, as do dates beside an entry. Any other cell is read down. */
function linesOfRow(row: CellRow): Line[] {
  const cells = row.filter(({ length }) => length > 0).map(withDatesJoined);
  if (cells.flat().every(({ bullet }) => bullet)) return cells.flat();
  const dates = cells.find((cell) => cell.length <= 2 && cell.some(isDate));
  if (cells.length > 1 && !cells.some(hasSections) && (dates || cells.every(({ length }) => length === 1))) {
    const depth = dates && cells.every(([, second]) => !second?.bullet) ? dates.length : 1;
    return [
      ...[0, 1].slice(0, depth).flatMap((index) => across(cells.flatMap((cell) => cell[index] ?? []))),
      ...cells.flatMap((cell) => cell.slice(depth)),
    ];
  }
  return cells.flatMap((cell, index) => (hasSections(cells[index - 1]) ? openColumn(cell) : cell));
}

/** Headings in a rail and dates in a margin belong to the cells beside them. A column has words of its own. */
const standsAlone = (column: Line[]): boolean =>
  column.some(isHeading) &&
  column.filter((line) => !isHeading(line) && !isDate(line)).length >= column.length / 2;

function linesOfBand(rows: CellRow[]): Line[] {
  const start = Math.max(
    rows.findIndex((row) => row.flat().some(isHeading)),
    0,
  );
  const columns = (rows[0] ?? []).map((_, index) => rows.slice(start).map((row) => row[index] ?? []));
  const starts = columns.flatMap((column, index) => (standsAlone(column.flat()) ? [index] : []));
  if (starts.length < 2) return rows.flatMap(linesOfRow);
  // A column without headings, such as one of dates, stays with the one on its left.
  const parts = starts.map((from, order) =>
    rows.slice(start).flatMap((row) => linesOfRow(row.slice(order === 0 ? 0 : from, starts[order + 1]))),
  );
  return [
    ...rows.slice(0, start).flatMap(linesOfRow),
    ...parts.flatMap((part, order) => (order > 0 ? openColumn(part) : part)),
  ];
}

/** Rows with equally many cells form a band, which is read row by row or, if it lays out columns, down each. */
export function linesOfTable(rows: CellRow[]): Line[] {
  const bands: CellRow[][] = [];
  for (const row of rows) {
    const band = bands.at(-1);
    if (band?.[0]?.length === row.length) band.push(row);
    else bands.push([row]);
  }
  return bands.flatMap(linesOfBand);
}
