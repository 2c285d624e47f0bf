import { startsWithBullet } from '../layout/line';
import type { Run } from '../layout/runs';
import type { Pdfium } from './pdfium';

interface Dot {
  left: number;
  /** Of its centre. It grows down the page, like a baseline. */
  y: number;
}

export interface Drawings {
  hasPictures: boolean;
  dots: Dot[];
}

const OBJECT_TYPES = { text: 1, path: 2 };
const DOT_POINTS = { min: 1.5, max: 7 };
/** More than this many are a pattern, not bullets. */
const MAX_DOTS = 300;
/** More paths than this are a picture, such as letters turned into outlines, and not rules or boxes. */
const MAX_RULES = 40;

/** What a page has besides text. */
export function drawingsOf(pdfium: Pdfium, page: number): Drawings {
  const { scratch } = pdfium;
  const dots: Dot[] = [];
  let [paths, pictures] = [0, 0];
  for (let index = pdfium._FPDFPage_CountObjects(page) - 1; index >= 0; index -= 1) {
    const object = pdfium._FPDFPage_GetObject(page, index);
    const type = pdfium._FPDFPageObj_GetType(object);
    if (type === OBJECT_TYPES.path) paths += 1;
    else if (type !== OBJECT_TYPES.text) pictures += 1;
    if (type !== OBJECT_TYPES.path || dots.length >= MAX_DOTS) continue;
    pdfium._FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const [left = 0, bottom = 0, right = 0, top = 0] = pdfium.HEAPF32.subarray(scratch / 4, scratch / 4 + 4);
    const isDot = [right - left, top - bottom].every(
      (side) => side > DOT_POINTS.min && side < DOT_POINTS.max,
    );
    if (isDot) dots.push({ left, y: -(top + bottom) / 2 });
  }
  return { hasPictures: pictures > 0 || paths > MAX_RULES, dots };
}

/** Browsers print a list's bullets as shapes. This gives them back to the text. */
export function withDrawnBullets(runs: Run[], dots: Dot[]): Run[] {
  return runs.map((run) => {
    const { left, baseline, size, text } = run;
    const bullet = dots.find(
      (dot) =>
        dot.left < left && dot.left > left - 2 * size && dot.y < baseline && dot.y > baseline - 0.7 * size,
    );
    return bullet && !startsWithBullet(text) ? { ...run, text: `• ${text}`, left: bullet.left } : run;
  });
}
