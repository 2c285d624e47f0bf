import { randomBytes } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { resumeAsPdf } from '@muster/sample-resumes';
import { csvOf } from '@muster/spreadsheet';
import { DAY_MS, utcDayAt } from '@muster/time';
import { strToU8, Zip, ZipPassThrough, zipSync } from 'fflate';

const RESUME_BYTES = 4 * 2 ** 20;
const STAGES = ['Applied', 'Phone screen', 'Rejected', 'Onsite', 'Rejected', 'Rejected', 'Withdrawn'];

export const tableOf = (length: number): string[][] => [
  ['First name', 'Last name', 'Email', 'Phone', 'Job', 'Stage', 'Source', 'Tags', 'Notes', 'Applied'],
  ...Array.from({ length }, (_, row) => [
    'Zoë',
    `Person${row.toString(36)}`,
    `person${row}@example.com`,
    `0${700_000_000 + row}`,
    `Job ${row % 50}`,
    row % 100 === 0 ? 'Hired' : (STAGES[row % STAGES.length] ?? ''),
    `Board ${row % 7}`,
    `tag${row % 11}, imported`,
    `Call ${row}: ${'spoke about shifts, pay and notice. '.repeat(6)}`,
    utcDayAt(Date.now() - ((length - row) / length) * 700 * DAY_MS),
  ]),
];

/** With shared strings, as Excel saves it. */
export function workbookOf(table: string[][]): Uint8Array {
  const strings = new Map<string, number>();
  const indexOf = (text: string): number => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const rows = table.map(
    (cells) => `<row>${cells.map((text) => `<c t="s"><v>${indexOf(text)}</v></c>`).join('')}</row>`,
  );
  return zipSync({
    'xl/workbook.xml': strToU8('<workbook><sheets><sheet name="All" r:id="a"/></sheets></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8(
      '<Relationships><Relationship Id="a" Type="worksheet" Target="all.xml"/></Relationships>',
    ),
    'xl/all.xml': strToU8(`<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`),
    'xl/sharedStrings.xml': strToU8(
      `<sst>${[...strings.keys()].map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ),
  });
}

/** A table with a PDF for each row. A comment after its end makes each as large as one with photographs. */
export async function writeZipOf(bytes: number, file: string): Promise<void> {
  const table = tableOf(Math.floor(bytes / RESUME_BYTES) - 1).map((row) =>
    row.map((cell) => cell.replace('person', 'zipped')),
  );
  const zip = new Zip((_error, chunk) => appendFileSync(file, chunk));
  const add = (name: string, content: Uint8Array): void => {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(content, true);
  };
  add('people.csv', strToU8(csvOf(table)));
  for (const [firstName, lastName, email = ''] of table.slice(1)) {
    const pdf = await resumeAsPdf({ name: `${firstName} ${lastName}`, email, summary: table[1]?.[8] });
    const padding = randomBytes((RESUME_BYTES - pdf.length) >> 1).toString('hex');
    add(`${email}.pdf`, Buffer.concat([pdf, Buffer.from(`\n%${padding}`)]));
  }
  zip.end();
}
