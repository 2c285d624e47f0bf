import { findHeader, type Header } from './columns/header';
import { recogniseColumns } from './columns/recognise';
import { FileFault } from './faults';
import type { ImportFile } from './files/import-file';
import type { Table } from './files/table';

/** The visible table whose headings are best known, unless one is asked for. */
export async function chooseTable(
  { tables, zip }: ImportFile,
  wanted?: string,
): Promise<{ table: Table; header: Header; names: string[] }> {
  const found: { table: Table; header: Header }[] = [];
  for (const table of tables) found.push({ table, header: await findHeader(table) });
  const filled = found.filter(
    ({ table, header }) =>
      header.sample.length > 0 && (header.score > 1 || !zip || !/\.txt$/i.test(table.name)),
  );
  const names = filled.map(({ table }) => table.name);
  const meritOf = ({ table, header }: (typeof found)[number]): number => {
    const namesPeople = recogniseColumns(header).some((field) => field.endsWith('Name'));
    return (namesPeople ? 200 : 0) + (table.isHidden ? 0 : 100) + header.score;
  };
  const [chosen] = wanted
    ? filled.filter(({ table }) => table.name === wanted)
    : filled.toSorted((one, other) => meritOf(other) - meritOf(one));
  if (chosen) return { ...chosen, names };
  if (wanted && names.length > 0)
    throw new FileFault('no-such-table', { name: wanted, names: names.join(', ') });
  throw new FileFault(zip && found.every(({ header }) => header.score < 2) ? 'no-table' : 'no-rows');
}
