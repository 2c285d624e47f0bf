import type { DateOrder } from '@muster/contracts/plain';
import { DAY_MS } from '@muster/time';
import type { Phrase } from '@muster/wording';
import { Cells, type Cell } from './cells';
import { chooseTable } from './choose-table';
import { columnsOf, type Correction, type ShownColumn } from './columns/corrections';
import { asHeading, filledRows } from './columns/header';
import { rowFault, warning } from './faults';
import type { ImportFile } from './files/import-file';
import type { Row, Table } from './files/table';
import { faultOf, resumeIn, type ZipItem, type ZippedResume } from './files/zip-entries';
import { ResumeFinder } from './resumes';
import { ownerOf, surveyOf, type Survey } from './survey';
import { personOf, RowFault, understand, type Person, type ImportedApplicant } from './understand';
import { inOrder } from './values/date-order';
import { readDate } from './values/dates';
import { behindLink } from './values/links';
import { shown } from './values/text';
import { clockIn, zoneNamedIn } from './values/zones';

export interface ReadingChoices {
  /** Of the times that name no zone. */
  timeZone: string;
  /** The name of a sheet, or of a file in the ZIP. */
  table?: string;
  columns?: Correction[];
  dateOrder?: DateOrder;
}

interface Resume {
  /** Its place in the ZIP. Absent for the text that is made of a JSON Resume. */
  path?: string;
  /** The file, or why it cannot be kept. */
  open(): Promise<ZippedResume | Phrase>;
}

export type ReadRow = Pick<Row, 'number' | 'cells'> & {
  /** Whose row it is, as far as even a refused one tells. */
  person: Person;
} & ({ applicant: ImportedApplicant; resume?: Resume } | { fault: Phrase });

export interface Reading extends Omit<Survey, 'orders'> {
  table: Pick<Table, 'name' | 'format'>;
  /** The names of all that hold rows. */
  tables: string[];
  columns: ShownColumn[];
  hasNames: boolean;
  /** The ZIP's files that are no tables. */
  otherFiles: number;
  /** From the first row, each time. */
  read(skipped?: number): AsyncGenerator<ReadRow>;
}

const NAME_FIELDS = ['fullName', 'firstName', 'lastName'] as const;
/** A line of totals or a comment, where a name would stand. */
const REMARK = /^(#|\/\/|(grand |sub)?totale?s?\b|summe\b|gesamt)|[:\d]/i;

/** Goes through the file once to learn what no single row can tell, such as the order of day and month. */
export async function readImport(file: ImportFile, choices: ReadingChoices): Promise<Reading> {
  const { table, header, names } = await chooseTable(file, choices.table);
  const columns = columnsOf(header, choices.columns);
  const others = file.zip?.items.filter(({ path }) => path !== table.name) ?? [];
  const finder = others.length > 0 ? new ResumeFinder(others) : undefined;

  const headings = header.headings.map((heading) => heading.toLowerCase());
  async function* rows(): AsyncGenerator<Row> {
    for await (const row of filledRows(table)) {
      // Exports that were joined, or printed page by page, repeat their headings.
      const isHeader =
        header.score > 0 &&
        headings.every((heading, index) => heading === asHeading(row.cells[index]).toLowerCase());
      if (row.number <= header.row || isHeader) continue;
      for (const [index, link] of row.links ?? [])
        row.cells[index] = behindLink(columns[index]?.field ?? 'ignore', row.cells[index] ?? '', link);
      yield row;
    }
  }
  const { orders, ...survey } = await surveyOf(rows(), columns, finder);

  const clocks = columns.map(({ heading }) => clockIn(zoneNamedIn(heading) ?? choices.timeZone));
  function dateOf({ index, heading: column, value }: Cell): Date {
    const readings = readDate(value, table.is1904);
    const order = choices.dateOrder ?? orders[index];
    const date = readings && inOrder(readings, order);
    const clock = clocks[index];
    if (date && clock) return clock(date);
    const cause = !readings ? 'date' : order ? (`date-not-${order}` as const) : 'date-order';
    throw new RowFault(rowFault(cause, { column, value: shown(value) }));
  }

  function fromZip(item: ZipItem): Resume {
    return {
      path: item.path,
      async open() {
        const resume = file.zip ? await resumeIn(file.zip.file, item) : { fault: faultOf(item) ?? 'damaged' };
        return 'fault' in resume ? warning(`resume-${resume.fault}`, { name: item.path }) : resume;
      },
    };
  }

  function resumeOf({ resumeText }: Row, cells: Cells, applicant: ImportedApplicant): Resume | undefined {
    if (resumeText) {
      const made = { folder: 'resumes', name: 'resume.txt', contentType: 'text/plain' } as const;
      return { open: () => Promise.resolve({ ...made, content: Buffer.from(resumeText) }) };
    }
    const [cell] = cells.all('resume');
    const item = (cell && finder?.named(cell.value)) ?? finder?.of(ownerOf(cells));
    if (cell && !item) {
      applicant.details.push({ label: cell.heading, value: cell.value });
      applicant.warnings.push(
        warning(/^https?:/i.test(cell.value) ? 'resume-link' : 'resume-missing', { name: shown(cell.value) }),
      );
    }
    return item && fromZip(item);
  }

  function outcomeOf(row: Row): ReadRow {
    const { number, cells: values } = row;
    const filled = values.filter(Boolean);
    const cells = new Cells(columns, row);
    const refused = (fault: Phrase): ReadRow => ({
      number,
      cells: values,
      person: personOf(cells, values),
      fault,
    });
    if (row.fault) return refused(row.fault);
    if (table.format === 'csv' && values.slice(columns.length).some(Boolean))
      return refused(
        rowFault('extra-cells', { cells: values.findLastIndex(Boolean) + 1, columns: columns.length }),
      );
    const name = NAME_FIELDS.flatMap((field) => cells.all(field));
    if (
      name.length === 1 &&
      filled.length === 1 &&
      columns.length > 1 &&
      !row.resumeText &&
      REMARK.test(filled[0] ?? '')
    )
      return refused(rowFault('remark', { value: shown(filled[0] ?? '') }));
    // A stray quote that a later one closes swallows the rows between them.
    if (name.some(({ value }) => value.includes('\n') && value.includes('@')))
      return refused(rowFault('open-quote'));
    try {
      const applicant = understand(cells, dateOf);
      if (applicant.appliedAt && applicant.appliedAt.getTime() > Date.now() + DAY_MS)
        applicant.warnings.push(warning('future'));
      if (filled.some((value) => value.includes('\uFFFD'))) applicant.warnings.push(warning('characters'));
      return {
        number,
        cells: values,
        person: applicant.personalInfo,
        resume: resumeOf(row, cells, applicant),
        applicant,
      };
    } catch (error) {
      if (error instanceof RowFault) return refused(error.words);
      throw error;
    }
  }

  return {
    ...survey,
    table: { name: table.name, format: table.format },
    tables: names,
    columns,
    hasNames: columns.some(({ field }) => NAME_FIELDS.some((name) => name === field)),
    otherFiles: others.length,
    async *read(skipped = 0) {
      for await (const row of rows()) if (skipped-- <= 0) yield outcomeOf(row);
    },
  };
}
