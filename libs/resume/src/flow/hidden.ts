import { looksSame, SMALLEST_LEGIBLE_SIZE, WHITE, type Colour } from '../layout/colour';
import { paragraphsIn, type Block, type Fill, type FlowDocument, type Paragraph, type Span } from './blocks';

/** A floating shape that text may lie on. The file does not say which text, only where the shape is anchored. */
interface Backdrop {
  fill: Fill;
  anchor: number;
  /** In paragraphs. */
  reach: number;
}

export interface HiddenSpans {
  spans: Set<Span>;
  passages: string[];
}

/** A thinner shape is a rule. */
const MIN_BACKDROP_SIDE = 10;
/** A taller one is a sidebar or a page's background, which repeats or holds a whole column. */
const MAX_BANNER_HEIGHT = 350;
const LEAST_LINE_HEIGHT = 8;
const MAX_BACKDROPS = 200;
/** When this much of a document seems to have its background's colour, the background was misjudged. */
const IMPLAUSIBLE_SHARE = 0.9;

const showsOn = (colour: Colour, fill: Fill): boolean => fill === 'mixed' || !looksSame(colour, fill);

const isShaded = (blocks: Block[]): boolean =>
  blocks.some((block) =>
    'rows' in block
      ? block.rows.flat().some((cell) => (cell.fill ?? WHITE) !== WHITE || isShaded(cell.blocks))
      : (block.fill ?? WHITE) !== WHITE,
  );

const backdropsOf = (paragraphs: Paragraph[], anchorAt: (index: number) => number): Backdrop[] =>
  paragraphs.flatMap(({ boxes }, index) =>
    boxes.flatMap(({ fill, frame: { width = Infinity, height = Infinity } = {} }) => {
      if (fill === undefined || Math.min(width, height) < MIN_BACKDROP_SIDE) return [];
      const reach = height > MAX_BANNER_HEIGHT ? Infinity : 2 + height / LEAST_LINE_HEIGHT;
      return [{ fill, anchor: anchorAt(index), reach }];
    }),
  );

/** The text that someone who opens the document would not see. */
export function findHidden({
  header,
  body,
  margins,
  pageFill = WHITE,
  hasPictures,
}: FlowDocument): HiddenSpans {
  const paragraphs = paragraphsIn(body);
  const places = new Map(paragraphs.map((paragraph, index) => [paragraph, index]));
  const backdrops = [
    ...backdropsOf(paragraphsIn([...header, ...margins]), () => 0),
    ...backdropsOf(paragraphs, (index) => index),
  ].slice(0, MAX_BACKDROPS);

  function blendsIn({ colour }: Span, fill: Fill | undefined, place: number | undefined): boolean {
    if (colour === undefined || showsOn(colour, fill ?? pageFill)) return false;
    const reaches = ({ anchor, reach }: Backdrop): boolean =>
      place === undefined || place < reach || Math.abs(place - anchor) < reach;
    return (
      fill !== undefined || !backdrops.some((backdrop) => reaches(backdrop) && showsOn(colour, backdrop.fill))
    );
  }

  // A box floats, so it may lie on any picture or shading.
  const behindBoxes = hasPictures || isShaded([...header, ...body]) ? 'mixed' : undefined;
  const all: Span[][] = [];
  const blending = new Set<Span>();
  function visit(blocks: Block[], beneath: Fill | undefined): void {
    for (const block of blocks) {
      if ('rows' in block) {
        for (const cell of block.rows.flat()) visit(cell.blocks, cell.fill ?? beneath);
        continue;
      }
      all.push(block.spans);
      for (const span of block.spans) {
        if (blendsIn(span, span.fill ?? block.fill ?? beneath, places.get(block))) blending.add(span);
      }
      for (const box of block.boxes) visit(box.blocks, box.fill ?? behindBoxes);
    }
  }
  visit([...header, ...body, ...margins], undefined);

  const lengthOf = (spans: Span[]): number => spans.reduce((sum, { text }) => sum + text.length, 0);
  if (lengthOf([...blending]) > IMPLAUSIBLE_SHARE * lengthOf(all.flat())) blending.clear();
  const isHidden = (span: Span): boolean =>
    span.vanished || span.size < SMALLEST_LEGIBLE_SIZE || blending.has(span);
  return {
    spans: new Set(all.flat().filter(isHidden)),
    passages: all.map((spans) => spans.map((span) => (isHidden(span) ? span.text : ' ')).join('')),
  };
}
