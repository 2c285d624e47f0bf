import type { Control } from './groups';

/** Colours and fonts are numbers in the file's tables. A group inherits all this, and its changes end with it. */
export interface Formatting {
  font?: number;
  size: number;
  bold: boolean;
  colour?: number;
  highlight?: number;
  shading?: number;
  vanished: boolean;
  deleted: boolean;
  link?: string;
  /** How many bytes follow each Unicode character, for programs that cannot read it. */
  standInBytes: number;
  bullet: boolean;
  indent: number;
  paragraphShading?: number;
  tableDepth: number;
}

const PLAIN_TEXT = {
  font: undefined,
  size: 12,
  bold: false,
  colour: undefined,
  highlight: undefined,
  shading: undefined,
  vanished: false,
  deleted: false,
};
const PLAIN_PARAGRAPH = { bullet: false, indent: 0, paragraphShading: undefined, tableDepth: 0 };

export const UNFORMATTED: Formatting = { ...PLAIN_TEXT, ...PLAIN_PARAGRAPH, standInBytes: 1 };

const CHANGES = new Map<string, (value: number, now: Formatting) => Partial<Formatting>>([
  ['plain', () => PLAIN_TEXT],
  ['f', (font) => ({ font })],
  ['fs', (halfPoints) => ({ size: halfPoints / 2 })],
  ['b', (on) => ({ bold: on !== 0 })],
  ['cf', (colour) => ({ colour })],
  ['highlight', (highlight) => ({ highlight })],
  ['cb', (shading) => ({ shading })],
  ['chcbpat', (shading) => ({ shading })],
  ['v', (on) => ({ vanished: on !== 0 })],
  ['deleted', (on) => ({ deleted: on !== 0 })],
  ['uc', (standInBytes) => ({ standInBytes })],
  ['pard', () => PLAIN_PARAGRAPH],
  // In a text box, Writer starts a paragraph with its style alone. The style's formatting is always spelled out after it.
  ['s', () => ({ bullet: false, bold: false, colour: undefined })],
  ['ls', (list) => ({ bullet: list > 0 })],
  ['li', (twips) => ({ indent: twips / 20 })],
  ['cbpat', (paragraphShading) => ({ paragraphShading })],
  ['intbl', (_, { tableDepth }) => ({ tableDepth: Math.max(tableDepth, 1) })],
  ['itap', (tableDepth) => ({ tableDepth })],
]);

export function applyFormatting(formatting: Formatting, { word, value = 1 }: Control): void {
  Object.assign(formatting, CHANGES.get(word)?.(value, formatting));
}
