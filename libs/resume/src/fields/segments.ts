import { splitOutsideBrackets, trimSeparators } from '../layout/words';
import { findPeriod } from './dates';
import { splitPlace } from './places';
import { isLegalForm, namesOrganisation, namesRole } from './vocabulary';

const SEPARATOR = /\t|[|•·◦▪—]| [-–@] |(?<=\p{Ll}{5})\. (?=\p{Lu})/gu;
const LINK = /^(?:https?:|www\.)|^[\w.-]{1,60}\.\w{2,6}\//i;
const FILLER =
  /^\(?(?:dates?|period|duration|from|since|expected|graduated|class of|日期|(?:full|part)[ -]time|contract|permanent|temporary|\d{1,2} (?:years?|yrs?|months?|mos?)(?: \d{1,2} (?:months?|mos?))?)\)?$/i;
const LABEL =
  /^(?:job title|title|position|role|company|employer|organi[sz]ation|location|degree|institution):\s/i;

export const splitSegments = (text: string): string[] => splitOutsideBrackets(text, SEPARATOR);

/** The comma-separated names in a segment. "Acme, Inc." is one. */
export function splitNames(segment: string): string[] {
  const names: string[] = [];
  for (const part of splitOutsideBrackets(segment, /, /g)) {
    names.push(isLegalForm(part) && names.length > 0 ? `${names.pop()}, ${part}` : part);
  }
  return names;
}

function withoutPeriod(text: string): string[] {
  const period = findPeriod(text);
  if (!period) return [text];
  const bracketed = /[([][^()[\]]{0,12}$/.exec(period.before.slice(-13));
  if (!bracketed) return [period.before, period.after];
  return [period.before.slice(0, -bracketed[0].length), period.after.replace(/^[^()[\]]{0,30}[)\]]/, '')];
}

/** "Welder at Acme". A slash also joins two roles, and "en" or "na" can introduce a subject. */
function splitAtEmployer(segment: string): string[] {
  const [, role = '', word = '', employer = ''] =
    /^([^(]{1,80}?) (at|chez|bei|presso|en|na|\/) (\p{Lu}.*)$/u.exec(segment) ?? [];
  const sure =
    word === '/' ? !namesRole(employer) : !['en', 'na'].includes(word) || namesOrganisation(employer);
  return namesRole(role) && sure ? [role, employer] : [segment];
}

/** What a line at the head of an entry names, once its dates, links and place are taken out. */
export function segmentsOf(text: string): { segments: string[]; place?: string } {
  const pieces = withoutPeriod(text)
    .flatMap(splitSegments)
    .flatMap(splitAtEmployer)
    .map((segment) => splitPlace(segment.replace(LABEL, '')));
  return {
    segments: pieces
      .map(({ rest }) => trimSeparators(rest))
      .filter((rest) => /\p{L}/u.test(rest) && !LINK.test(rest) && !FILLER.test(rest)),
    place: pieces.find(({ place }) => place)?.place,
  };
}
