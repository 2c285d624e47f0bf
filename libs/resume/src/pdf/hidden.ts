// Colours and shapes only raise a suspicion. Drawing the page with and without the suspect text settles it.
import { LEAST_VISIBLE_DIFFERENCE, looksSame, SMALLEST_LEGIBLE_SIZE, WHITE } from '../layout/colour';
import type { Picture } from '../ocr/picture';
import { areaOf, holdsCentreOf, intersection, touches, union, type Rectangle } from './geometry';
import { boxOf, type Glyph } from './glyphs';
import type { Drawn, PageObjects } from './objects';
import type { Pdfium } from './pdfium';
import { render, type View } from './render';

const A4_WIDTH = 595;
const FAINT = 0.15;
const RECTANGLE_POINTS = 5;
/** In points. A thinner shape is a rule, which neither backs nor covers text. */
const MIN_PAINT_SIDE = 4;
/** A page of more is a drawing, and only its largest shapes can matter. */
const MAX_PAINTS = 300;
const PIXELS_PER_POINT = 1.5;
const MAX_PIXELS = 2_500_000;
/** The thinnest type changes twice this share of the pixels in its boxes. */
const MIN_CHANGED_SHARE = 0.035;
/** Neighbouring pixels differ by this much at the edge of a printed letter, and rarely in a photograph. */
const SHARP_EDGE = 40;

function paintsOf({ shapes, pictures }: PageObjects): Drawn[] {
  return [...shapes, ...pictures]
    .map((paint) => ({ ...paint, bounds: intersection(paint.bounds, paint.window) }))
    .filter(
      ({ bounds: { left, bottom, right, top }, opacity }) =>
        opacity > 0 && Math.min(right - left, top - bottom) > MIN_PAINT_SIDE,
    )
    .sort((a, b) => areaOf(b.bounds) - areaOf(a.bounds))
    .slice(0, MAX_PAINTS)
    .sort((a, b) => b.order - a.order);
}

function isSuspect(pdfium: Pdfium, { bounds, order, colour = 0, opacity }: Drawn, paints: Drawn[]): boolean {
  if (opacity < FAINT) return true;
  for (const paint of paints) {
    if (!holdsCentreOf(paint.bounds, bounds)) continue;
    if (paint.order > order && paint.opacity > 1 - FAINT) return true;
    if (paint.colour === undefined) continue;
    if (looksSame(colour, paint.colour)) return true;
    if (paint.opacity === 1 && pdfium._FPDFPath_CountSegments(paint.handle) <= RECTANGLE_POINTS) return false;
  }
  return looksSame(colour, WHITE);
}

interface Evidence {
  pixels: number;
  changed: number;
  glyphs: number;
  /** Glyphs that lie on something printed. */
  onInk: number;
}

function weigh(
  box: Rectangle,
  { region, scale }: View,
  shown: Picture,
  without: Picture,
  evidence: Evidence,
): void {
  const { left, bottom, right, top } = intersection(box, region);
  const [from, to] = [Math.floor((left - region.left) * scale), Math.ceil((right - region.left) * scale)];
  const differ = (one: Uint8Array, at: number, other: Uint8Array, otherAt: number): number =>
    Math.abs((one[at] ?? 0) - (other[otherAt] ?? one[at] ?? 0));
  let edges = 0;
  for (let y = Math.floor((region.top - top) * scale); y < (region.top - bottom) * scale; y += 1) {
    for (let at = 4 * (y * shown.width + from); at < 4 * (y * shown.width + to); at += 4) {
      const change = Math.max(
        differ(shown.data, at, without.data, at),
        differ(shown.data, at + 1, without.data, at + 1),
        differ(shown.data, at + 2, without.data, at + 2),
      );
      evidence.pixels += 1;
      if (change >= LEAST_VISIBLE_DIFFERENCE) evidence.changed += 1;
      if (differ(without.data, at + 1, without.data, at + 5) > SHARP_EDGE) edges += 1;
    }
  }
  evidence.glyphs += 1;
  if (edges > 1) evidence.onInk += 1;
}

/** Those of the suspects that neither show nor transcribe a picture, as the text layer of a scan does. */
function unseenAmong(
  suspects: Set<Drawn>,
  glyphs: Glyph[],
  pdfium: Pdfium,
  page: number,
  { box, texts }: PageObjects,
): Drawn[] {
  const doubted = glyphs.filter(({ object }) => object && suspects.has(object));
  const region = intersection(doubted.map(boxOf).reduce(union), box);
  const view = { box, region, scale: Math.min(PIXELS_PER_POINT, Math.sqrt(MAX_PIXELS / areaOf(region))) };
  if (areaOf(region) === 0) return [...suspects];
  const painted = [...suspects].some(({ opacity }) => opacity > 0);
  const shown = render(pdfium, page, view, 'colour');
  for (const { handle } of suspects) pdfium._FPDFPageObj_SetIsActive(handle, 0);
  const without = painted ? render(pdfium, page, view, 'colour') : shown;
  for (const { handle } of suspects) pdfium._FPDFPageObj_SetIsActive(handle, 1);

  const evidence = new Map<Drawn | undefined, Evidence>(
    [...suspects].map((suspect) => [suspect, { pixels: 0, changed: 0, glyphs: 0, onInk: 0 }]),
  );
  for (const glyph of doubted) {
    const own = evidence.get(glyph.object);
    if (own) weigh(boxOf(glyph), view, shown, without, own);
  }
  const plain = [...texts.values()].filter((text) => !suspects.has(text) && text.opacity > 0);
  return [...suspects].filter((suspect) => {
    const { pixels = 0, changed = 0, glyphs: count = 0, onInk = 0 } = evidence.get(suspect) ?? {};
    if (changed >= MIN_CHANGED_SHARE * pixels) return false;
    return onInk < count / 2 || plain.some(({ bounds }) => areaOf(intersection(bounds, suspect.bounds)) > 0);
  });
}

/** Parts what someone who opens the page sees from what they do not. */
export function splitHidden(
  pdfium: Pdfium,
  page: number,
  objects: PageObjects,
  glyphs: Glyph[],
): { shown: Glyph[]; hidden: Glyph[] } {
  const { left, bottom, right, top } = objects.box;
  const smallest = SMALLEST_LEGIBLE_SIZE * Math.min(1, (right - left) / A4_WIDTH, (top - bottom) / A4_WIDTH);
  const paints = paintsOf(objects);
  const [unseen, suspects] = [new Set<Drawn | undefined>(), new Set<Drawn>()];
  let last: Drawn | undefined;
  for (const { object, size } of glyphs) {
    if (!object || object === last) continue;
    last = object;
    if (size < smallest || !touches(object.bounds, object.window)) unseen.add(object);
    else if (isSuspect(pdfium, object, paints)) suspects.add(object);
  }
  if (suspects.size > 0)
    for (const object of unseenAmong(suspects, glyphs, pdfium, page, objects)) unseen.add(object);
  if (unseen.size === 0) return { shown: glyphs, hidden: [] };
  return {
    shown: glyphs.filter(({ object }) => !unseen.has(object)),
    hidden: glyphs.filter(({ object }) => unseen.has(object)),
  };
}
