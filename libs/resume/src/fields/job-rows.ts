import { isProse } from '../layout/words';
import { isKnownHeading } from '../sections/headings';
import type { PlacedLine } from '../sections/split';
import { endsInLegalForm, namesRole, titleLikeness } from './likeness';
import { rowsOf, type Row } from './rows';
import { splitNames, type Segment } from './segments';

/** A `neutral` row, such as a place or "Hours: 40", can stand among those that name an entry. */
type Part = 'dates' | 'names' | 'neutral' | 'tells';

/** A row of a work history, with the part that it can play. */
export interface JobRow extends Row {
  part: Part;
  /** The segments that could be a title or an employer. */
  names: Segment[];
  /** A sentence that follows them. */
  remark?: string;
}

const MAX_NAME_LENGTH = 110;
const DATE_IN_SENTENCE = /\p{Ll} (?:in|by|of|for|en|em|im|nel) $/u;
const RUNNING_HEAD = /\b(?:page|seite|p[aá]gina) (?:\d|two|three)/i;
export const LOWER_CASE_WORD = /\s\p{Ll}{4}/u;

export const isLabelled = ({ label }: Segment): boolean => label === 'title' || label === 'company';

/** Many languages write a title in lower case, so that a long one looks like a sentence. */
function isSentence(text: string, { bold }: PlacedLine): boolean {
  if (text.length > MAX_NAME_LENGTH || /^\d[\d,.+]* \p{Ll}{3}/u.test(text)) return true;
  if (!LOWER_CASE_WORD.test(text) || (text.includes(', ') && endsInLegalForm(text))) return false;
  const [name = ''] = text.split(/, | \(/, 1);
  const opensAsName =
    name.split(' ').length <= 8 &&
    Math.abs(titleLikeness(name)) >= 2.5 &&
    !/^\S+(?:ed|ing) \p{Ll}/u.test(name);
  if (bold || (opensAsName && !isProse(name))) return isProse(name) && name.split(' ').length > 9;
  return isProse(text) || (/(?: \p{Ll}{1,20}){3}/u.test(text) && !opensAsName);
}

/** "Doubled the takings from 2019 to 2021" and "Employee of the Year 2021" only mention their dates. */
function mentionsDates({ period }: Row, names: Segment[], told: boolean): boolean {
  if (!period) return false;
  const { before, after, start, end } = period;
  const runsOn = /[\p{L}%] $/u.test(before.slice(-2));
  if (DATE_IN_SENTENCE.test(before.slice(-8))) return true;
  if (!end) return told || /^ \p{Ll}/u.test(after) || (runsOn && start.length === 4);
  const phrase =
    names.length === 1 &&
    names.every(({ text }) => / \p{Ll}{3}/u.test(text) && Math.abs(titleLikeness(text)) < 2);
  return (told && /\p{L}/u.test(before)) || (runsOn && phrase);
}

function partOf(row: Row, names: Segment[], told: boolean): Part {
  const { line, period, words, narrates, segments } = row;
  if (narrates) return 'dates';
  if (RUNNING_HEAD.test(line.text) && !period) return 'neutral';
  // "Project: Harbour wall, 2019 – 2020" dates a project.
  if (segments[0]?.label === 'detail' && !names.some(isLabelled) && (!period || /\p{L}/u.test(period.before)))
    return 'neutral';
  if (period) {
    const listsRole = period.end
      ? names.length !== 1 || names.some(({ text }) => namesRole(text) || splitNames(text).length > 1)
      : period.before === '' && names.length > 1 && names.some(({ text }) => titleLikeness(text) > 0);
    return mentionsDates(row, names, told) ||
      (line.bullet && !listsRole && !line.bold && !(period.end && /^\P{L}*$/u.test(period.before)))
      ? 'tells'
      : 'dates';
  }
  if (names.some(isLabelled) && !told) return 'names';
  const stopped =
    /\p{L}{4}[.!]$/u.test(words) &&
    !line.bold &&
    !endsInLegalForm(words) &&
    (isProse(words) || (!words.includes(',') && / \p{Ll}/u.test(words)));
  const introduces = line.text.endsWith(':') && Math.abs(titleLikeness(words)) < 2.5;
  if (told || stopped || introduces || isKnownHeading(words)) return 'tells';
  return names.length > 0 ? 'names' : line.bullet || words.length > MAX_NAME_LENGTH ? 'tells' : 'neutral';
}

function jobRowOf(row: Row): JobRow {
  const named = row.segments.filter(({ label }) => label !== 'detail');
  // A few words that follow a span of dates name the job, in whatever case they are written.
  const vouched =
    row.period?.end !== undefined && row.period.before === '' && (named[0]?.text.split(' ').length ?? 0) <= 7;
  const sentence = named.findIndex(
    (segment, column) =>
      !isLabelled(segment) && !(vouched && column === 0) && isSentence(segment.text, row.line),
  );
  const names = sentence < 0 ? named : named.slice(0, sentence);
  const told =
    sentence === 0 ||
    (sentence > 0 && !row.period && names.every(({ text }) => Math.abs(titleLikeness(text)) < 2));
  const part = partOf(row, names, told);
  if (part === 'tells') return { ...row, part, names: [], remark: row.line.text };
  const remark =
    sentence < 0
      ? undefined
      : named
          .slice(sentence)
          .map(({ text }) => text)
          .join('\n');
  return { ...row, part, names: part === 'neutral' ? [] : names, remark };
}

export const jobRowsOf = (lines: PlacedLine[]): JobRow[] => rowsOf(lines).map(jobRowOf);
