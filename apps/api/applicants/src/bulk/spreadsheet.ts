import type { Language, SheetChoices } from '@muster/contracts';
import { word as wordEvaluation } from '@muster/matching/messages';
import type { NewFile } from '@muster/server/storage';
import { CSV_TYPE, csvOf, timesIn, XLSX_TYPE, xlsxOf, type Cell } from '@muster/spreadsheet';
import { phrase, wordingFrom } from '@muster/wording';
import type { ApplicantRecord } from '../applicant/applicant';
import { ROW_FIELDS } from '../applicant/present';
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };
import fr from './locales/fr.json' with { type: 'json' };

const word = wordingFrom({ en, es, fr, de });

type Column = keyof typeof en.column;

const COLUMNS = Object.keys(en.column) as Column[];

export const SHEET_FIELDS = `${ROW_FIELDS} screeningAnswers history`;

export const headingsOf = (language: Language, zone: string): string[] =>
  COLUMNS.map((column) => word<string>(phrase(`column.${column}`, { zone }), language));

export const answersHeading = (language: Language): string => word<string>(phrase('answers'), language);

export function rowsIn(language: Language, sheetZone: string): (record: ApplicantRecord) => Cell[] {
  const timeOf = timesIn(sheetZone);
  return (record) => {
    const { personalInfo, evaluation, history } = record;
    const cells: Record<Column, Cell> = {
      ...personalInfo,
      id: record._id,
      job: record.jobTitle,
      status: record.status,
      stage: record.stage.name,
      score: evaluation && Math.round(evaluation.overallScore.value),
      reasons: evaluation && wordEvaluation<string>(evaluation.overallScore.reasoning, language),
      rejectionReason: history.findLast(({ undone }) => !undone)?.rejectionReason?.name,
      tags: record.tags.join(', '),
      source: record.source.platform,
      applied: timeOf(record.createdAt),
    };
    return COLUMNS.map((column) => cells[column]);
  };
}

/** With a column for each screening question. An action from before there were choices has none. */
export function spreadsheetOf(
  records: ApplicantRecord[],
  name: string,
  language: Language,
  { format = 'csv', sheetZone = 'UTC', separator }: Partial<SheetChoices>,
): Omit<NewFile, 'folder'> {
  const questions = [
    ...new Set(records.flatMap(({ screeningAnswers }) => screeningAnswers.map(({ question }) => question))),
  ];
  const rowOf = rowsIn(language, sheetZone);
  const rows = [
    [...headingsOf(language, sheetZone), ...questions],
    ...records.map((record) => {
      const answers = new Map(record.screeningAnswers.map(({ question, answer }) => [question, answer]));
      return [...rowOf(record), ...questions.map((question) => answers.get(question))];
    }),
  ];
  return {
    name: `${name}.${format}`,
    ...(format === 'csv'
      ? { contentType: CSV_TYPE, content: Buffer.from(csvOf(rows, separator)) }
      : { contentType: XLSX_TYPE, content: Buffer.from(xlsxOf([{ name, rows }])) }),
  };
}
