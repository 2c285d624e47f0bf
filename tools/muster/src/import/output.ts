import type { ImportPreview } from '@muster/contracts';
import { codeOf, report, UserError } from '../../bin/lib/terminal.js';
import { printable } from '../system/printable';

export const counted = (count: number): string => count.toLocaleString('en');

/** Waits for a slow reader, so that the lines do not pile up in memory. False once the reader has gone. */
export const print = (text: string): Promise<boolean> =>
  new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));

export function unopenable(error: unknown): unknown {
  const cause = {
    ENOENT: 'There is no such file.',
    EACCES: 'The file may not be read.',
    EISDIR: 'This is a folder. Pack it as a ZIP file.',
  }[String(codeOf(error))];
  return cause ? new UserError(cause) : error;
}

export function reportColumns({
  table,
  tables,
  columns,
}: Pick<ImportPreview, 'table' | 'tables' | 'columns'>): void {
  const others = tables.filter((name) => name !== table);
  if (others.length > 0)
    report(printable(`Reading "${table}". Not read, unless --table names one: ${others.join(', ')}`));
  const read = columns
    .filter(({ field }) => field !== 'ignore')
    .map(({ heading, field }) => `${heading} = ${field}`);
  const left = columns
    .filter(({ field, examples }) => field === 'ignore' && examples.length > 0)
    .map(({ heading }) => heading);
  if (read.length > 0) report(printable(`Columns: ${read.join(', ')}`));
  if (left.length > 0) report(printable(`Left out, unless --column names a field: ${left.join(', ')}`));
}
