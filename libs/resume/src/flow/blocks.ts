// What the word processors' formats have in common. Distances are in points.
import type { Colour } from '../layout/colour';

/** A picture, a gradient or a pattern is `mixed`: text of any colour may show on it. */
export type Fill = Colour | 'mixed';

export const LINE_BREAK = '\n';
export const COLUMN_BREAK = '\v';
export const PAGE_BREAK = '\f';
/** Stands for a character of a symbol font. */
export const SYMBOL = '\uE000';

export interface Span {
  text: string;
  size: number;
  bold: boolean;
  /** Without one, the program picks a colour that shows. */
  colour?: Colour;
  fill?: Fill;
  /** Marked as hidden. */
  vanished?: boolean;
  link?: string;
}

export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
  /** Whether `top` counts from the paragraph that anchors it, rather than from the page's edge. */
  followsText: boolean;
}

/** A text box, or with no blocks a floating shape or picture. */
export interface Box {
  blocks: Block[];
  fill?: Fill;
  frame?: Frame;
}

export interface Paragraph {
  spans: Span[];
  boxes: Box[];
  bullet?: boolean;
  indent?: number;
  fill?: Fill;
}

export interface Cell {
  blocks: Block[];
  fill?: Fill;
  /** It is merged with the cells below it, which are there and empty. */
  spansRows?: boolean;
}

export interface Table {
  rows: Cell[][];
}

export type Block = Paragraph | Table;

export interface FlowDocument {
  /** The first page's header. */
  header: Block[];
  body: Block[];
  /** Footers, and the headers of later pages. */
  margins: Block[];
  pageFill?: Fill;
  hasPictures: boolean;
}

/** In document order, with those in tables but not those in boxes. */
export const paragraphsIn = (blocks: Block[]): Paragraph[] =>
  blocks.flatMap((block) =>
    'rows' in block ? block.rows.flat().flatMap((cell) => paragraphsIn(cell.blocks)) : block,
  );

/** The target in a field's instruction, such as `HYPERLINK "https://example.com"`. */
export const linkInField = (instruction: string): string | undefined =>
  /^\s*HYPERLINK\s+"?([^\s"\\][^\s"]*)/i.exec(instruction)?.[1];

export const isSymbolFont = (name = ''): boolean => /dings|dingbats|awesome/i.test(name);
