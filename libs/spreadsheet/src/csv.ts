// The Node build needs Buffer. This one runs on both sides.
import { stringify } from 'csv-stringify/browser/esm/sync';
import { isBlank, type Cell, type Pages } from './sheet';

export const CSV_TYPE = 'text/csv; charset=utf-8';

/** With the semicolon come decimal commas, as Excel expects in the countries that write them. */
export type Separator = ',' | ';';

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Excel would take these for numbers, and drop their leading zeros or round them. */
const FRAGILE_DIGITS = /^(0\d+|\d{12,})$/;

function valueOf(cell: Cell): string | number | undefined {
  if (isBlank(cell)) return undefined;
  if (typeof cell === 'object') return cell.time.replace('T', ' ');
  return typeof cell === 'string' && FRAGILE_DIGITS.test(cell) ? `'${cell}` : cell;
}

/** For `csv-stringify`: text is quoted, and never read as a formula. */
export const SAFE_CSV = { escape_formulas: true, quoted_string: true, record_delimiter: 'windows' } as const;

const linesOf = (rows: Cell[][], delimiter: Separator): string =>
  stringify(
    rows.map((row) => row.map(valueOf)),
    {
      ...SAFE_CSV,
      delimiter,
      cast: {
        number: (number) => ({
          value: String(number).replace('.', delimiter === ';' ? ',' : '.'),
          escape_formulas: false,
        }),
      },
    },
  );

/** Text that would be read as a formula gets a leading apostrophe. */
export const csvOf = (rows: Cell[][], separator: Separator = ','): string =>
  BYTE_ORDER_MARK + linesOf(rows, separator);

export async function* streamCsv(pages: Pages, separator: Separator): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK;
  for await (const rows of pages) if (rows.length > 0) yield linesOf(rows, separator);
}
