import type { EducationEntry } from '@muster/contracts';
import { isProse, trimSeparators } from '../layout/words';
import { linesAbout, linesIn, type PlacedLine, type Section } from '../sections/split';
import { findPeriod } from './dates';
import { segmentsOf, splitNames } from './segments';
import { spanOfLines } from './spans';
import { degreeLettersIn, namesDegree, namesSchool } from './vocabulary';

/** What one line, or one entry so far, says. */
interface Facts {
  degree?: string;
  field?: string;
  institution?: string;
  /** `Present` for studies that go on. */
  ended?: string;
  gpa?: string;
  /** Names that are not plainly a degree or a school: those on the degree's line, and those on others. */
  besideDegree: string[];
  apart: string[];
  achievements: string[];
  lines: PlacedLine[];
}

const GPA =
  /\b(?:C?GPA|score):? ?(\d{1,2}[.,]\d{1,2}(?: ?\/ ?\d{1,2}(?:\.\d{1,2})?)?)|(\d\.\d{1,2}(?:\/\d\.\d{1,2})?) GPA/i;
const REMARK =
  /[:@]|\bGPA\b|cum laude|honou?rs|dean['’]s|distinction|minor|course|thesis|expected|graduat|\d{3}/i;
const LISTS_DETAILS = /^[^:]{0,25}(?:course|modules|thesis|activities|honou?rs|awards)[^:]{0,15}:/i;
const MAJOR = /^major(?: in|:) ([^;]+)/i;
const SCHOOL_LEAVING = /^(?:high|secondary) school (?:diploma|certificate|graduate)/i;

function splitDegree(text: string): Pick<Facts, 'degree' | 'field'> {
  const link = / (?:in|en|em) |: /.exec(text);
  const letters = degreeLettersIn(text);
  const end = link?.index ?? (letters?.index === 0 ? letters[0].length : text.length);
  const field = trimSeparators(text.slice(end + (link?.[0].length ?? 0)).replace(/^ \(hons\)/i, ''));
  return { degree: text.slice(0, end), field: field || undefined };
}

const opensWithDegree = (text: string, words: number): boolean =>
  namesDegree(text.split(' ', words).join(' '));

const isDegree = (name: string): boolean =>
  SCHOOL_LEAVING.test(name) || (namesSchool(name) ? opensWithDegree(name, 1) : namesDegree(name));

/** "University of Texas at Austin" is one name, and "Diploma at Leeds College" two. */
const namesOf = (segment: string): string[] =>
  splitNames(segment).flatMap((name) => (isDegree(name) ? name.split(/ (?:at|from) /) : [name]));

function factsOf(text: string): Facts {
  const period = findPeriod(text);
  const [, gpa, leadingGpa] = GPA.exec(text) ?? [];
  const facts: Facts = {
    ended: period?.end ?? period?.start,
    gpa: gpa ?? leadingGpa,
    besideDegree: [],
    apart: [],
    achievements: [],
    lines: [],
  };
  const unknown: string[] = [];

  for (const names of segmentsOf(text).segments.map(namesOf)) {
    for (const [index, name] of names.entries()) {
      const [, major] = MAJOR.exec(name) ?? [];
      if (major) facts.field ??= major;
      else if (isDegree(name)) Object.assign(facts, facts.degree ? {} : splitDegree(name));
      else if (namesSchool(name) && !facts.institution) facts.institution = name;
      else if (REMARK.test(name)) continue;
      // What follows a school's name is its campus or town.
      else if (facts.institution && names[index - 1] === facts.institution) facts.institution += `, ${name}`;
      else unknown.push(name);
    }
  }
  return { ...facts, [facts.degree ? 'besideDegree' : 'apart']: unknown };
}

function isDetail({ text, bullet }: PlacedLine): boolean {
  if (text.length > 200 || LISTS_DETAILS.test(text)) return true;
  if (opensWithDegree(text, 3)) return false;
  return isProse(text) || (bullet && !namesSchool(text));
}

function startsAnother(entry: Facts, line: Facts, text: string): boolean {
  if ((line.degree && entry.degree) || (line.institution && entry.institution)) return true;
  const named = [entry.degree, entry.institution, ...entry.apart].filter(Boolean).length >= 2;
  const names = line.degree ?? line.institution ?? line.apart[0];
  return (
    named &&
    entry.ended !== undefined &&
    (names !== undefined || (line.ended !== undefined && !REMARK.test(text)))
  );
}

/** An unknown name is the school when it has a line of its own, or when the subject is already given. */
function entryOf({
  degree,
  field,
  institution,
  ended,
  gpa,
  besideDegree,
  apart,
  achievements,
  lines,
}: Facts): EducationEntry {
  const subjectGiven = field !== undefined || besideDegree.length > 1;
  const school = institution ?? (degree && (apart[0] ?? (subjectGiven ? besideDegree.at(-1) : undefined)));
  return {
    degree,
    field: field ?? (degree ? besideDegree : apart).find((name) => name !== school),
    institution: school,
    graduationDate: ended === 'Present' ? undefined : ended,
    gpa,
    achievements,
    source: spanOfLines(lines),
  };
}

function entriesOf(lines: PlacedLine[]): EducationEntry[] {
  const entries: Facts[] = [];
  for (const line of lines) {
    const entry = entries.at(-1);
    if (isDetail(line)) {
      entry?.achievements.push(line.text);
      entry?.lines.push(line);
      if (entry) entry.gpa ??= GPA.exec(line.text)?.[1];
      continue;
    }
    const facts = factsOf(line.text);
    if (!entry || startsAnother(entry, facts, line.text)) {
      entries.push({ ...facts, lines: [line] });
      continue;
    }
    for (const key of ['degree', 'field', 'institution', 'ended', 'gpa'] as const) entry[key] ??= facts[key];
    entry.lines.push(line);
    entry.besideDegree.push(...facts.besideDegree);
    entry.apart = [...entry.apart, ...facts.apart].slice(0, 3);
  }
  return entries.map(entryOf).filter(({ degree, institution }) => degree ?? institution);
}

export function readEducation(sections: Section[]): EducationEntry[] {
  const listed = entriesOf(linesAbout(sections, 'education'));
  if (listed.length > 0) return listed;
  const unlabelled = linesIn(sections, 'top', 'other', 'certifications').filter(
    ({ text }) => !isProse(text) && (namesDegree(text) || namesSchool(text)),
  );
  return entriesOf(unlabelled).filter(({ degree, institution = '' }) => degree && namesSchool(institution));
}
