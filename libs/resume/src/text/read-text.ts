import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '@muster/contracts/plain';
import { MAX_CHARACTERS, startsWithBullet, type LaidOutDocument } from '../layout/line';
import { inReadingOrder } from '../layout/reading-order';
import type { Run } from '../layout/runs';
import { UnreadableResume } from '../unreadable';
import { decodeText } from './decode';
import { markedLinesOf, type MarkedLine } from './marks';

// The text is set as a typewriter would, in points, and then read like any printed page.
const SIZE = 10;
const HEADING_SIZES = [18, 14, 10.3];
const CHARACTER_WIDTH = 6;
const LINE_HEIGHT = 12;
const TAB_STOP = 8;
/** In characters. Editors and mail programs wrap between these widths; a longer line is a whole paragraph. */
const WRAP_WIDTH = { min: 55, max: 135 };
const MAX_LINES_PER_PAGE = 200;
const MAX_BYTES_PER_CHARACTER = 4;

/** Words with at most two spaces between them, as typists leave after a full stop. */
const PHRASE = /\S+(?: {1,2}\S+)*/g;

const expandTabs = (line: string): string =>
  line
    .split('\t')
    .reduce((before, cell) => before.padEnd(Math.ceil((before.length + 3) / TAB_STOP) * TAB_STOP) + cell);

function runsOf({ text, level, bold, links }: MarkedLine, row: number): Run[] {
  return [...expandTabs(text).matchAll(PHRASE)].map(({ 0: phrase, index }) => {
    const wordsStart = startsWithBullet(phrase) ? (/^\S+ +/.exec(phrase)?.[0].length ?? 1) : 0;
    return {
      text: phrase,
      left: index * CHARACTER_WIDTH,
      textLeft: (index + wordsStart) * CHARACTER_WIDTH,
      right: (index + phrase.length) * CHARACTER_WIDTH,
      baseline: row * LINE_HEIGHT,
      size: HEADING_SIZES[(level ?? 0) - 1] ?? SIZE,
      bold,
      links,
    };
  });
}

function linesOf(page: string): string[] {
  const lines = page.split(/\r{0,2}\n|[\r\v\u0085\u2028\u2029]/).map((line) => line.trimEnd());
  // Converting line ends twice leaves a blank line after every line.
  const doubled = lines.length > 10 && lines.every((line, index) => index % 2 === 0 || line === '');
  return doubled ? lines.filter((_, index) => index % 2 === 0) : lines;
}

export function readText(file: Uint8Array): LaidOutDocument {
  if (file.length > MAX_CHARACTERS * MAX_BYTES_PER_CHARACTER) throw new UnreadableResume('too-many-pages');
  const pages = stripVTControlCharacters(decodeText(file))
    .normalize('NFC')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[\uFEFF\u200B]/g, '')
    .split('\f')
    .filter((page) => page.trim())
    .map((page) => markedLinesOf(linesOf(page)).flatMap(runsOf));
  const runs = pages.flat();
  if (pages.length > LIMITS.resumePages || runs.length > LIMITS.resumePages * MAX_LINES_PER_PAGE)
    throw new UnreadableResume('too-many-pages');

  const width = runs.reduce((most, { right }) => Math.max(most, right), 0) / CHARACTER_WIDTH;
  const overlong = runs.filter(
    ({ text, right }) => right > WRAP_WIDTH.max * CHARACTER_WIDTH && text.includes(' '),
  );
  const wrapped = width >= WRAP_WIDTH.min && overlong.length === 0;
  return { lines: inReadingOrder(pages, { wrapped }), hasPictures: false };
}
