import { fold, isCapitals, trimSeparators } from '../layout/words';
import { namesRole, titleLikeness } from './likeness';
import { couldBeTown } from './places';
import type { Row } from './rows';
import { splitNames } from './segments';
import { phraseKey } from './vocabulary/lexicon';
import { degreeLettersIn, namesDegree, namesSchool, namesSubject, SCHOOLING } from './vocabulary/studies';

/** A name that is not plainly a degree or a school. */
interface Unknown {
  text: string;
  /** Above zero, it is the school if nothing else is. */
  asSchool: number;
  townlike: boolean;
}

/** What one row says of a course of study. */
export interface Facts {
  degree?: string;
  field?: string;
  institution?: string;
  /** `Present` for studies that go on. */
  ended?: string;
  gpa?: string;
  unknown: Unknown[];
  /** It has marks, honours or the like, and names nothing. */
  remarks: boolean;
}

const GPA =
  /\b(?:C?GPA|score):? ?(\d{1,2}[.,]\d{1,2}(?: ?\/ ?\d{1,2}(?:\.\d{1,2})?)?)|(\d\.\d{1,2}(?:\/\d\.\d{1,2})?) GPA/i;
const REMARK =
  /[:@%]|\bc?gpa\b|cum laude|honou?rs|dean['’]s|distinction|merit\b|first class|minor\b|course|thesis|expected|graduat|mention|\bnote\b|\bvoto\b|conclu|cursando|completo|\d{3}|^\d/;
const MAJOR = /^major(?: in|:) ([^;]+)/i;
const SCHOOL_LEAVING =
  /^(?:high|secondary|senior) (?:secondary )?school (?:diploma|certificate|graduate|equivalen|leaving)|^college (?:diploma|certificate)/i;
const LEAD_IN =
  /^(?:I )?(?:completed|passed|pursuing|studied|earned|obtained|graduated with|attended)(?: an?| my)? /i;
const AT_SCHOOL =
  / (?:at|from|an der|am|à l['’a]|presso(?: l['’a]| il)?|pela|pelo|por la|en (?:la|el)) ?(?:the )?(?=\p{Lu})/u;

export const gpaIn = (text: string): string | undefined => GPA.exec(text)?.slice(1).join('');

export const opensWithDegree = (text: string, words: number): boolean =>
  namesDegree(text.split(/\s/, words).join(' '));

function splitDegree(text: string): Pick<Facts, 'degree' | 'field'> {
  const link = / (?:in|en|em) |: /.exec(text);
  const letters = degreeLettersIn(text);
  const end = link?.index ?? (letters?.index === 0 ? letters[0].length : text.length);
  const field = trimSeparators(text.slice(end + (link?.[0].length ?? 0)).replace(/^ \(hons\)/i, ''));
  return { degree: text.slice(0, end), field: field.replace(/^\(([^()]*)\)$/, '$1') || undefined };
}

const isDegree = (name: string): boolean =>
  SCHOOL_LEAVING.test(name) ||
  SCHOOLING.has(phraseKey(name)) ||
  (namesSchool(name) ? opensWithDegree(name, 1) : namesDegree(name));

/** "University of Texas at Austin" is one name, and "Diploma at Leeds College" two. */
function splitAtSchool(name: string): { text: string; school?: boolean }[] {
  const text = name.replace(LEAD_IN, '').replace(/ (?:in|en|em|nel)(?: the year)?$/, '');
  const link = AT_SCHOOL.exec(text);
  if (link) {
    const [course, school] = [text.slice(0, link.index), text.slice(link.index + link[0].length)];
    if (isDegree(course) || (!namesSchool(course) && (link[0].includes('from') || namesSchool(school))))
      return [{ text: course }, { text: school, school: true }];
  }
  const [, outer = '', aside = ''] = /^(.{2,100}) \(([^()]{3,80})\)$/.exec(text) ?? [];
  const apart = (isDegree(outer) && namesSchool(aside)) || (namesSchool(outer) && opensWithDegree(aside, 2));
  return apart ? [{ text: outer }, { text: aside }] : [{ text }];
}

function unknownOf(text: string, row: Row, afterComma: boolean, opensRow: boolean): Unknown {
  const subject = namesSubject(text);
  const acronym = /\b\p{Lu}{2,6}\b|(?:\p{Lu}\.){2}/u.test(text) && !(isCapitals(text) && text.length > 8);
  const asSchool =
    1 +
    1.5 * Number(acronym) +
    1.5 * Number(titleLikeness(text) <= -2.5) +
    Number(/\p{Ll}\p{Lu}/u.test(text)) +
    0.5 * Number(opensRow) +
    0.5 * Number(row.place !== undefined) -
    0.4 * Number(afterComma) -
    1.6 * Number(subject) -
    2 * Number(namesRole(text)) -
    1.2 * Number(/ \p{Ll}{4}|^\p{Ll}/u.test(text));
  return { text, asSchool, townlike: !subject && !opensRow && couldBeTown(text) };
}

export function factsOf(row: Row): Facts {
  const { line, period, segments } = row;
  const facts: Facts = {
    ended: period?.end ?? period?.start,
    gpa: gpaIn(line.text),
    unknown: [],
    remarks: false,
  };
  for (const [column, { text, label, doubtful }] of segments.entries()) {
    const names = splitNames(text).flatMap(splitAtSchool);
    for (const [index, { text: name, school }] of names.entries()) {
      const given = index === 0 ? label : undefined;
      const major = given === 'field' ? name : MAJOR.exec(name)?.[1];
      const follows = facts.institution !== undefined && names[index - 1]?.text === facts.institution;
      if (major) facts.field ??= major;
      else if (given === 'school' || given === 'company' || school) facts.institution ??= name;
      else if (
        given === 'degree' ||
        given === 'title' ||
        (isDegree(name) && !/^(?=[^:]*:)[^:]*(?:gpa|grade|note)/i.test(name))
      )
        Object.assign(facts, facts.degree ? {} : splitDegree(name));
      else if (namesSchool(name) && !facts.institution && given !== 'detail') facts.institution = name;
      else if (label === 'detail' || REMARK.test(fold(name))) facts.remarks = true;
      // What follows a school's name is its campus, its town or its university.
      else if (follows && !namesSubject(name)) facts.institution += `, ${name}`;
      else
        facts.unknown.push({
          ...unknownOf(name, row, index > 0, column + index === 0),
          ...(doubtful && { asSchool: 0.1, townlike: true }),
        });
    }
  }
  facts.remarks &&= !facts.degree && !facts.institution && facts.unknown.length === 0;
  return facts;
}
