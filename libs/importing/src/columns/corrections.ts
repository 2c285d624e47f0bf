import type { ImportField } from '@muster/contracts/plain';
import type { Column } from '../cells';
import { FileFault } from '../faults';
import { keyOf, shown } from '../values/text';
import type { Header } from './header';
import { recogniseColumns, SHARED } from './recognise';

export interface ShownColumn extends Column {
  letter: string;
  examples: string[];
}

/** By the column's letter or its heading. */
export interface Correction {
  column: string;
  field: ImportField;
}

const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** As recognised, and then corrected. A column that loses its field to a later correction is kept as a detail. */
export function columnsOf(header: Header, corrections: Correction[] = []): ShownColumn[] {
  const columns = recogniseColumns(header).map((field, index) => {
    const examples = new Set(header.sample.map(({ cells }) => shown(cells[index] ?? '')).filter(Boolean));
    const letter = letterOf(index);
    return {
      index,
      letter,
      heading: header.headings[index] || letter,
      field,
      examples: [...examples].slice(0, 3),
    };
  });
  for (const { column: name, field } of corrections) {
    const column =
      columns.find(({ letter }) => letter === name) ??
      columns.find(({ heading }) => keyOf(heading) === keyOf(name));
    if (!column) throw new FileFault('no-such-column', { name });
    if (field !== 'ignore' && !SHARED.includes(field))
      for (const other of columns) if (other.field === field) other.field = 'detail';
    column.field = field;
  }
  return columns;
}
