import { startsWithBullet } from '../layout/line';
import { CELL_GAP, WORD_GAP, type Run } from '../layout/runs';
import type { Glyph } from './glyphs';

// Distances in ems.
/** A ligature's box is too narrow, so a gap after it needs to be this wide to count without PDFium's agreement. */
const SURE_WORD_GAP = 0.6;
const BULLET_GAP = 3;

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

function spell(glyphs: Glyph[]): string {
  const gaps = glyphs.map(({ left, size }, index) => (left - (glyphs[index - 1]?.right ?? left)) / size);
  const ascending = gaps.slice(1).sort((a, b) => a - b);
  const letters = glyphs.filter(({ character }) => /\p{L}/u.test(character)).length;
  const letterSpaced = letters >= 4 && (ascending[Math.floor(ascending.length / 4)] ?? 0) > 0.08;
  const tracking = ascending[Math.floor(ascending.length / 2)] ?? 0;
  const startsWord = ({ space }: Glyph, gap = 0): boolean =>
    letterSpaced
      ? gap > tracking + WORD_GAP
      : space === 'typed' || gap > (space ? WORD_GAP / 2 : SURE_WORD_GAP);
  return glyphs
    .map((glyph, index) => (index > 0 && startsWord(glyph, gaps[index]) ? ' ' : '') + glyph.character)
    .join('');
}

function runOf(glyphs: Glyph[]): Run[] {
  const [first, second] = glyphs;
  if (!first) return [];
  const text = spell(glyphs);
  const opening = startsWithBullet(text) ? (second ?? first) : first;
  const { baseline, size, bold, left: textLeft } = opening;
  return [{ text, left: first.left, textLeft, right: (glyphs.at(-1) ?? first).right, baseline, size, bold }];
}

export function runsOf(glyphs: Glyph[]): Run[] {
  const groups: Glyph[][] = [];
  for (const glyph of glyphs) {
    const group = groups.at(-1);
    if (group && continues(group, glyph)) group.push(glyph);
    else groups.push([glyph]);
  }
  return groups.flatMap(runOf);
}
