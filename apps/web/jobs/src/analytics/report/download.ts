import { CSV_TYPE, csvOf, XLSX_TYPE, xlsxOf } from '@muster/spreadsheet';
import { api, saveFile } from '@muster/web/api';
import type { Table } from '../tables/table';
import type { Words } from '../tables/words';
import { aboutSheet, sheetOf } from './sheets';
import type { View } from './view';

export type FileKind = 'csv' | 'xlsx';

function fileOf(kind: FileKind, view: View, table: Table | undefined, t: Words['t']): Blob {
  const tables = table ? [table] : view.tables;
  const sheets = [...tables.map((one) => sheetOf(one, t)), aboutSheet(view, tables, t)];
  if (kind === 'xlsx') return new Blob([xlsxOf(sheets)], { type: XLSX_TYPE });
  // One card's file starts with its headings, as programs expect.
  const rows = table ? sheetOf(table, t).rows : sheets.flatMap(({ name, rows }) => [[name], ...rows, []]);
  return new Blob([csvOf(rows)], { type: CSV_TYPE });
}

/** Saves one card, or else the whole report. */
export async function download(
  kind: FileKind,
  view: View,
  table: Table | undefined,
  t: Words['t'],
): Promise<void> {
  const { from, to } = view.report.period;
  await api('POST /exports/reports');
  saveFile(
    fileOf(kind, view, table, t),
    `${table ? t(`cards.${table.id}.title`) : view.title} ${from} ${to}.${kind}`,
  );
}
