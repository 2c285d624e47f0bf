import { csvOf, XLSX_TYPE, xlsxOf } from '@muster/spreadsheet';
import type { Table } from '../tables/table';
import type { Words } from '../tables/words';
import { aboutSheet, sheetOf } from './sheets';
import type { View } from './view';

export type FileKind = 'csv' | 'xlsx';

const SAVING_MS = 60_000;

function fileOf(kind: FileKind, view: View, table: Table | undefined, t: Words['t']): Blob {
  const tables = table ? [table] : view.tables;
  const sheets = [...tables.map((one) => sheetOf(one, t)), aboutSheet(view, tables, t)];
  if (kind === 'xlsx') return new Blob([xlsxOf(sheets)], { type: XLSX_TYPE });
  // One card's file starts with its headings, as programs expect.
  const rows = table ? sheetOf(table, t).rows : sheets.flatMap(({ name, rows }) => [[name], ...rows, []]);
  return new Blob([csvOf(rows)], { type: 'text/csv;charset=utf-8' });
}

/** Saves one card, or else the whole report. */
export function download(kind: FileKind, view: View, table: Table | undefined, t: Words['t']): void {
  const { from, to } = view.report.period;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(fileOf(kind, view, table, t));
  link.download = `${table ? t(`cards.${table.id}.title`) : view.title} ${from} ${to}.${kind}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}
