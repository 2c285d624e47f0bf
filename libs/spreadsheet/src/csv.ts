// The Node build needs Buffer. This one runs on both sides.
import { stringify } from 'csv-stringify/browser/esm/sync';
import { isBlank, type Cell } from './sheet';

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Text that would be read as a formula gets a leading apostrophe. */
export function csvOf(rows: Cell[][]): string {
  const records = rows.map((row) => row.map((cell) => (isBlank(cell) ? undefined : cell)));
  return (
    BYTE_ORDER_MARK +
    stringify(records, { escape_formulas: true, quoted_string: true, record_delimiter: 'windows' })
  );
}
