import { EMAIL_PATTERN } from '@muster/contracts/plain';
import { fold, trimSeparators } from '../layout/words';
import { linesIn, type PlacedLine, type Section } from '../sections/split';
import { findPeriod } from './dates';
import { readName, type Name } from './name';
import { phoneIn } from './phone';
import { couldBeTown, isStreet, splitPlace } from './places';
import { splitSegments } from './segments';
import { firstIn, spanIn, type Found } from './spans';

export interface Contact {
  name?: Name;
  email?: Found;
  phone?: Found;
  location?: Found;
}

const ADDRESS_LABEL =
  /^(?:address|location|home|city|adresse|anschrift|wohnort|direcci[oó]n|domicilio|endere[cç]o|morada|indirizzo|residenza|adres|地址) ?:\s?/i;
const OF_BIRTH = /birth|born|geb(?:\.|oren|urt)|\bnee? |naci|nasc|nat[oa] |natural|nationalit/;
/** How far down a resume without headings its contact details are sought. */
const TOP_LINES = 25;

function emailIn(text: string): string | undefined {
  if (!text.includes('@')) return undefined;
  return text
    .split(/[\s|•·,;:<>()[\]"“”/–—]/)
    .filter((word) => word.length <= 254)
    .map((word) => word.replace(/\.$/, '').replace(/^(?:e-?mail(?:-?id)?|id)?-/i, ''))
    .find((word) => EMAIL_PATTERN.test(word));
}

/** A narrow sidebar breaks a long address over two lines. */
function readEmail(lines: PlacedLine[]): Found | undefined {
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    const whole = emailIn(line.text);
    const begun = line.text.length < 100 ? line.text.slice(line.text.search(/(?<!\S)\S*$/)) : '';
    const adjoins = next?.start === line.start + line.text.length + 1;
    const rest =
      adjoins &&
      begun.includes('@') &&
      /^[a-z.-]{1,30}$/.test(next.text) &&
      (!whole || next.text.replace(/^\./, '').length <= 2);
    const mended = rest && emailIn(begun + next.text);
    if (mended)
      return {
        value: mended,
        source: { start: spanIn(line, begun).start, end: next.start + next.text.length },
      };
    if (whole) return { value: whole, source: spanIn(line, whole) };
  }
  return undefined;
}

/** What a link behind a word or an icon leads to. */
function linkedIn(
  lines: PlacedLine[],
  scheme: string,
  find: (text: string) => string | undefined,
): Found | undefined {
  for (const line of lines) {
    const target = line.links?.find((link) => link.toLowerCase().startsWith(scheme));
    const value =
      target &&
      find(target.split('?', 1)[0]?.replaceAll('%20', ' ').replace('%40', '@').replace(/%2B/i, '+') ?? '');
    if (value) return { value, source: spanIn(line, line.text) };
  }
  return undefined;
}

function locationIn(text: string): string | undefined {
  if (text.length > 200) return undefined;
  for (const segment of splitSegments(text.replace(':\t', ': '))) {
    if (OF_BIRTH.test(fold(segment))) return undefined;
    const address = segment.replace(ADDRESS_LABEL, '');
    const { place, rest } = splitPlace(address);
    const town = place
      ?.split(', ')
      .filter((part) => !isStreet(part))
      .join(', ');
    if (town && (rest === '' || /\d/.test(rest)) && !/^remote/i.test(town)) return town;
    if (address !== segment && address) return address;
    const [street = '', ...others] = address.split(', ');
    if (isStreet(street) && others.length > 0 && couldBeTown(others.at(-1) ?? ''))
      return trimSeparators(others.join(', '));
  }
  return undefined;
}

export function readContact(sections: Section[]): Contact {
  const top = sections
    .filter(({ kind }) => kind === 'top' || kind === 'contact')
    .flatMap(({ lines }) => lines.slice(0, TOP_LINES))
    .slice(0, 4 * TOP_LINES);
  // Referees' details are not the candidate's, and those in a job are a supervisor's.
  const own = sections.filter(({ kind }) => kind !== 'references');
  const rest = own.flatMap(({ kind, lines }) => (kind === 'experience' || kind === 'unpaid' ? [] : lines));
  const email = readEmail(top) ?? linkedIn(top, 'mailto:', emailIn) ?? readEmail(rest);
  const at =
    email &&
    !top.some(({ start, text }) => start <= email.source.start && email.source.start < start + text.length)
      ? rest.findLastIndex(({ start }) => start <= email.source.start)
      : -1;
  const lines = [...new Set([...top, ...(at < 0 ? [] : rest.slice(Math.max(at - 3, 0), at + 4))])];
  // A degree can look like a name, and stand just above contact details.
  const studies = new Set(linesIn(sections, 'education'));
  return {
    name: readName(
      lines.filter((line) => !studies.has(line)),
      own.flatMap(({ lines }) => lines),
      email?.value,
    ),
    email,
    phone: firstIn(lines, phoneIn) ?? linkedIn(lines, 'tel:', phoneIn),
    location: firstIn(
      lines.filter(({ text }) => !findPeriod(text)?.end),
      locationIn,
    ),
  };
}
