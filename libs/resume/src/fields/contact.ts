import { EMAIL_PATTERN } from '@muster/contracts/plain';
import { isPossiblePhoneNumber } from 'libphonenumber-js';
import { linesIn, type Section } from '../sections/split';
import { findPeriod } from './dates';
import { linesEchoing, readName, type Name } from './name';
import { splitPlace } from './places';
import { splitSegments } from './segments';
import { firstIn, type Found } from './spans';

const PHONE_SHAPE = /(?<![\p{L}\d/#.-])\(?\+?\d[\d ().–/-]{5,22}\d(?![\p{L}\d@])/gu;
const PHONE_LABEL = /(?:phone|tel|mobile?|cell|m[oó]vil|handy|电话)[^\d]{0,12}$/i;
const OTHER_NUMBER_LABEL =
  /(?:fax|licen[sc]e|registration|npi|\bid|isbn|birth|born|passport)[^\d|•·\t]{0,12}$/i;
const ADDRESS_LABEL =
  /^(?:address|location|adresse|anschrift|direcci[oó]n|endere[cç]o|indirizzo|地址) ?:\s?/i;
/** How far down a resume without headings its contact details are sought. */
const TOP_LINES = 25;

function emailIn(text: string): string | undefined {
  if (!text.includes('@')) return undefined;
  return text
    .split(/[\s|•·,;:<>()[\]]/)
    .filter((word) => word.length <= 254)
    .map((word) => word.replace(/\.$/, ''))
    .find((word) => EMAIL_PATTERN.test(word));
}

function phoneIn(text: string): string | undefined {
  for (const { 0: shape, index } of text.matchAll(PHONE_SHAPE)) {
    // A postcode may stand just before the number, and a second number just after.
    const number = (shape.split(/ [/–] (?=[\d(+][^/]{9})/, 1)[0] ?? '').replace(
      /^\d{5} (?=\(|\d{3}[-.])/,
      '',
    );
    const label = text.slice(Math.max(index - 24, 0), index);
    const digits = number.replace(/\D/g, '').length;
    const period = findPeriod(number);
    if (OTHER_NUMBER_LABEL.test(label) || (period && !/\d/.test(period.before + period.after))) continue;
    if (digits < 7 || digits > 15) continue;
    if (/^\(?\+/.test(number) || PHONE_LABEL.test(label) || /^\d{3}-\d{4}$/.test(number)) return number;
    // Without a country code, the lengths of these countries' numbers stand for most others.
    if (
      (['US', 'GB', 'ES', 'BR'] as const).some(
        (country) => digits >= 9 && isPossiblePhoneNumber(number, country),
      )
    )
      return number;
  }
  return undefined;
}

function locationIn(text: string): string | undefined {
  if (text.length > 200) return undefined;
  for (const segment of splitSegments(text.replace(':\t', ': '))) {
    const address = segment.replace(ADDRESS_LABEL, '');
    const { place, rest } = splitPlace(address);
    if (place?.includes(',') && (rest === '' || /\d/.test(rest))) return place;
    if (address !== segment && address) return address;
  }
  return undefined;
}

export interface Contact {
  name?: Name;
  email?: Found;
  phone?: Found;
  location?: Found;
}

export function readContact(sections: Section[]): Contact {
  const top = sections
    .filter(({ kind }) => kind === 'top' || kind === 'contact')
    .flatMap(({ lines }) => lines.slice(0, TOP_LINES))
    .slice(0, 4 * TOP_LINES);
  // Referees' details are not the candidate's.
  const rest = linesIn(
    sections,
    'top',
    'contact',
    'summary',
    'skills',
    'certifications',
    'education',
    'other',
  );
  const email = firstIn([...top, ...rest], emailIn);
  const besideEmail = rest
    .flatMap((line, index) =>
      email && line.text.includes(email.value) ? rest.slice(Math.max(index - 2, 0), index + 3) : [],
    )
    .slice(0, TOP_LINES);
  const lines = [...new Set([...top, ...besideEmail])];
  const location = firstIn(
    lines.filter(({ text }) => !findPeriod(text)?.end),
    locationIn,
  );
  const echoes = linesEchoing(email?.value ?? '', rest).slice(0, 1);
  return {
    name: readName([...lines, ...echoes], email?.value),
    email,
    phone: firstIn(lines, phoneIn),
    location,
  };
}
