import type { EducationEntry } from '@muster/contracts';
import { fold, isProse, trimSeparators } from '../layout/words';
import { linesAbout, linesIn, type PlacedLine, type Section } from '../sections/split';
import { rowsOf, type Row } from './rows';
import { spanOfLines } from './spans';
import { factsOf, gpaIn, opensWithDegree, type Facts } from './study-facts';
import { namesDegree, namesSchool } from './vocabulary/studies';

interface Study extends Facts {
  achievements: string[];
  lines: PlacedLine[];
}

/** Without a degree beside it, a lesser name may itself be the degree. */
const PLAINLY_A_SCHOOL = 2;
const CREDENTIAL = /^(?:certified|licensed)\b|\blicen[sc]e$/i;
const LISTS_DETAILS =
  /^[^:]{0,25}(?:course(?:s|work)|modules|subjects|thesis|dissertation|activities|honou?rs|awards|advis[eo]r|supervisor|schwerpunkt|arbeit|tesi|memoire)[^:]{0,15}:/;

function isDetail({ line: { text, bullet, bold }, period, words, segments, place }: Row): boolean {
  if (text.length > 250 || LISTS_DETAILS.test(fold(text.slice(0, 60)))) return true;
  if (CREDENTIAL.test(words) && !namesSchool(words)) return true;
  if (opensWithDegree(words, 3) || segments.some(({ label }) => label === 'school' || label === 'degree'))
    return false;
  const school = segments.some(({ text }) =>
    text.split(', ').some((name) => namesSchool(name) && !isProse(name)),
  );
  if (school || (period && /^\P{L}*$/u.test(period.before) && !bullet)) return false;
  if (period && namesDegree(words) && namesSchool(words)) return false;
  return isProse(words) || (bullet && !period?.end && !(bold && (place ?? period)));
}

function startsAnother(study: Study, facts: Facts, row: Row): boolean {
  const [first] = study.lines;
  const dated = study.ended !== undefined && facts.ended !== undefined && !facts.remarks;
  if (facts.degree && study.degree) return true;
  // A faculty can stand beneath its university.
  if (facts.institution && study.institution)
    return Boolean(study.degree ?? study.unknown[0] ?? dated) || row.line.bold === first?.bold;
  const names = [study.degree, study.institution, ...study.unknown].filter(Boolean).length;
  if (dated) return names > 0;
  if (names < 2 || study.ended === undefined) return false;
  // A first row that nothing identified has named whatever is missing.
  const openedByName =
    first !== undefined && study.unknown[0] !== undefined && first.text.startsWith(study.unknown[0].text);
  if (facts.degree ?? facts.institution)
    return (
      Boolean(study.degree && study.institution) ||
      (openedByName && study.lines.length > 1) ||
      (row.line.bold && first?.bold === true && study.lines.length > 1)
    );
  return (
    facts.unknown.length > 0 &&
    row.line.bold === first?.bold &&
    Math.abs(row.line.size - first.size) < 0.3 &&
    first.text.search(/\d{4}/) !== 0
  );
}

/** With no word for a school among them, the likeliest of the other names is the school. */
function entryOf({
  degree,
  field,
  institution,
  ended,
  gpa,
  unknown,
  achievements,
  lines,
}: Study): EducationEntry {
  const [likeliest] = unknown.toSorted((a, b) => b.asSchool - a.asSchool);
  const guessed =
    !institution &&
    likeliest &&
    likeliest.asSchool > 0 &&
    (degree ?? (ended && likeliest.asSchool >= PLAINLY_A_SCHOOL))
      ? likeliest
      : undefined;
  const other = unknown.find((name) => name !== guessed && !name.townlike)?.text;
  return {
    degree,
    field: field ?? other,
    institution: institution ?? guessed?.text,
    graduationDate: ended === 'Present' ? undefined : ended,
    gpa,
    achievements,
    source: spanOfLines(lines),
  };
}

/** Degrees that are listed beneath one school were all taken there. */
function withSchoolsShared(studies: Study[]): Study[] {
  let banner: string | undefined;
  return studies.map((study) => {
    const { institution, degree, unknown, lines } = study;
    if (
      banner &&
      degree &&
      !institution &&
      unknown.every(({ asSchool }) => asSchool <= 0) &&
      !/certificat|course/i.test(degree)
    )
      return { ...study, institution: banner };
    banner = degree && !lines[0]?.text.includes(degree) ? institution : undefined;
    return study;
  });
}

function entriesOf(lines: PlacedLine[]): EducationEntry[] {
  const studies: Study[] = [];
  for (const row of rowsOf(lines)) {
    const study = studies.at(-1);
    if (isDetail(row)) {
      study?.achievements.push(trimSeparators(row.line.text));
      study?.lines.push(row.line);
      if (study) study.gpa ??= gpaIn(row.line.text);
      continue;
    }
    const facts = factsOf(row);
    if (!study || startsAnother(study, facts, row)) {
      studies.push({ ...facts, achievements: [], lines: [row.line] });
      continue;
    }
    for (const key of ['degree', 'field', 'institution', 'ended', 'gpa'] as const) study[key] ??= facts[key];
    study.unknown = [...study.unknown, ...facts.unknown].slice(0, 4);
    study.lines.push(row.line);
  }
  return withSchoolsShared(studies)
    .map(entryOf)
    .filter(({ degree, institution }) => degree ?? institution);
}

export function readEducation(sections: Section[]): EducationEntry[] {
  const listed = [
    ...sections.filter(({ kind }) => kind === 'education').map(({ lines }) => lines),
    ...linesAbout(
      sections.filter(({ kind }) => kind !== 'education' && kind !== 'experience'),
      'education',
    ).map((line) => [line]),
  ].flatMap(entriesOf);
  if (listed.length > 0) return listed;
  const unlabelled = linesIn(
    sections,
    'top',
    'contact',
    'summary',
    'skills',
    'other',
    'unknown',
    'certifications',
    'experience',
  ).filter(
    ({ text }) => !isProse(text) && (opensWithDegree(text.replace(/^\P{L}+/u, ''), 3) || namesSchool(text)),
  );
  return entriesOf(unlabelled).filter(({ degree, institution = '' }) => degree && namesSchool(institution));
}
