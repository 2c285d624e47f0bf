import type { Language } from '@muster/contracts';
import { word as wordEvaluation } from '@muster/matching/messages';
import { csvOf } from '@muster/spreadsheet';
import { phrase, wordingFrom } from '@muster/wording';
import type { ApplicantRecord } from '../applicant/applicant';
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };
import fr from './locales/fr.json' with { type: 'json' };

const word = wordingFrom({ en, es, fr, de });

type Column = keyof typeof en.column;

function cellsOf(record: ApplicantRecord, language: Language): Record<Column, string | number | undefined> {
  const { personalInfo, evaluation, history } = record;
  return {
    ...personalInfo,
    // A spreadsheet takes bare digits for a number, and drops their leading zeros.
    phone: /^0\d+$/.test(personalInfo.phone) ? `'${personalInfo.phone}` : personalInfo.phone,
    id: record._id,
    job: record.jobTitle,
    status: record.status,
    stage: record.stage.name,
    // Whole, because countries write fractions differently.
    score: evaluation && Math.round(evaluation.overallScore.value),
    reasons: evaluation && wordEvaluation<string>(evaluation.overallScore.reasoning, language),
    rejectionReason: history.findLast(({ undone }) => !undone)?.rejectionReason?.name,
    tags: record.tags.join(', '),
    source: record.source.platform,
    applied: record.createdAt.toISOString().slice(0, 19).replace('T', ' '),
  };
}

/** CSV, with a column for each screening question. */
export function spreadsheetOf(records: ApplicantRecord[], language: Language): string {
  const columns = Object.keys(en.column) as Column[];
  const questions = [
    ...new Set(records.flatMap(({ screeningAnswers }) => screeningAnswers.map(({ question }) => question))),
  ];
  const rows = records.map((record) => {
    const cells = cellsOf(record, language);
    const answers = new Map(record.screeningAnswers.map(({ question, answer }) => [question, answer]));
    return [...columns.map((column) => cells[column]), ...questions.map((question) => answers.get(question))];
  });
  const headings = columns.map((column) => word<string>(phrase(`column.${column}`), language));
  return csvOf([[...headings, ...questions], ...rows]);
}
