import { LIMITS } from '@muster/contracts/plain';
import { FileFault } from '../faults';
import type { Bytes } from '../files/bytes';
import { MAX_ROW_CHARACTERS, type Row } from '../files/table';
import { linkInFormula, type Links } from './links';
import { shownNumber } from './number-formats';
import type { SharedStrings } from './shared-strings';
import { stepThrough, unescaped } from './xml';

export interface Workbook {
  strings: SharedStrings;
  formats: string[];
  is1904: boolean;
}

interface StoredCell {
  column: number;
  type: string;
  style: number;
  value: string;
  formula: string;
  link?: string;
}

interface StoredRow {
  number: number;
  cells: StoredCell[];
}

/** In one row, as in Excel. */
const MAX_CELLS = 16_384;

/** "C7" is 2. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

function valueOf({ value, type, style }: StoredCell, { strings, formats, is1904 }: Workbook): string {
  if (type === 's') return strings(Number(value));
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  return type === 'n' ? shownNumber(value.trim(), formats[style] ?? '', is1904) : unescaped(value);
}

function checkLength(length: number, row: number): void {
  if (length > MAX_ROW_CHARACTERS) throw new FileFault('long-row', { row: String(row) });
}

const tooManyColumns = (): FileFault => new FileFault('too-many-columns', { limit: LIMITS.importColumns });

async function* storedRows(bytes: Bytes, links: Links): AsyncGenerator<StoredRow> {
  const ready: StoredRow[] = [];
  let row: StoredRow = { number: 0, cells: [] };
  let cell: StoredCell | undefined;
  let [column, length, isPhonetic] = [-1, 0, false];
  let filling: 'value' | 'formula' | undefined;

  const steps = stepThrough(bytes, {
    open(name, { r, t = 'n', s = '0' }) {
      // Numbers that do not rise would hide rows behind the headings.
      if (name === 'row')
        [row, column, length] = [
          { number: Math.max(parseInt(r ?? '') % 1e9 || 0, row.number + 1), cells: [] },
          -1,
          0,
        ];
      if (name === 'c') {
        column = r ? columnOf(r) : column + 1;
        cell = { column, type: t, style: Number(s), value: '', formula: '', link: links.get(r ?? '') };
      }
      if (name === 'rPh') isPhonetic = true;
      filling =
        name === 'f' ? 'formula' : (name === 'v' || name === 't') && !isPhonetic ? 'value' : undefined;
    },
    text(piece) {
      if (!cell || !filling) return;
      cell[filling] += piece;
      checkLength((length += piece.length), row.number);
    },
    close(name) {
      filling = undefined;
      if (name === 'rPh') isPhonetic = false;
      if (name === 'row' && row.cells.length > 0) ready.push({ ...row, cells: row.cells.splice(0) });
      if (name === 'c' && cell?.value && cell.type !== 'e' && row.cells.push(cell) > MAX_CELLS)
        throw tooManyColumns();
    },
  });
  try {
    while (!(await steps.next()).done) yield* ready.splice(0);
  } finally {
    await steps.return(undefined);
  }
}

/** A formula gives the value that was saved with it. Shared strings are fetched row by row, since few bytes can name many long ones. */
export async function* rowsOfSheet(bytes: Bytes, workbook: Workbook, links: Links): AsyncGenerator<Row> {
  let total = 0;
  for await (const { number, cells } of storedRows(bytes, links)) {
    const row: Row = { number, cells: [] };
    let length = 0;
    for (const cell of cells) {
      const value = valueOf(cell, workbook);
      if (!value || cell.column < 0) continue;
      if (cell.column >= LIMITS.importColumns) throw tooManyColumns();
      const link = cell.link ?? linkInFormula(cell.formula);
      checkLength((length += value.length + (link?.length ?? 0)), number);
      while (row.cells.length < cell.column) row.cells.push('');
      row.cells[cell.column] = value;
      if (link) (row.links ??= new Map()).set(cell.column, link);
    }
    if ((total += length) > LIMITS.importBytes) throw new FileFault('too-large-unpacked');
    yield row;
  }
}
