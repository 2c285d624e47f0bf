import type { ReadResume } from '@muster/resume';
import { phrasesOf } from '../language/concepts';
import type { Language } from '../language/detect';
import { matchesOf } from '../language/matches';
import type { Span } from '../language/sentences';
import { HIDDEN } from './hidden';
import {
  BARE_ITEM,
  HEADING,
  HONORIFIC,
  INLINE,
  LABEL,
  LABEL_INSIDE,
  LOOSE_LABEL,
  TELLING_NUMBER,
  WEB_ADDRESS,
} from './personal-details';
import type { Line } from './settings';

interface Cell extends Span {
  text: string;
}

/** A longer cell is a paragraph that happens to hold a detail. */
const MAX_CELL = 100;
/** How far down the name, the address and the like can go on. */
const MAX_TOP_LINES = 12;

const spansOf = (text: string, pattern: RegExp, offset = 0): Cell[] =>
  matchesOf(text, pattern).map(({ 0: found, index }) => ({
    text: found,
    start: offset + index,
    end: offset + index + found.length,
  }));

const cellsOf = ({ text, start }: Line): Cell[] =>
  spansOf(text, /[^\t|•·\s](?:[^\t|•·]*[^\t|•·\s])?/g, start);
export const overlaps = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;
const isLoneLabel = ({ text }: Cell): boolean => text.length < MAX_CELL && LABEL.exec(text)?.[0] === text;

/** In a line of work, "Children" and "Mobile" are about the work. */
const mayHoldLabels = ({ place }: Line): boolean => !('role' in place);

/** Labels, and the values beside them or, as in a table with a row of headings, below them. */
function labelled(lines: Line[]): Span[] {
  return lines.flatMap((line, index) => {
    if (HEADING.test(line.text)) return [line];
    const isFree = line.place.setting === 'other';
    if (!isFree && !/[:\t]/.test(line.text)) return [];
    const cells = cellsOf(line);
    if (isFree && cells.length > 0 && cells.every(isLoneLabel)) {
      const below = lines[index + 1];
      return below && below.text.length <= 2 * MAX_CELL && mayHoldLabels(below) ? [line, below] : [line];
    }
    const isAmbiguous = ({ text }: Cell): boolean =>
      !isFree &&
      /^(?:mobile?|children|cell|e-?mail|photo|phone|race|name|portable)\b(?!: ?[+(\d])/i.test(text);
    return [
      ...cells.flatMap((cell, at) => {
        if (!LABEL.test(cell.text) || isAmbiguous(cell)) return [];
        return isLoneLabel(cell) ? cells.slice(at, at + 2) : [cell];
      }),
      ...(line.text.includes(':') && isFree ? spansOf(line.text, LABEL_INSIDE, line.start) : []),
      ...cells.flatMap((cell) =>
        isFree && cell.text.length < MAX_CELL ? spansOf(cell.text, BARE_ITEM, cell.start) : [],
      ),
    ];
  });
}

function placesOf(text: string, detail: string | undefined): Span[] {
  const spans: Span[] = [];
  for (
    let start = detail ? text.indexOf(detail) : -1;
    detail && start >= 0;
    start = text.indexOf(detail, start + detail.length)
  )
    spans.push({ start, end: start + detail.length });
  return spans;
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const isLetter = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

/** A name is hidden only where it is plainly one, so that Ruby Chen keeps her Ruby. */
function named({ text, parsedData, personalInfo: { firstName, lastName, email } }: ReadResume): Span[] {
  if (!firstName || !lastName) return [];
  // Most resumes give the name once, where the reader found it, and are spared building a pattern.
  const { start = 0, end = 0 } = parsedData.sources.name ?? {};
  const elsewhere = `${text.slice(0, start)} ${text.slice(end)}`
    .toLowerCase()
    .replaceAll(email?.toLowerCase() ?? '@', '');
  if (![firstName, lastName].some((name) => elsewhere.includes(name.toLowerCase()))) return [];
  const [first, last] = [firstName, lastName].map((name) => literal(name).replaceAll(' ', '\\s'));
  const forms = [
    `(?:${HONORIFIC} )?${first}\\s(?:[("“]\\S{1,20}\\s|\\S\\.? )?${last}`,
    `${last},? ${first}`,
    `${HONORIFIC} ${last}`,
    `${first}(?= (?:is|has|was) )`,
  ];
  return spansOf(text, new RegExp(forms.join('|'), 'gi')).filter(
    ({ start, end }) => !isLetter(text[start - 1]) && !isLetter(text[end]),
  );
}

/** Beside one personal detail stand others, which no pattern knows: a town, a nationality. A trade or a licence is kept. */
function besideDetails(lines: Line[], details: Span[], resume: ReadResume, language: Language): Span[] {
  const { summary, name } = resume.parsedData.sources;
  const firstPlaced = lines.findIndex(
    (line) => line.place.setting !== 'other' || (summary && overlaps(line, summary)),
  );
  const top = Math.min(firstPlaced < 0 ? Infinity : firstPlaced, MAX_TOP_LINES);
  const isOfWork = ({ text }: Cell): boolean =>
    phrasesOf(text, language).some(({ concept }) => concept?.occupation || concept?.credential);
  return lines.flatMap((line, index) => {
    const isFree = line.place.setting === 'other' || (line.place.setting === 'certification' && index <= top);
    if (!isFree || (summary && overlaps(line, summary)) || line.text.length > 3 * MAX_CELL) return [];
    const cells = cellsOf(line).filter(({ text }) => text.length <= MAX_CELL);
    const isDetail = (cell: Cell): boolean =>
      details.some((detail) => overlaps(cell, detail)) ||
      (index < top && (TELLING_NUMBER.test(cell.text) || LOOSE_LABEL.test(cell.text)));
    if (!cells.some(isDetail) && !(name && overlaps(line, name))) return [];
    return cells.filter((cell) => !isOfWork(cell));
  });
}

/** Bounds the search for what stands beside them. */
const MAX_DETAILS = 200;

/** Where the resume says who the candidate is. */
export function personalDetailsIn(resume: ReadResume, lines: Line[], language: Language): Span[] {
  const { text, personalInfo, parsedData } = resume;
  const { name, email, phone, location } = parsedData.sources;
  const addresses = lines
    .filter((line) => /@|www\.|\/\/|\.\w{2,3}\//.test(line.text))
    .flatMap((line) => spansOf(line.text, /\S+/g, line.start))
    .filter((word) => word.text.length > 300 || WEB_ADDRESS.test(word.text));
  const contact = [
    ...[email, phone, location].flatMap((span) => span ?? []),
    ...placesOf(text, personalInfo.phone),
    ...labelled(lines),
  ];
  const inline = spansOf(text, INLINE);
  const atTop = inline.filter(({ start }) => start < (lines[MAX_TOP_LINES]?.start ?? Infinity));
  const emails = addresses.filter((address) => address.text.includes('@'));
  const beside = besideDetails(
    lines,
    [...contact, ...emails, ...atTop].slice(0, MAX_DETAILS),
    resume,
    language,
  );
  return [...(name ? [name] : []), ...named(resume), ...contact, ...addresses, ...inline, ...beside];
}

/** The same text, with `HIDDEN` over the spans. Line breaks stay. */
export function hide(text: string, spans: Span[]): string {
  let [hidden, done] = ['', 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    hidden += text.slice(done, from) + text.slice(from, end).replace(/[^\n]/g, HIDDEN);
    done = end;
  }
  return hidden + text.slice(done);
}
