import { SMALLEST_LEGIBLE_SIZE } from '../layout/colour';
import type { Rectangle } from './geometry';
import type { Drawn, PageObjects } from './objects';
import { floatAt, SCRATCH_BYTES, stringOf, type Pdfium } from './pdfium';

/** Its place is measured along its own direction of writing. */
export interface Glyph {
  character: string;
  left: number;
  right: number;
  /** Grows down the page. */
  baseline: number;
  size: number;
  bold: boolean;
  /** Quarter turns anticlockwise. */
  turns: number;
  /** A space before it is either in the file, or PDFium's guess from the gap. */
  space: 'typed' | 'guessed' | undefined;
  object: Drawn | undefined;
}

interface Font {
  bold: boolean;
  /** Its letters are pictures. */
  symbolic: boolean;
}

type Setting = Font & Pick<Glyph, 'size' | 'turns'> & { font: number };

const BOLD_NAME = /bold|black|heavy|demi|cmbx|sfbx|-medi$|[-,]bd/i;
const SYMBOL_NAME = /awesome|dings|dingbats|icon|marvosym|materialsymbols|icomoon|fontello/i;
/** Filled and then outlined, which is how a font with no bold is made to look it. */
const THICKENED_MODE = 2;
/** PDFium's stand-ins for a hyphen at the end of a line. */
const LINE_END_HYPHENS = new Set([0x2, 0xfffe]);
const ICON = '\uE000';

const isSpace = (code: number): boolean =>
  code === 32 ||
  code === 10 ||
  code === 13 ||
  code === 9 ||
  (code > 127 && /\s/.test(String.fromCodePoint(code)));

function settingAt(
  pdfium: Pdfium,
  text: number,
  index: number,
  object: number,
  fonts: Map<number, Font>,
): Setting {
  const font = pdfium._FPDFTextObj_GetFont(object);
  let known = fonts.get(font);
  if (!known) {
    const name = stringOf(pdfium, pdfium._FPDFFont_GetBaseFontName(font, pdfium.scratch, SCRATCH_BYTES));
    fonts.set(font, (known = { bold: BOLD_NAME.test(name), symbolic: SYMBOL_NAME.test(name) }));
  }
  pdfium._FPDFText_GetMatrix(text, index, pdfium.scratch);
  return {
    font,
    size:
      Math.abs(
        pdfium._FPDFText_GetFontSize(text, index) * Math.hypot(floatAt(pdfium, 2), floatAt(pdfium, 3)),
      ) || 1,
    bold: known.bold || pdfium._FPDFTextObj_GetTextRenderMode(object) === THICKENED_MODE,
    symbolic: known.symbolic,
    turns: (Math.round(Math.atan2(floatAt(pdfium, 1), floatAt(pdfium, 0)) / (Math.PI / 2)) + 4) % 4,
  };
}

/** Turns a rectangle on the page so that text with this many turns runs from left to right in it. */
export function upright({ left, bottom, right, top }: Rectangle, turns: number): Rectangle {
  if (turns === 1) return { left: bottom, bottom: -right, right: top, top: -left };
  if (turns === 2) return { left: -right, bottom: -top, right: -left, top: -bottom };
  return turns === 3
    ? { left: -top, bottom: left, right: -bottom, top: right }
    : { left, bottom, right, top };
}

/** Where on the page the glyph's ink may be. */
export const boxOf = ({ left, right, baseline, size, turns }: Glyph): Rectangle =>
  upright({ left, bottom: -baseline - 0.2 * size, right, top: 0.75 * size - baseline }, (4 - turns) % 4);

/** A bitmap font may call itself 1 point and draw its letters ten times as high. */
function correctSize(glyphs: Glyph[]): void {
  const height = glyphs.reduce((most, { object, turns }) => {
    const { bottom = 0, top = 0 } = object ? upright(object.bounds, turns) : {};
    return Math.max(most, top - bottom);
  }, 0);
  for (const glyph of glyphs) if (height > 2 * glyph.size) glyph.size = height;
}

/** A page's characters in the order drawn. */
export function glyphsOf(pdfium: Pdfium, text: number, { texts }: PageObjects): Glyph[] {
  const { scratch } = pdfium;
  const fonts = new Map<number, Font>();
  const glyphs: Glyph[] = [];
  const small = new Map<string, Glyph[]>();
  let space: Glyph['space'];
  let [current, setting, object]: [number, Setting?, Drawn?] = [0];

  for (let index = 0, count = pdfium._FPDFText_CountChars(text); index < count; index += 1) {
    const found = pdfium._FPDFText_GetUnicode(text, index);
    const code = found <= 0 || found > 0x10ffff ? 0xfffd : found;
    if (isSpace(code)) {
      if (space !== 'typed') space = pdfium._FPDFText_IsGenerated(text, index) === 1 ? 'guessed' : 'typed';
      continue;
    }
    const handle = pdfium._FPDFText_GetTextObject(text, index);
    if (!setting || handle !== current) {
      current = handle;
      setting = settingAt(pdfium, text, index, handle, fonts);
      object = texts.get(handle);
    }
    const { size, bold, turns, symbolic, font } = setting;
    pdfium._FPDFText_GetLooseCharBox(text, index, scratch);
    pdfium._FPDFText_GetCharOrigin(text, index, scratch + 16, scratch + 24);
    // The box is left, top, right, bottom; the origin is x, y.
    const sign = turns < 2 ? 1 : -1;
    const glyph: Glyph = {
      character: symbolic ? ICON : LINE_END_HYPHENS.has(code) ? '-' : String.fromCodePoint(code),
      left: sign * floatAt(pdfium, (4 - turns) % 4),
      right: sign * floatAt(pdfium, (6 - turns) % 4),
      baseline: (turns % 3 === 0 ? -1 : 1) * (pdfium.HEAPF64[(scratch >> 3) + 3 - (turns % 2)] ?? 0),
      size,
      bold,
      turns,
      space,
      object,
    };
    glyphs.push(glyph);
    space = undefined;
    if (size < SMALLEST_LEGIBLE_SIZE) {
      const alike = small.get(`${font} ${size}`) ?? [];
      small.set(`${font} ${size}`, alike);
      alike.push(glyph);
    }
  }
  small.forEach(correctSize);
  return glyphs;
}
