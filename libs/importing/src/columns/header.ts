import { LIMITS } from '@muster/contracts/plain';
import { FileFault } from '../faults';
import type { Row, Table } from '../files/table';
import { emailsIn } from '../values/contact';
import { cleaned, cut, oneLine } from '../values/text';
import { headingScore, meaningOf } from './headings';

export interface Header {
  /** 0 if the table starts with its first applicant. */
  row: number;
  /** Empty for a column that has none. */
  headings: string[];
  score: number;
  /** The first rows under it. */
  sample: Row[];
}

const ROWS_SEARCHED = 60;
/** Excel may save a whole sheet of them. */
const MAX_EMPTY_ROWS = 2 ** 20;
/** It is repeated in every applicant's note. */
const MAX_HEADING_LENGTH = 500;
/** Around a table that was copied from a chat. */
const FENCE = /^```\w*$/;

export const asHeading = (cell = ''): string => oneLine(cut(cell, MAX_HEADING_LENGTH));

const filledIn = ({ cells }: Row): number => cells.filter(Boolean).length;
const widthOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;
const holdsAddress = ({ cells }: Row): boolean => cells.some((cell) => cell.includes('@') && emailsIn(cell));

const namesPeople = ({ cells }: Row): boolean =>
  cells.slice(0, LIMITS.importColumns).some((cell) => /Name$|^email$/.test(meaningOf(cell)?.field ?? ''));

/** Cleaned, and without the empty ones. */
export async function* filledRows(table: Table): AsyncGenerator<Row> {
  let empty = 0;
  for await (const row of table.rows()) {
    const cells = row.cells.map(cleaned);
    if (row.fault || row.resumeText || cells.some((cell) => cell && !FENCE.test(cell)))
      yield { ...row, cells };
    else if (++empty > MAX_EMPTY_ROWS) throw new FileFault('too-many-rows', { limit: LIMITS.importRows });
  }
}

/** The row that names the most fields, so a title above it is passed over. Failing that, the first full row. */
export async function findHeader(table: Table): Promise<Header> {
  const rows: Row[] = [];
  for await (const row of filledRows(table)) if (rows.push(row) === ROWS_SEARCHED) break;
  const widest = Math.max(0, ...rows.map(filledIn));
  const firstFull = rows.find((row) => filledIn(row) > widest / 2);

  // An applicant's row may hold words such as "Applied" and "LinkedIn", but none for a name.
  const scored = rows
    .filter((row) => !holdsAddress(row))
    .map((row) => ({ row, score: headingScore(row.cells) }))
    .filter(({ row, score }) => (row === firstFull ? score > 0 : score > 1 && namesPeople(row)));
  const best = scored.sort((one, other) => other.score - one.score)[0];
  const header = best?.row ?? (firstFull && holdsAddress(firstFull) ? undefined : firstFull);
  const number = header?.number ?? (firstFull?.number ?? 1) - 1;
  const sample = rows.filter((row) => row.number > number);

  // A cell beyond the headings of a CSV file is more likely a stray separator than a column.
  const isLoose = !header || table.format === 'xlsx';
  const width = Math.max(header?.cells.length ?? 0, ...(isLoose ? sample.map(widthOf) : []));
  const used = Math.max(0, ...[...(header ? [header] : []), ...sample].map(widthOf));
  const length = Math.min(width, used);
  if (length > LIMITS.importColumns) throw new FileFault('too-many-columns', { limit: LIMITS.importColumns });
  const headings = Array.from({ length }, (_, index) => asHeading(header?.cells[index]));
  return { row: number, headings, score: best?.score ?? 0, sample };
}
