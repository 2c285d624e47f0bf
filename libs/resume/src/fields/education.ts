import type { EducationEntry } from '@muster/contracts';
import type { Line } from '../layout/line';
import { isProse, trimSeparators } from '../layout/words';
import { linesAbout, linesIn, type Section } from '../sections/split';
import { findPeriod } from './dates';
import { segmentsOf, splitNames } from './segments';
import { degreeLettersIn, namesDegree, namesSchool } from './vocabulary';

/** What one line says. `unknown` holds names that are not plainly a degree or a school. */
interface Facts {
  degree?: string;
  field?: string;
  institution?: string;
  graduationDate?: string;
  gpa?: string;
  unknown: string[];
}

const GPA =
  /\b(?:C?GPA|score):? ?(\d{1,2}[.,]\d{1,2}(?: ?\/ ?\d{1,2}(?:\.\d{1,2})?)?)|(\d\.\d{1,2}(?:\/\d\.\d{1,2})?) GPA/i;
const REMARK = /:|\bGPA\b|cum laude|honou?rs|dean['’]s|distinction|minor|course|thesis|expected|graduated/i;
const SCHOOL_LEAVING = /^(?:high|secondary) school (?:diploma|certificate|graduate)/i;

function splitDegree(text: string): Pick<Facts, 'degree' | 'field'> {
  const link = / (?:in|en|em) |: /.exec(text);
  const letters = degreeLettersIn(text);
  const end = link?.index ?? (letters?.index === 0 ? letters[0].length : text.length);
  const field = trimSeparators(text.slice(end + (link?.[0].length ?? 0)).replace(/^ \(hons\)/i, ''));
  return { degree: text.slice(0, end), field: field || undefined };
}

function factsOf(text: string): Facts {
  const period = findPeriod(text);
  const [, gpa, leadingGpa] = GPA.exec(text) ?? [];
  const date = period?.end === 'Present' ? undefined : (period?.end ?? period?.start);
  const facts: Facts = { graduationDate: date, gpa: gpa ?? leadingGpa, unknown: [] };

  for (const segment of segmentsOf(text).segments) {
    let afterSchool = false;
    for (const name of splitNames(segment)) {
      const isDegree =
        SCHOOL_LEAVING.test(name) ||
        (namesDegree(name) && (!namesSchool(name) || namesDegree(name.split(' ', 1)[0] ?? '')));
      if (isDegree && !facts.degree) Object.assign(facts, splitDegree(name));
      else if (namesSchool(name) && !facts.institution) facts.institution = name;
      else if (!REMARK.test(name) && !afterSchool && !isDegree) facts.unknown.push(name);
      afterSchool ||= name === facts.institution;
    }
  }
  return facts;
}

const isDetail = ({ text, bullet }: Line): boolean =>
  text.length > 200 ||
  /^[^:]{0,25}(?:course|modules|thesis|activities|honou?rs|awards)[^:]{0,15}:/i.test(text) ||
  ((bullet || isProse(text)) &&
    !namesDegree(text.split(' ', 3).join(' ')) &&
    !(namesSchool(text) && !isProse(text)));

type Draft = Facts & { achievements: string[]; named: string[] };

/** A name that is not plainly anything is the subject when it follows the degree on its line, or else the school. */
function finish({ unknown, named, ...entry }: Draft): EducationEntry {
  const spare = [...named];
  const institution =
    entry.institution ??
    (entry.degree
      ? (spare.shift() ??
        (entry.field || unknown.length > 1 || / of /.test(entry.degree) ? unknown.pop() : undefined))
      : undefined);
  return { ...entry, institution, field: entry.field ?? unknown[0] ?? (entry.degree ? undefined : spare[0]) };
}

function entriesOf(lines: Line[]): EducationEntry[] {
  const drafts: Draft[] = [];
  for (const line of lines) {
    let draft = drafts.at(-1);
    if (isDetail(line)) {
      draft?.achievements.push(line.text);
      if (draft) draft.gpa ??= GPA.exec(line.text)?.[1];
      continue;
    }
    const facts = factsOf(line.text);
    const names = facts.degree ?? facts.institution ?? facts.unknown[0];
    const full = draft?.degree && (draft.institution ?? draft.named[0]) && draft.graduationDate;
    const repeats =
      (facts.degree && draft?.degree) ||
      (facts.institution && draft?.institution) ||
      (full && (facts.graduationDate ? !facts.gpa && !REMARK.test(line.text) : names));
    if (!draft || repeats) {
      draft = { unknown: [], named: [], achievements: [] };
      drafts.push(draft);
    }
    draft.degree ??= facts.degree;
    draft.field ??= facts.field;
    draft.institution ??= facts.institution;
    draft.graduationDate ??= facts.graduationDate;
    draft.gpa ??= facts.gpa;
    (facts.degree ? draft.unknown : draft.named).push(...facts.unknown);
  }
  return drafts.map(finish).filter(({ degree, institution }) => degree ?? institution);
}

export function readEducation(sections: Section[]): EducationEntry[] {
  const listed = entriesOf(linesAbout(sections, 'education'));
  if (listed.length > 0) return listed;
  const unlabelled = linesIn(sections, 'top', 'other', 'certifications').filter(
    ({ text }) => !isProse(text) && (namesDegree(text) || namesSchool(text)),
  );
  return entriesOf(unlabelled).filter(({ degree, institution = '' }) => degree && namesSchool(institution));
}
