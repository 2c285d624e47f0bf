import { findPeriod } from '../fields/dates';
import { joinerFor } from './hyphenation';
import { lineOf, startsWithBullet, type Line } from './line';
import { isCapitals, isProse } from './words';
import { isKnownHeading } from '../sections/headings';
import { printedLinesOf } from './printed-lines';
import type { Row, Run } from './runs';

const OPEN_ENDED = /(?:[,&/]|\p{L}[-\u2010\u00AD]| (?:and|or|of|for|in|to|the|with|a|an|by|at))$/u;
const OPEN_ENDED_ABROAD =
  /[^,] (?:del?|des|du|d[ao]s?|di|della|en|et|la|les?|para|pour|con|y|und|für|der|von|mit|van)$/iu;
const NOT_WRAPPED = /^(?:\S{1,64}@|https?:|www\.|[\w-]{1,30}\.\w{2,6}\/)|^[^:,]{1,30}: /;

const isOpenEnded = ({ text }: Run): boolean =>
  OPEN_ENDED.test(text.slice(-8)) || OPEN_ENDED_ABROAD.test(text.slice(-8));

/** A sidebar is too narrow for "WORK EXPERIENCE". */
const continuesHeading = (last: Run, next: Run): boolean =>
  (last.bold || isCapitals(last.text)) &&
  last.bold === next.bold &&
  isCapitals(last.text) === isCapitals(next.text) &&
  isKnownHeading(`${last.text} ${next.text}`);

function opensWithDates({ text }: Run): boolean {
  const period = /^\D{0,16}\d/.test(text) ? findPeriod(text) : undefined;
  return period?.end !== undefined && period.before.length < 4;
}

/** Whether `next` carries on the paragraph that began with `first` and has reached `last`. */
function wraps(first: Run, last: Run, next: Run, rightEdge: number): boolean {
  // Below zero where the page turns.
  const drop = (next.baseline - last.baseline) / last.size;
  const inCell =
    Math.abs(next.left - (first.cellLeft ?? Infinity)) < 2 &&
    (/^\p{Ll}/u.test(next.text) || isOpenEnded(last));
  const aligned = inCell || (next.left > first.left - 2 && next.left < first.textLeft + 2 * first.size);
  if (drop === 0 || drop > 1.9 || !aligned || Math.abs(next.size - last.size) > 0.6) return false;
  if (startsWithBullet(next.text) || NOT_WRAPPED.test(next.text) || next.text.includes('\t')) return false;
  if (drop > 0 && drop < 1.6 && rightEdge < Infinity && continuesHeading(last, next)) return true;
  if (opensWithDates(next) && !isOpenEnded(last)) return false;
  if (isKnownHeading(last.text) || (isKnownHeading(next.text) && !/^\p{Ll}/u.test(next.text))) return false;

  const lastCell = last.text.slice(last.text.lastIndexOf('\t') + 1);
  if (!inCell && lastCell !== last.text && !lastCell.includes(',')) return false;
  const [nextWord = ''] = next.text.split(/[ -]/, 1);
  const wordWidth = ((next.right - next.left) * (nextWord.length + 1)) / next.text.length;
  const full = last.right + wordWidth + last.size > rightEdge;
  const hangs =
    startsWithBullet(first.text) && Math.abs(next.left - first.textLeft) < 2 && next.left > first.left + 2;

  if (hangs && next.bold === last.bold && !findPeriod(next.text)) return true;
  if (isOpenEnded(last)) return full || /^\p{Ll}/u.test(next.text);
  if (/^\(|^\p{Ll}+(?![\p{L}\p{N}])/u.test(next.text)) return full || isProse(last.text);
  if (!full || (next.bold && !last.bold) || findPeriod(next.text) || findPeriod(lastCell)) return false;
  if (startsWithBullet(first.text))
    return hangs || (!last.text.endsWith('.') && (isProse(next.text) || /\p{Ll}{4}\.$/u.test(next.text)));
  return !/[.!?:]$/.test(last.text) && (isProse(last.text) || last.text.split(/[,•·|]/).length > 3);
}

/**
 * Joins printed lines into paragraphs. The blocks follow one another, and each has its own width.
 * Unless the text is `wrapped`, no line ends for want of room.
 */
export function paragraphsOf(blocks: Row[][], wrapped: boolean): Line[] {
  const paragraphs: { first: Run; last: Run; text: string; links: string[]; rightEdge: number }[] = [];
  const printedBlocks = blocks.map(printedLinesOf);
  const joinWrapped = joinerFor(printedBlocks.flat().map(({ text }) => text));
  for (const printed of printedBlocks) {
    const rightEdge = wrapped
      ? printed.reduce((most, { right }) => Math.max(most, right), -Infinity)
      : Infinity;
    for (const run of printed) {
      const open = paragraphs.at(-1);
      if (open && wraps(open.first, open.last, run, open.rightEdge)) {
        open.text = joinWrapped(open.text, run.text);
        open.last = run;
        open.links.push(...(run.links ?? []));
      } else {
        paragraphs.push({ first: run, last: run, text: run.text, links: [...(run.links ?? [])], rightEdge });
      }
    }
  }
  return paragraphs.flatMap(({ first: { size, bold, left }, text, links }) =>
    lineOf(text, { size: Math.round(size * 10) / 10, bold, indent: left, links }),
  );
}
