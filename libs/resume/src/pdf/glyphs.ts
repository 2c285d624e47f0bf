import { SCRATCH_BYTES, type Pdfium } from './pdfium';

export interface Glyph {
  character: string;
  left: number;
  right: number;
  /** Grows down the page. */
  baseline: number;
  size: number;
  bold: boolean;
  /** A space before it is either in the file, or PDFium's guess from the gap. */
  space: 'typed' | 'guessed' | undefined;
}

interface Font {
  size: number;
  bold: boolean;
  /** Its letters are pictures. */
  symbolic: boolean;
  /** Quarter turns anticlockwise. */
  turns: number;
}

const BOLD_NAME = /bold|black|heavy|demi|cmbx|sfbx|-medi$/i;
const SYMBOL_NAME = /awesome|dings|dingbats|icon/i;
/** PDFium's stand-ins for a hyphen at the end of a line. */
const LINE_END_HYPHENS = new Set([0x2, 0xfffe]);
const ICON = '\uE000';

function fontAt(pdfium: Pdfium, text: number, index: number): Font {
  const { scratch } = pdfium;
  pdfium._FPDFText_GetMatrix(text, index, scratch);
  const [a = 1, b = 0, c = 0, d = 1] = pdfium.HEAPF32.subarray(scratch / 4, scratch / 4 + 4);
  const length = pdfium._FPDFText_GetFontInfo(text, index, scratch, SCRATCH_BYTES, 0);
  const nameBytes = length > 0 && length <= SCRATCH_BYTES ? length - 1 : 0;
  const name = String.fromCharCode(...pdfium.HEAPU8.subarray(scratch, scratch + nameBytes));
  return {
    size: Math.abs(pdfium._FPDFText_GetFontSize(text, index) * Math.hypot(c, d)) || 1,
    bold: BOLD_NAME.test(name),
    symbolic: SYMBOL_NAME.test(name),
    turns: (Math.round(Math.atan2(b, a) / (Math.PI / 2)) + 4) % 4,
  };
}

function placeAt(pdfium: Pdfium, text: number, index: number, turns: number): [number, number, number] {
  const { scratch } = pdfium;
  pdfium._FPDFText_GetCharOrigin(text, index, scratch, scratch + 8);
  pdfium._FPDFText_GetLooseCharBox(text, index, scratch + 16);
  const [x = 0, y = 0] = pdfium.HEAPF64.subarray(scratch / 8, scratch / 8 + 2);
  const [left = 0, top = 0, right = 0, bottom = 0] = pdfium.HEAPF32.subarray(
    scratch / 4 + 4,
    scratch / 4 + 8,
  );
  if (turns === 1) return [bottom, top, x];
  if (turns === 2) return [-right, -left, y];
  if (turns === 3) return [-top, -bottom, -x];
  return [left, right, -y];
}

/** A page's visible characters in the order drawn. Text that runs across the rest, like a margin stamp, is left out. */
export function glyphsOf(pdfium: Pdfium, text: number): Glyph[] {
  const fonts = new Map<number, Font>();
  const byDirection: Glyph[][] = [[], [], [], []];
  let space: Glyph['space'];

  for (let index = 0, count = pdfium._FPDFText_CountChars(text); index < count; index += 1) {
    const code = pdfium._FPDFText_GetUnicode(text, index);
    if (code === 0 || code > 0x10ffff) continue;
    const character = LINE_END_HYPHENS.has(code) ? '-' : String.fromCodePoint(code);
    if (/\s/.test(character)) {
      if (space !== 'typed') space = pdfium._FPDFText_IsGenerated(text, index) === 1 ? 'guessed' : 'typed';
      continue;
    }
    const object = pdfium._FPDFText_GetTextObject(text, index);
    const font = fonts.get(object) ?? fontAt(pdfium, text, index);
    fonts.set(object, font);
    const [left, right, baseline] = placeAt(pdfium, text, index, font.turns);
    const { size, bold, symbolic, turns } = font;
    byDirection[turns]?.push({
      character: symbolic ? ICON : character,
      left,
      right,
      baseline,
      size,
      bold,
      space,
    });
    space = undefined;
  }
  return byDirection.reduce((most, glyphs) => (glyphs.length > most.length ? glyphs : most));
}
