import type { ImportField } from '@muster/contracts/plain';
import type { Row } from './files/table';
import { isPlaceholder, oneLine } from './values/text';

export interface Column {
  index: number;
  heading: string;
  field: ImportField;
}

export interface Cell extends Column {
  value: string;
}

/** Somebody is called Null, and somebody else Nan. */
const NAME_FIELDS: ImportField[] = ['firstName', 'lastName'];

/** A row's cells that say something, by what their columns hold. */
export class Cells {
  private readonly filled: Cell[] = [];

  constructor(columns: Column[], { cells }: Row) {
    for (const { index, heading, field } of columns) {
      const value = cells[index];
      if (!value || field === 'ignore') continue;
      if (!isPlaceholder(value) || (NAME_FIELDS.includes(field) && /^\p{L}+$/u.test(value)))
        this.filled.push({ index, heading, field, value });
    }
  }

  all(field: ImportField): Cell[] {
    return this.filled.filter((cell) => cell.field === field);
  }

  /** The first, on one line. */
  line(field: ImportField): string {
    return oneLine(this.filled.find((cell) => cell.field === field)?.value ?? '');
  }

  joined(field: ImportField, separator: string): string {
    return [...new Set(this.all(field).map(({ value }) => oneLine(value)))].join(separator);
  }
}
