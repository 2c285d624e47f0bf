import { trimSeparators } from '../layout/words';
import type { PlacedLine } from '../sections/split';
import { findPeriod, type Period } from './dates';
import { segmentsOf, type Segment } from './segments';
import { namesInSentence } from './sentences';
import { labelOf, type Label } from './vocabulary/labels';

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
  /** A sentence that follows its names. */
  remark?: string;
}

const MAX_LENGTH = 300;
const MAX_DATE_CELL = 45;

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

/** In a narrow column, "March 2019 to" leaves "June 2021" to one of the next lines. */
function withDatesRejoined(texts: string[]): string[] {
  const lines = texts.map((text) => text.split('\t'));
  for (const [index, cells] of lines.entries()) {
    for (const side of new Set([0, cells.length - 1])) {
      const cell = cells[side] ?? '';
      if (cell.length > MAX_DATE_CELL || !/\d{4}/.test(cell) || (isWholeSpan(cell) && !/[-–—]$/.test(cell)))
        continue;
      for (const below of lines.slice(index + 1, index + 3)) {
        const at = [0, below.length - 1].find((at) => {
          const rest = below[at] ?? '';
          const bothYears = /^\d{4}$/.test(cell) && /^\d{4}$/.test(rest);
          return rest !== '' && rest.length <= MAX_DATE_CELL && !bothYears && isWholeSpan(`${cell} ${rest}`);
        });
        if (at === undefined) continue;
        cells[side] = `${cell} ${below.splice(at, 1).join('')}`;
        break;
      }
    }
  }
  return lines.map((cells) => cells.join('\t'));
}

/** A label in a column of its own is read like one with a colon. */
function withColons(text: string): string {
  const tab = text.indexOf('\t');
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
export function rowsOf(lines: PlacedLine[]): Row[] {
  const texts = withDatesRejoined(lines.map(({ text }) => text));
  let columns: (Label | undefined)[] = [];
  return lines.flatMap((line, index) => {
    const text = texts[index] ?? '';
    const labels = text.includes('\t') && !/[\d:]/.test(text) ? text.split('\t').map(labelOf) : [];
    if (labels.filter(Boolean).length < Math.max(2, labels.length / 2))
      return [rowOf(line, withColons(text), columns)];
    columns = labels;
    return [];
  });
}
