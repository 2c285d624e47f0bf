import { isProse, splitOutsideBrackets, trimSeparators } from '../layout/words';
import { isLegalForm, namesOrganisation, namesRole, titleLikeness } from './likeness';
import { couldBeTown, isStateCode, isStreet, nameBeforeTown, splitPlace } from './places';
import { isTerms, labelOf, type Label } from './vocabulary/labels';
import { namesDegree, namesSubject } from './vocabulary/studies';

/** A stretch of a line between separators, which may name a title, an employer, a degree or a school. */
export interface Segment {
  text: string;
  /** What a label says it is. */
  label?: Label;
  /** A word such as "at" led up to it. */
  afterAt?: boolean;
  /** A place followed it. */
  placed?: boolean;
  /** It may be a town; see `Placed`. */
  doubtful?: boolean;
}

const SEPARATOR =
  /\t|[|•·◦▪—｜∙⋅●♦◆]| [-–~] |(?<=\p{L}{2})[-–] (?!UND |ODER |EN )(?=\p{Lu})| [-–](?=\p{Lu})| \/\/ |; |(?<=\p{Ll}{5}|\p{Ll} \p{Lu}{3,5})\. (?=\p{Lu})/gu;
const LINK = /^(?:https?:|www\.)|^[\w.-]{1,60}\.\w{2,6}\/|\S@\S/i;
const LABELLED = /^((?:[^:(]|\([^:()]{0,30}\)){1,70}?) ?:[-–]?(?: |$|(?=\p{Lu}|\p{Lo}))(.*)$/u;
const BEFORE_LABEL = / (?=(\p{Lu}\p{L}{2,14}(?: [Tt]itle)?) ?: )/gu;
const AT_EMPLOYER =
  /^(.{1,80}?),? (at|AT|@|chez|bei|bij|presso|hos|with|for|en|na|no|em|\/) (?:the |la |el |der |il )?([\p{Lu}\d].*|\p{Ll}\p{Lu}.*|(?<=(?:presso|chez|@) ).+)$/u;
const BETWEEN_IDEOGRAPHS = /(?<=\p{Script=Han}) (?=\p{Script=Han})/gu;
const SURELY_AT = new Set(['at', 'AT', '@', 'chez', 'bei', 'bij', 'presso', 'hos']);

export const splitSegments = (text: string): string[] => splitOutsideBrackets(text, SEPARATOR);

/** The comma-separated names in a segment. "Acme, Inc." is one. */
export function splitNames(segment: string): string[] {
  const names: string[] = [];
  for (const part of splitOutsideBrackets(segment, /, |、/g)) {
    names.push(
      (isLegalForm(part) || /^(?:DDS|DMD|DVM|CPA|Esq)\.?$/.test(part)) && names.length > 0
        ? `${names.pop()}, ${part}`
        : part,
    );
  }
  return names;
}

/** "Técnico en Logística" gives a subject, and "Engineer for Payments" a team. */
function leadsToEmployer(role: string, word: string, rest: string): boolean {
  const [name = ''] = rest.split(', ', 1);
  if (/ \p{Ll}{4}/u.test(name)) return false;
  if (word === 'for') return / \p{Ll}+$/u.test(role);
  return (
    word === 'with' ||
    (!namesSubject(name) && !/^(?:t[eé]cnic|especialista|expert|ingenier|licenciad)/i.test(role))
  );
}

/** "Welder at Acme". A slash also joins two roles, and "en" or "for" can introduce a subject. */
function splitAtEmployer(text: string): Segment[] {
  const [, role = '', word = '', employer = ''] = AT_EMPLOYER.exec(text) ?? [];
  if (!word || isProse(employer) || /\([^)]*$/.test(role)) return [{ text }];
  if (word === '/') {
    const bothRoles = namesRole(role) && namesRole(employer.split(' / ', 1)[0] ?? '');
    return bothRoles ? [{ text }] : [{ text: role }, ...splitAtEmployer(employer)];
  }
  const sure = SURELY_AT.has(word)
    ? titleLikeness(role.split(', ').at(-1) ?? '') > -2
    : namesRole(role) && (namesOrganisation(employer) || leadsToEmployer(role, word, employer));
  return sure ? [{ text: role }, { text: employer, afterAt: true }] : [{ text }];
}

function splitAtLabel(text: string): Segment[] {
  const [, name, value = ''] = LABELLED.exec(text) ?? [];
  if (name === undefined) return splitAtEmployer(text);
  const label = labelOf(name);
  if (label) return [{ text: value, label }];
  // "Welder: Acme" and "Acme: Welder" name both.
  const names =
    value &&
    !isProse(value) &&
    (Math.abs(titleLikeness(name)) >= 2 ||
      titleLikeness(value) >= 3 ||
      namesDegree(value.split(' ', 1).join('')));
  return names && !/^(?:supervisor|manager|referee)|contact|report(?:s|ed|ing) to/i.test(name)
    ? [{ text: name }, { text: value }]
    : [{ text, label: 'detail' }];
}

function withoutTerms(text: string): string {
  const plain = text
    .replace(/ ?\(([^()]{1,40})\)/g, (aside, words: string) =>
      words.split(/, ?/).every(isTerms) ? '' : aside,
    )
    .replace(/(?<=\p{Ll}{5}|\)|, \p{Lu}\p{L}{3,}|\/[A-Z]{2})\.$/u, '');
  return plain.includes(',')
    ? plain
        .split(', ')
        .filter((part) => !isTerms(part))
        .join(', ')
    : plain;
}

function withoutPlace(segment: Segment, column: number): { segments: Segment[]; place?: string } {
  if (segment.label === 'place') return { segments: [], place: segment.text };
  if (segment.label === 'detail') return { segments: [segment] };
  const text = withoutTerms(segment.text);
  const [, name, aside] = /^(.{2,100}) \(([^()]{4,40})\)$/.exec(text) ?? [];
  const inBrackets = name && aside && splitPlace(aside).rest === '';
  const { rest, place, doubtful } = inBrackets
    ? { rest: name, place: aside, doubtful: undefined }
    : splitPlace(text);
  const segments = [{ ...segment, text: trimSeparators(rest), placed: place !== undefined }];
  const perhaps = doubtful ?? (column === 0 && rest === '' ? nameBeforeTown(place ?? '') : undefined);
  return { segments: perhaps ? [...segments, { text: perhaps, doubtful: true }] : segments, place };
}

const isName = ({ text, label }: Segment): boolean =>
  label !== 'dates' &&
  /\p{L}/u.test(text) &&
  !LINK.test(text) &&
  !isTerms(text) &&
  !isStreet(text) &&
  labelOf(text) !== 'dates';

/** What words name, once their links, terms and place are taken out. */
export function segmentsOf(text: string): { segments: Segment[]; place?: string } {
  const parts: string[] = [];
  const spaced = text.includes(':')
    ? text.replace(BEFORE_LABEL, (space, name: string, at: number) =>
        labelOf(name) && (text[at - 1] === ',' || text.lastIndexOf(':', at) > 0) ? '\t' : space,
      )
    : text;
  for (const part of splitSegments(spaced.replace(BETWEEN_IDEOGRAPHS, '\t'))) {
    // "Osasco – SP" is one place.
    const town = isStateCode(part) && couldBeTown(parts.at(-1)?.split(', ').at(-1) ?? '');
    parts.push(town ? `${parts.pop()}, ${part}` : part);
  }
  const pieces = parts.flatMap(splitAtLabel).map(withoutPlace);
  return {
    segments: pieces.flatMap(({ segments }) => segments).filter(isName),
    place: pieces.find(({ place }) => place)?.place,
  };
}
