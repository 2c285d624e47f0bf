import type { Line, Word } from 'tesseract.js';
import { startsWithBullet } from '../layout/line';
import { CELL_GAP, type Run } from '../layout/runs';
import { PIXELS_PER_POINT, type Picture } from './picture';

// Heights in ems, as most typefaces have them.
const TALL_LETTER = 0.72;
const SHORT_LETTER = 0.52;
const BULLET_GAP = 3;
/** In pixels. */
const MAX_LIST_SIZE = 16 * PIXELS_PER_POINT;
/** Measured sizes within this ratio are one size. */
const SAME_SIZE = 1.13;
/** Strokes this much thicker than the page's usual are bold. */
const BOLD_STROKE = 1.22;
/** Of 100. Photos, icons and stains are read as words, with little confidence. */
const MIN_CONFIDENCE = 35;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

function baselineAt({ baseline: { x0, y0, x1, y1 } }: Line, x: number): number {
  return x1 === x0 ? y0 : y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

/** In pixels. */
function sizeOf(words: Word[], line: Line): number {
  const tall = words.filter(({ text }) => /[\p{Lu}\dbdfhkl]/u.test(text));
  const heights = (tall.length > 0 ? tall : words).map(({ bbox }) => baselineAt(line, bbox.x0) - bbox.y0);
  const measured = Math.max(median(heights) / (tall.length > 0 ? TALL_LETTER : SHORT_LETTER), 1);
  // One word's box is easily wrong. The row's height is steadier, unless the row mixes sizes.
  const { rowHeight, descenders } = line.rowAttributes;
  const ofRow = (rowHeight - Math.abs(descenders)) / TALL_LETTER;
  return tall.length < 3 && measured > ofRow && measured < 1.5 * ofRow ? ofRow : measured;
}

/** The mean width of the strokes, in pixels: twice their area over their outline. */
function strokeOf({ bbox }: Word, { data, width }: Picture): number {
  let [area, outline] = [0, 1];
  for (let y = bbox.y0; y < bbox.y1; y += 1) {
    for (let at = y * width + bbox.x0; at < y * width + bbox.x1; at += 1) {
      const grey = data[at] ?? 255;
      area += 255 - grey;
      outline += Math.hypot(grey - (data[at + 1] ?? 255), grey - (data[at + width] ?? 255));
    }
  }
  return (2 * area) / outline;
}

/** A bullet is read as "e", "¢", "«" or the like, but is small and floats above the baseline. */
function isBullet({ text, bbox }: Word, line: Line, size: number): boolean {
  if (text.length > 2 || /^[-–—]$/.test(text)) return false;
  const floats = baselineAt(line, bbox.x0) - bbox.y1 > 0.06 * size && bbox.x1 - bbox.x0 < 0.7 * size;
  return /^[e¢«»®©°*+=•■.]{1,2}$/.test(text) || floats;
}

/** Tesseract often takes a bullet for a speck. It is a compact blot, alone in the space before the words. */
function blotBefore(
  left: number,
  baseline: number,
  size: number,
  { data, width }: Picture,
): number | undefined {
  const [xs, ys]: [number[], number[]] = [[], []];
  for (let y = Math.round(baseline - 0.75 * size); y < baseline + 0.1 * size; y += 1) {
    for (let x = Math.max(Math.round(left - 2 * size), 0); x < left - 0.2 * size; x += 1) {
      if ((data[y * width + x] ?? 255) > 150) continue;
      xs.push(x);
      ys.push(y);
    }
  }
  if (xs.length > size * size * 0.3) return undefined;
  const sides = [xs, ys].map((values) => (Math.max(...values) - Math.min(...values) + 1) / size);
  const floats = Math.max(...ys) < baseline - 0.05 * size;
  return floats && sides.every((side) => side > 0.15 && side < 0.5) ? Math.min(...xs) : undefined;
}

/** Undoes the usual misreadings of bullets and of "I". */
const textOf = (words: Word[]): string =>
  words
    .map(({ text }) => text)
    .join(' ')
    .replace(/^[«¢®©*+](?=\p{Lu}\p{Ll})/u, '• ')
    .replace(/ [«¢] /g, ' • ')
    .replace(/(?<=^|\. )\| (?=\p{Ll})/gu, 'I ');

function phrasesOf(line: Line): Word[][] {
  const size = sizeOf(line.words, line);
  const phrases: Word[][] = [];
  for (const word of line.words) {
    const phrase = phrases.at(-1);
    const last = phrase?.at(-1);
    const widest =
      phrase?.length === 1 && last?.text === '•'
        ? BULLET_GAP
        : CELL_GAP + (line.words.length > 9 ? 0.8 : 0.2);
    if (phrase && last && word.bbox.x0 - last.bbox.x1 < widest * size) phrase.push(word);
    else phrases.push([isBullet(word, line, size) ? { ...word, text: '•', confidence: 100 } : word]);
  }
  return phrases.filter((words) => {
    const worded = words.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
    const sure = Math.max(...worded.map(({ confidence }) => confidence));
    const length = worded.map(({ text }) => text).join('').length;
    // An address or a number is no word of the language, and so gets little confidence even when it is right.
    return (
      sure > (length < 3 ? 85 : MIN_CONFIDENCE) ||
      worded.some(({ text }) => /\w@\w|\d{4}|\w\.\w{2,3}\//.test(text))
    );
  });
}

/** Sizes are measured, so they vary a little. The most used ones draw their neighbours to them. */
function withEvenSizes(runs: Run[]): Run[] {
  const evened = new Map<Run, number>();
  for (let left = runs; left.length > 0; left = left.filter((run) => !evened.has(run))) {
    const usual = median(
      left.flatMap(({ size, text }) => Array<number>(Math.ceil(text.length / 10)).fill(size)),
    );
    for (const run of left)
      if (Math.max(run.size / usual, usual / run.size) < SAME_SIZE)
        evened.set(run, Math.round(usual * 2) / 2);
  }
  return runs.map((run) => ({ ...run, size: evened.get(run) ?? run.size }));
}

/** Turns the recognised words into what a PDF's text would have given. */
export function runsOf(lines: Line[], picture: Picture): Run[] {
  const measured = lines.flatMap((line) =>
    phrasesOf(line).flatMap((words) => {
      const [first, last, own] = [words[0], words.at(-1), words.filter(({ text }) => text !== '•')];
      if (!first || !last || !own[0]) return [];
      const size = sizeOf(own, line);
      const text = textOf(words);
      const blot =
        startsWithBullet(text) || size > MAX_LIST_SIZE
          ? undefined
          : blotBefore(first.bbox.x0, baselineAt(line, first.bbox.x0), size, picture);
      const run = {
        text: blot === undefined ? text : `• ${text}`,
        left: (blot ?? first.bbox.x0) / PIXELS_PER_POINT,
        textLeft: own[0].bbox.x0 / PIXELS_PER_POINT,
        right: last.bbox.x1 / PIXELS_PER_POINT,
        baseline: baselineAt(line, own[0].bbox.x0) / PIXELS_PER_POINT,
        size: size / PIXELS_PER_POINT,
        bold: false,
      };
      return [{ run, stroke: Math.min(...own.slice(0, 2).map((word) => strokeOf(word, picture))) }];
    }),
  );
  const runs = withEvenSizes(measured.map(({ run }) => run));
  const weights = runs.map(({ size }, index) => (measured[index]?.stroke ?? 0) / Math.sqrt(size));
  const usual = median(weights.filter((_, index) => (runs[index]?.text.length ?? 0) > 25)) || median(weights);
  return runs.map((run, index) => ({ ...run, bold: (weights[index] ?? 0) > BOLD_STROKE * usual }));
}
