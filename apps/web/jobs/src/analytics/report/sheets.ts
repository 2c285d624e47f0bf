import type { Cell, Sheet } from '@muster/spreadsheet';
import { UNITS, type ColumnId, type Table } from '../tables/table';
import type { Words } from '../tables/words';
import type { View } from './view';

type Translate = Words['t'];

/** A cell holds the bare number, so its heading names the unit. */
function headingOf(column: ColumnId, t: Translate): string {
  const unit = UNITS[column];
  const name = t(`columns.${column}`);
  return unit === 'count' || unit === 'score' ? name : `${name} (${t(`units.${unit}`)})`;
}

export function sheetOf({ id, rowsAre, columns, rows, totals }: Table, t: Translate): Sheet {
  const dates = rowsAre === 'period' ? [t('period.from'), t('period.to')] : [];
  return {
    name: t(`cards.${id}.title`),
    rows: [
      [t(`rows.${rowsAre}`), ...dates, ...columns.map((column) => headingOf(column, t))],
      ...rows.map(({ name, days, figures }) => [
        name,
        ...(days ? [days.from, days.to] : []),
        ...figures.map(({ value }) => value),
      ]),
      ...(totals.length > 0 ? [[]] : []),
      ...totals.map(({ column, value }): Cell[] => [headingOf(column, t), value]),
    ],
  };
}

/** What the figures are of, and how each is defined. */
export const aboutSheet = ({ title, facts }: View, tables: Table[], t: Translate): Sheet => ({
  name: t('about'),
  rows: [
    [title],
    ...facts,
    [],
    ...tables.map(({ id }) => [t(`cards.${id}.title`), t(`cards.${id}.definition`)]),
  ],
});
