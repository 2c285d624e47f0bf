import { LIMITS, type DateOrder } from '@muster/contracts/plain';
import { Cells, type Column } from './cells';
import { isDateField } from './columns/recognise';
import { FileFault } from './faults';
import type { Row } from './files/table';
import type { Owner, ResumeFinder } from './resumes';
import { nameOf } from './understand';
import { emailsIn } from './values/contact';
import { evidenceIn, orderOf, weigh, type Evidence } from './values/date-order';
import { readDate } from './values/dates';

/** What only the whole file can tell. */
export interface Survey {
  rows: number;
  /** For each column, where the file shows it. */
  orders: (DateOrder | undefined)[];
  /** A date that reads both ways. */
  doubt?: NonNullable<Evidence['doubt']> & { order?: DateOrder };
}

const DAY_AND_MONTH = /^(?:\p{L}+\.?,? )?\d\d? ?[-/. ] ?\d\d? ?[-/. ] ?\d\d/u;

export function ownerOf(cells: Cells): Owner {
  const { firstName, lastName } = nameOf(cells);
  const [email = ''] = emailsIn(cells.line('email')) ?? [];
  return { name: `${firstName} ${lastName}`, email, externalId: cells.line('externalId') };
}

export async function surveyOf(
  rows: AsyncIterable<Row>,
  columns: Column[],
  resumes?: ResumeFinder,
): Promise<Survey> {
  const watched = columns.map((column) => ({ ...column, evidence: evidenceIn(column.heading) }));
  // A column that is not imported, such as a date of birth, still shows how the file writes dates.
  const mayHoldDates = watched.filter(
    ({ field }) => isDateField(field) || field === 'ignore' || field === 'detail',
  );
  let count = 0;
  for await (const row of rows) {
    if (++count > LIMITS.importRows) throw new FileFault('too-many-rows', { limit: LIMITS.importRows });
    if (row.fault) continue;
    resumes?.announce(ownerOf(new Cells(columns, row)));
    for (const { index, field, evidence } of mayHoldDates) {
      const value = row.cells[index] ?? '';
      if (DAY_AND_MONTH.test(value) && (isDateField(field) || /\/|\d{4}/.test(value)))
        weigh(evidence, readDate(value), row.number, value);
    }
  }
  if (count === 0) throw new FileFault('no-rows');

  const all = mayHoldDates.map(({ evidence }) => evidence);
  const orders = watched.map(({ evidence }) => orderOf(evidence, all));
  const doubts = watched.flatMap(({ field, index, evidence: { doubt } }) =>
    doubt && isDateField(field) ? [{ ...doubt, order: orders[index] }] : [],
  );
  return { rows: count, orders, doubt: doubts.find(({ order }) => !order) ?? doubts[0] };
}
