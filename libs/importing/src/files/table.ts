import type { Phrase } from '@muster/wording';

export interface Row {
  /** As a spreadsheet shows it. */
  number: number;
  cells: string[];
  /** Where a workbook's cells lead, by column. */
  links?: Map<number, string>;
  /** Why its cells cannot be trusted. */
  fault?: Phrase;
  /** Of a JSON Resume, which is its own resume. */
  resumeText?: string;
}

/** A CSV file, a sheet, or JSON Resumes under fixed headings. */
export interface Table {
  name: string;
  format: 'csv' | 'xlsx' | 'json';
  /** Its date numbers count from 1904, as those of old Macs did. */
  is1904?: boolean;
  isHidden?: boolean;
  /** From the start, each time. Empty rows may be left out. */
  rows(): AsyncGenerator<Row>;
}

export const MAX_ROW_CHARACTERS = 2 ** 20;
