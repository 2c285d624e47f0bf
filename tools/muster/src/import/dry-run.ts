import { createReadStream } from 'node:fs';
import { open, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { fullName, type ImportChoices, type UnderstoodApplicant } from '@muster/contracts';
import {
  asApplicant,
  keyOf,
  openImportFile,
  readImport,
  scratchFile,
  wordImport,
  type Reading,
  type ReadRow,
} from '@muster/importing';
import { report, UserError } from '../../bin/lib/terminal.js';
import { printable } from '../system/printable';
import { ANSWER_TO, type ImportOptions } from './options';
import { counted, print, reportColumns, unopenable } from './output';

type Line = UnderstoodApplicant | { row: number; error: string };

const CHARACTERS_TO_A_WRITE = 32 * 1024;
const ROWS_BETWEEN_REPORTS = 10_000;

/** A pipe can be read only once, and a file is read several times. */
async function handleOf(file: string): Promise<FileHandle> {
  if ((await stat(file)).isFile()) return open(file);
  const copy = await scratchFile();
  await writeFile(copy, createReadStream(file));
  return copy;
}

async function lineOf(row: ReadRow, { jobs, stages }: ImportChoices): Promise<Line> {
  if ('fault' in row) {
    const advice = row.fault.phrase === 'row.date-order' ? ` ${ANSWER_TO['date-order']}` : '';
    return { row: row.number, error: wordImport<string>(row.fault, 'en') + advice };
  }
  const { applicant, resume } = row;
  applicant.job = jobs.find(({ name }) => keyOf(name) === keyOf(applicant.job))?.job ?? applicant.job;
  applicant.status =
    stages.find(({ name }) => keyOf(name) === keyOf(applicant.stage))?.status ?? applicant.status;
  const file = await resume?.open();
  if (file && 'phrase' in file) applicant.warnings.push(file);
  const kept =
    file && 'name' in file
      ? { fileName: file.name, text: resume?.path ? undefined : file.content.toString() }
      : undefined;
  return wordImport<UnderstoodApplicant>(asApplicant(applicant, kept), 'en');
}

function asText(line: Line, row: number): string {
  if ('error' in line) return printable(`${row}  Refused: ${line.error}`);
  const { personalInfo, position, status, createdAt, resume, warnings } = line;
  const name = fullName(personalInfo);
  const facts = [
    name,
    personalInfo.email,
    position.title,
    status.stage.name,
    createdAt?.slice(0, 10),
    resume?.fileName,
    ...warnings,
  ];
  return printable(`${row}  ${facts.filter(Boolean).join(' · ')}`);
}

async function printRows(reading: Reading, { json, choices }: ImportOptions): Promise<number> {
  reportColumns({ ...reading, table: reading.table.name });
  if (!reading.hasNames)
    throw new UserError(
      `${ANSWER_TO['name-column']} The columns are: ${reading.columns.map(({ heading }) => heading).join(', ')}`,
    );
  let [waiting, done, refused] = ['', 0, 0];
  for await (const row of reading.read()) {
    const line = await lineOf(row, choices);
    if ('error' in line) refused++;
    waiting += `${json ? JSON.stringify(line) : asText(line, row.number)}\n`;
    if (++done % ROWS_BETWEEN_REPORTS === 0) report(`Read ${counted(done)} of ${counted(reading.rows)}`);
    if (waiting.length < CHARACTERS_TO_A_WRITE) continue;
    if (!(await print(waiting))) return 0;
    waiting = '';
  }
  await print(waiting);
  report(`${counted(done - refused)} understood, ${counted(refused)} refused. Nothing was imported.`);
  if (reading.doubt && !reading.doubt.order && !choices.dateOrder)
    report(
      `The date "${printable(reading.doubt.value)}" in row ${reading.doubt.row} is ambiguous. ${ANSWER_TO['date-order']}`,
    );
  return refused > 0 ? 1 : 0;
}

/** Needs no server. Gives 1 if any row was refused. */
export async function dryRun(options: ImportOptions): Promise<number> {
  const { timeZone = 'UTC', ...choices } = options.choices;
  const handle = await handleOf(options.file).catch((error: unknown) => Promise.reject(unopenable(error)));
  try {
    const file = await openImportFile(handle);
    return await readImport(file, { ...choices, timeZone })
      .then((reading) => printRows(reading, options))
      .finally(() => file.close());
  } finally {
    await handle.close();
  }
}
