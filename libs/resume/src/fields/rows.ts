import { trimSeparators } from '../layout/words';
import type { PlacedLine } from '../sections/split';
import { findPeriod, isDateFragment, type Period } from './dates';
import { segmentsOf, type Segment } from './segments';
import { namesInSentence } from './sentences';
import { continuesLabel, labelOf, longLabelOpening, type Label } from './vocabulary/labels';

/** A line of a list of roles or studies, taken apart. */
export interface Row {
  line: PlacedLine;
  period?: Period;
  /** The line without its dates. */
  words: string;
  segments: Segment[];
  place?: string;
  /** It is a sentence that names a role and its employer. */
  narrates?: boolean;
}

const MAX_LENGTH = 300;
const MAX_DATE_LINES = 6;
const HISTORY = / \((?:acquired|merged|founded|formerly|previously|now part|est\.)[^()]{0,80}\)/i;
const OPEN_END = /\p{L} (?:of|of the|OF|&|and|AND|de|del|di|du|des|da|do|für|FÜR|und|(?<!, )DE)$/u;
const CLOSING_WORD =
  /^(?:college|university|institute|academy|hospital|center|centre|school|ltd|llc|inc|gmbh)\.?(?:,|$)/i;

function withoutPeriod({ before, after }: Period): string {
  const opened = /[([][^()[\]]{0,14}$/.exec(before.slice(-15))?.[0];
  if (opened) return `${before.slice(0, -opened.length)}\t${after.replace(/^[^()[\]]{0,30}[)\]]/, '')}`;
  // "(Leeds, 2019 – 2021)" leaves a bracket on each side.
  const inAside = before.lastIndexOf('(') > before.lastIndexOf(')') && after.startsWith(')');
  return inAside ? `${trimSeparators(before)}${after}` : `${before}\t${after.replace(/^[:.]/, '')}`;
}

const isWholeSpan = (text: string): boolean => {
  const period = findPeriod(text);
  return period?.end !== undefined && !/[\p{L}\d]/u.test(period.before + period.after);
};

/** Takes the pieces of a span of dates that goes on from `begun` out of the lines below, and gives the whole. */
function completed(begun: string, below: string[][]): string {
  if (!isDateFragment(begun) || (isWholeSpan(begun) && !/[-–—]$/.test(begun))) return begun;
  const pieces = below.flatMap((cells) => {
    const at = [0, cells.length - 1].find((side) => isDateFragment(cells[side] ?? ''));
    return at === undefined ? [] : [{ cells, at }];
  });
  for (let count = pieces.length; count > 0; count -= 1) {
    const taken = pieces.slice(0, count);
    const whole = [begun, ...taken.map(({ cells, at }) => cells[at])].join(' ');
    // Two lone dates are one span only on neighbouring lines, and with their months.
    const joined =
      /[-–—]|\s\p{Ll}{1,5}\s/u.test(whole) || (taken[0]?.cells === below[0] && !/^\d{4} \d{4}$/.test(whole));
    if (!joined || !isWholeSpan(whole)) continue;
    for (const { cells, at } of taken) cells.splice(at, 1);
    return whole;
  }
  return begun;
}

/** In a narrow column, "March 2019 to" leaves "June 2021" to the next lines. */
function withDatesRejoined(texts: string[]): string[] {
  const lines = texts.map((text) => text.split('\t'));
  for (const [index, cells] of lines.entries()) {
    for (const side of new Set(cells.length > 0 ? [0, cells.length - 1] : []))
      cells[side] = completed(cells[side] ?? '', lines.slice(index + 1, index + MAX_DATE_LINES));
  }
  return lines.map((cells) => cells.join('\t'));
}

/** A name that was broken after "of", or before a last word such as "College", is whole again. */
function withNamesRejoined(lines: PlacedLine[]): PlacedLine[] {
  const joined: PlacedLine[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const adjoins =
      last &&
      last.text.length < MAX_LENGTH &&
      line.start === last.start + last.text.length + 1 &&
      line.size === last.size;
    const broken =
      adjoins &&
      (OPEN_END.test(last.text) || (CLOSING_WORD.test(line.text) && /\p{Lu}\p{L}{1,60}$/u.test(last.text)));
    if (
      broken &&
      !isDateFragment(last.text.slice(last.text.lastIndexOf('\t') + 1)) &&
      !continuesLabel(last.text) &&
      !labelOf(last.text)
    )
      joined[joined.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    else joined.push(line);
  }
  return joined;
}

/** A label in a column of its own is read like one with a colon. */
function withColons(text: string): string {
  const tab = text.indexOf('\t');
  const opening = tab < 0 && !text.includes(':') ? longLabelOpening(text) : undefined;
  if (opening) return `${opening}:${text.slice(opening.length)}`;
  const labelled = tab > 0 && labelOf(text.slice(0, tab)) ? text.replace(/:?\t:?\s?/, ': ') : text;
  return labelled.replace(/:\t|\t:\s?/g, ': ');
}

function rowOf(line: PlacedLine, text: string, columns: (Label | undefined)[]): Row {
  const period = findPeriod(text);
  const words = trimSeparators(period ? withoutPeriod(period) : text);
  const told =
    period &&
    namesInSentence(trimSeparators(words.slice(0, MAX_LENGTH).replace(/^(?:From|Between|In|Since) ?\t/, '')));
  if (told) return { line, period, words, ...told, narrates: true };
  if (text.length > MAX_LENGTH) return { line, words, segments: [] };

  const { segments, place } = segmentsOf(words);
  const cells = text.split('\t');
  const labelled = segments.map((segment) => {
    const column =
      cells.length === columns.length ? cells.findIndex((cell) => cell.startsWith(segment.text)) : -1;
    return column < 0 ? segment : { ...segment, label: columns[column] };
  });
  return { line, period, words, segments: labelled, place };
}

/** The row of labels at the top of a table is no row itself, but labels those beneath it. */
export function rowsOf(laidOut: PlacedLine[]): Row[] {
  const lines = withNamesRejoined(laidOut);
  const texts = withDatesRejoined(
    lines.map(({ text }) => text.replace(/^[^\t]+/, (cell) => (continuesLabel(cell) ? '' : cell))),
  );
  let columns: (Label | undefined)[] = [];
  return lines.flatMap((line, index) => {
    const text = texts[index] ?? '';
    const labels = text.includes('\t') && !/[\d:]/.test(text) ? text.split('\t').map(labelOf) : [];
    if (labels.filter(Boolean).length < Math.max(2, labels.length / 2))
      return [rowOf(line, withColons(text).replace(HISTORY, ''), columns)];
    columns = labels;
    return [];
  });
}
