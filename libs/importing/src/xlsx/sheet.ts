import { LIMITS } from '@muster/contracts/plain';
import { FileFault } from '../faults';
import type { Bytes } from '../files/bytes';
import { MAX_ROW_CHARACTERS, type Row } from '../files/table';
import { shownNumber } from './number-formats';
import type { SharedStrings } from './shared-strings';
import { stepThrough, unescaped } from './xml';

export interface Workbook {
  strings: SharedStrings;
  formats: string[];
  is1904: boolean;
}

/** "C7" is 2. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

function valueOf(
  stored: string,
  type: string,
  style: number,
  { strings, formats, is1904 }: Workbook,
): string {
  if (type === 'e' || stored === '') return '';
  if (type === 's') return strings(Number(stored));
  if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
  return type === 'n' ? shownNumber(stored.trim(), formats[style] ?? '', is1904) : unescaped(stored);
}

/** A formula gives the value that was saved with it. */
export async function* rowsOfSheet(bytes: Bytes, workbook: Workbook): AsyncGenerator<Row> {
  const ready: Row[] = [];
  let row: Row = { number: 0, cells: [] };
  let [column, type, style, stored, size, isInValue, isPhonetic] = [-1, 'n', 0, '', 0, false, false];
  const checkSize = (length: number): void => {
    if (length > MAX_ROW_CHARACTERS) throw new FileFault('long-row', { row: String(row.number) });
  };

  const steps = stepThrough(bytes, {
    open(name, { r, t, s }) {
      if (name === 'row') [row, column, size] = [{ number: Number(r) || row.number + 1, cells: [] }, -1, 0];
      if (name === 'c')
        [column, type, style, stored] = [r ? columnOf(r) : column + 1, t ?? 'n', Number(s ?? 0), ''];
      if (name === 'rPh') isPhonetic = true;
      isInValue = (name === 'v' || name === 't') && !isPhonetic;
    },
    text(piece) {
      if (isInValue) checkSize((stored += piece).length);
    },
    close(name) {
      isInValue = false;
      if (name === 'rPh') isPhonetic = false;
      if (name === 'row' && row.cells.length > 0) ready.push(row);
      const value = name === 'c' && valueOf(stored, type, style, workbook);
      if (!value) return;
      if (column >= LIMITS.importColumns)
        throw new FileFault('too-many-columns', { limit: LIMITS.importColumns });
      checkSize((size += value.length));
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = value;
    },
  });
  try {
    while (!(await steps.next()).done) yield* ready.splice(0);
  } finally {
    await steps.return(undefined);
  }
}
