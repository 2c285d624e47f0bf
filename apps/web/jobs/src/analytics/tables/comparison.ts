import { UNITS, type Figure, type Row, type Table } from './table';

/** In percent of the earlier value. Growth from nothing has no percentage. */
export function changeOf(now: number | null, before: number | null): number | null {
  if (now === null || !before) return null;
  return Math.round(((now - before) * 1000) / before) / 10;
}

const nothingIn = ({ column }: Figure): Figure => ({
  column,
  value: UNITS[column] === 'count' || column === 'length' ? 0 : null,
});

const emptied = (row: Row): Row => ({ ...row, figures: row.figures.map(nothingIn) });

/** Each row with its earlier self. A row that only one of the periods has is empty in the other. */
export function paired(now: Table, before: Table): [now: Row, before: Row][] {
  const earlier = new Map(before.rows.map((row) => [row.key, row]));
  const keys = new Set(now.rows.map(({ key }) => key));
  return [
    ...now.rows.map((row): [Row, Row] => [row, earlier.get(row.key) ?? emptied(row)]),
    ...before.rows.filter(({ key }) => !keys.has(key)).map((row): [Row, Row] => [emptied(row), row]),
  ];
}
