import { startsWithBullet } from '../layout/line';
import { hasRightToLeft, inLogicalOrder } from '../layout/right-to-left';
import { CELL_GAP, WORD_GAP, type Run } from '../layout/runs';
import type { Glyph } from './glyphs';

// Distances in ems.
/** A ligature's box is too narrow, so a gap after it needs to be this wide to count without PDFium's agreement. */
const SURE_WORD_GAP = 0.6;
const BULLET_GAP = 3;
const LETTER_SPACING = 0.08;
const OVERPRINT = 0.2;

const MAX_ALIKE = 20;
/** In points. */
const NAME_SIZE = 14;

const isLoneBullet = (glyphs: Glyph[]): boolean =>
  glyphs.length === 1 && startsWithBullet(`${glyphs[0]?.character} `);

function continues(glyphs: Glyph[], next: Glyph): boolean {
  const last = glyphs.at(-1);
  if (!last) return false;
  const em = Math.max(last.size, next.size);
  const gap = (next.left - last.right) / em;
  const tracking =
    last.space === 'typed' ? 0 : Math.max((last.left - (glyphs.at(-2)?.right ?? last.left)) / em, 0);
  const widest = isLoneBullet(glyphs) ? BULLET_GAP : CELL_GAP + Math.min(tracking, 0.5);
  return Math.abs(next.baseline - last.baseline) < 0.55 * em && gap > -2 && gap < widest;
}

/** The gap between its letters, if it is letter-spaced. */
function trackingOf(glyphs: Glyph[], gaps: number[]): number | undefined {
  if (gaps.filter((gap) => gap > LETTER_SPACING).length < 0.75 * (gaps.length - 1)) return undefined;
  const letters = glyphs.filter(({ character }) => /\p{L}/u.test(character)).length;
  const isShortName =
    letters > 1 &&
    glyphs.every(({ size, space }, index) => size >= NAME_SIZE && (index === 0 || space !== 'typed'));
  if (letters < 4 && !isShortName) return undefined;
  return gaps.slice(1).sort((a, b) => a - b)[(gaps.length - 1) >> 1];
}

function spell(glyphs: Glyph[]): string {
  const gaps = glyphs.map(({ left, size }, index) =>
    index === 0 ? 0 : (left - (glyphs[index - 1]?.right ?? left)) / size,
  );
  const tracking = trackingOf(glyphs, gaps);
  let text = '';
  glyphs.forEach(({ character, space }, index) => {
    const gap = gaps[index] ?? 0;
    const startsWord =
      tracking === undefined
        ? space === 'typed' || gap > (space ? WORD_GAP / 2 : SURE_WORD_GAP)
        : gap > tracking + WORD_GAP;
    text += index > 0 && startsWord ? ` ${character}` : character;
  });
  return text;
}

function runOf(glyphs: Glyph[]): Run[] {
  const [first, second] = glyphs;
  if (!first) return [];
  const text = spell(glyphs);
  const opening = startsWithBullet(text) ? (second ?? first) : first;
  const { baseline, size, bold, left: textLeft } = opening;
  return [{ text, left: first.left, textLeft, right: (glyphs.at(-1) ?? first).right, baseline, size, bold }];
}

/** Printing the words twice, a hair apart, makes a shadow or a bold. */
function withoutOverprinting(runs: Run[]): Run[] {
  const seen = new Map<string, Run[]>();
  return runs.filter((run) => {
    const alike = seen.get(run.text) ?? [];
    const reach = OVERPRINT * run.size;
    const under = alike.find(
      ({ left, baseline }) => Math.abs(left - run.left) < reach && Math.abs(baseline - run.baseline) < reach,
    );
    if (under) under.bold = true;
    else seen.set(run.text, [...alike.slice(-MAX_ALIKE), run]);
    return !under;
  });
}

function groupsOf(glyphs: Glyph[]): Glyph[][] {
  const groups: Glyph[][] = [];
  let group: Glyph[] = [];
  for (const glyph of glyphs) {
    if (continues(group, glyph)) group.push(glyph);
    else groups.push((group = [glyph]));
  }
  return groups;
}

/** PDFium gives joined Arabic letters the widths of lone ones, so their gaps say nothing. A space comes before the left one. */
function spaceBetween(left: Glyph | undefined, right: Glyph): Glyph['space'] {
  if (!left || !/^\p{sc=Arabic}{2}/u.test(left.character + right.character)) return 'guessed';
  return left.space && 'typed';
}

/** Programs write right-to-left text in any order, so only its place on the page can be trusted. */
function fromLeftToRight(glyphs: Glyph[]): Glyph[] {
  const lines: Glyph[][] = [];
  for (const glyph of glyphs.toSorted((a, b) => a.baseline - b.baseline)) {
    const line = lines.at(-1);
    if (line?.[0] && glyph.baseline - line[0].baseline < glyph.size / 2) line.push(glyph);
    else lines.push([glyph]);
  }
  return lines.flatMap((line) =>
    line
      .sort((a, b) => a.left - b.left)
      .map((glyph, index) => ({ ...glyph, space: spaceBetween(line[index - 1], glyph) })),
  );
}

export function runsOf(glyphs: Glyph[]): Run[] {
  const runs = groupsOf(glyphs).flatMap(runOf);
  if (!runs.some(({ text }) => hasRightToLeft(text))) return withoutOverprinting(runs);
  const seen = groupsOf(fromLeftToRight(glyphs)).flatMap(runOf);
  return seen.map((run) => ({ ...run, text: inLogicalOrder(run.text) }));
}
