import { findHeader, type Header } from './columns/header';
import { recogniseColumns } from './columns/recognise';
import { FileFault } from './faults';
import type { ImportFile } from './files/import-file';
import type { Table } from './files/table';

function meritOf({ isHidden }: Table, header: Header): number {
  const namesPeople = recogniseColumns(header).some((field) => field.endsWith('Name'));
  return (namesPeople ? 200 : 0) + (isHidden ? 0 : 100) + header.score;
}

/** The visible table whose headings are best known, unless one is asked for. */
export async function chooseTable(
  { tables, zip }: ImportFile,
  wanted?: string,
): Promise<{ table: Table; header: Header; names: string[] }> {
  // Only the best is kept: each header holds its table's first rows.
  let chosen: { table: Table; header: Header; merit: number } | undefined;
  const names: string[] = [];
  let bestScore = 0;
  for (const table of tables) {
    const header = await findHeader(table);
    bestScore = Math.max(bestScore, header.score);
    const isResumeText = zip && header.score <= 1 && /\.txt$/i.test(table.name);
    if (header.sample.length === 0 || isResumeText) continue;
    names.push(table.name);
    if (wanted && table.name !== wanted) continue;
    const merit = meritOf(table, header);
    if (!chosen || merit > chosen.merit) chosen = { table, header, merit };
  }
  if (chosen) return { table: chosen.table, header: chosen.header, names };
  if (wanted && names.length > 0)
    throw new FileFault('no-such-table', { name: wanted, names: names.join(', ') });
  throw new FileFault(zip && bestScore < 2 ? 'no-table' : 'no-rows');
}
