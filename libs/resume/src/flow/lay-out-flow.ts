import { LIMITS } from '@muster/contracts/plain';
import { lineOf, openColumn, type LaidOutDocument, type Line } from '../layout/line';
import { withSidebars } from '../layout/reading-order';
import { isPageNumber } from '../layout/running-text';
import { isKnownHeading } from '../sections/headings';
import { UnreadableResume } from '../unreadable';
import {
  COLUMN_BREAK,
  PAGE_BREAK,
  paragraphsIn,
  type Block,
  type Box,
  type Cell,
  type FlowDocument,
  type Paragraph,
  type Span,
} from './blocks';
import { linesOfCollage } from './collage';
import { findHidden } from './hidden';
import { hasSections, linesOfTable } from './tables';

/** From this size, what opens a column is a name and not the rest of a list. */
const TITLE_SIZE = 16;

/** A break starts a new line, which takes the look of its own first words. */
function linesOfParagraph({ spans, bullet, indent }: Paragraph, hidden: Set<Span>): Line[] {
  const pieces: { text: string; links: string[]; opening?: Span; opensColumn?: boolean }[] = [];
  for (const span of spans) {
    // White text is also used as a spacer, so what is hidden still parts its neighbours.
    const shown = !hidden.has(span) ? span.text : span.vanished ? '' : span.text.replace(/\S+/g, ' ');
    for (const [index, text] of shown.split(/(?=[\n\v\f])|^/).entries()) {
      if (index > 0 || /^[\n\v\f]/.test(text) || pieces.length === 0)
        pieces.push({ text: '', links: [], opensColumn: text.startsWith(COLUMN_BREAK) });
      const piece = pieces.at(-1) ?? { text: '', links: [] };
      piece.text += text;
      if (span.link && !hidden.has(span)) piece.links.push(span.link);
      if (/[\p{L}\p{N}]/u.test(text)) piece.opening ??= span;
    }
  }
  return pieces.flatMap(({ text, links, opening: { size = 0, bold = false } = {}, opensColumn }) =>
    lineOf(text, {
      size,
      bold,
      indent,
      links,
      // Headings are numbered or decorated as lists, too.
      bullet: bullet && !(bold && isKnownHeading(text.trim())),
      startsColumn: (opensColumn && size >= TITLE_SIZE) || undefined,
    }),
  );
}

/** A text box or a merged cell with sections of its own is a sidebar, and must not split the text beside it. */
function linesOfStory(story: Block[], hidden: Set<Span>): Line[] {
  const sidebars: Line[][] = [];
  const aside = (lines: Line[]): Line[] => {
    if (!hasSections(lines)) return lines;
    sidebars.push(lines);
    return [];
  };
  const linesOfCell = ({ blocks, spansRows }: Cell): Line[] =>
    spansRows ? aside(linesOf(blocks)) : linesOf(blocks);
  const linesOf = (blocks: Block[]): Line[] =>
    blocks.flatMap((block) => {
      if ('rows' in block) return linesOfTable(block.rows.map((row) => row.map(linesOfCell)));
      const boxes = block.boxes.toSorted((one, other) => (one.frame?.top ?? 0) - (other.frame?.top ?? 0));
      const boxed = boxes.flatMap((box) => aside(linesOf(box.blocks)));
      const own = linesOfParagraph(block, hidden);
      // A heading in a shape is anchored to the first paragraph of its section.
      return boxed.length === 1 && isKnownHeading(boxed[0]?.text ?? '')
        ? [...boxed, ...own]
        : [...own, ...boxed];
    });
  return withSidebars(linesOf(story), sidebars);
}

function linesOfBody(body: Block[], hidden: Set<Span>): Line[] {
  const paragraphs = paragraphsIn(body);
  const collage = linesOfCollage(paragraphs, ({ blocks }: Box) => linesOfStory(blocks, hidden));
  return collage
    ? [...paragraphs.flatMap((paragraph) => linesOfParagraph(paragraph, hidden)), ...collage]
    : linesOfStory(body, hidden);
}

/** First, odd and even pages can each have a header and a footer, and they mostly say the same. */
function runningLines(lines: Line[], seen: Set<string>): Line[] {
  return lines.flatMap((line) => {
    const text = line.text
      .split('\t')
      .filter((part) => !isPageNumber(part))
      .join('\t');
    if (!text || seen.has(text)) return [];
    seen.add(text);
    return [{ ...line, text }];
  });
}

export function layOutFlow(document: FlowDocument): LaidOutDocument {
  // Such a file has no pages until it is laid out, so only the breaks that it records can be counted.
  const breaks = paragraphsIn(document.body).flatMap(({ spans }) =>
    spans.filter(({ text }) => text.includes(PAGE_BREAK)),
  );
  if (breaks.length >= LIMITS.resumePages) throw new UnreadableResume('too-many-pages');

  const { spans: hidden, passages } = findHidden(document);
  const body = linesOfBody(document.body, hidden);
  const seen = new Set(body.slice(0, 3).map(({ text }) => text));
  const header = runningLines(linesOfStory(document.header, hidden), seen);
  const margins = runningLines(linesOfStory(document.margins, hidden), seen);
  return {
    lines: [...header, ...(hasSections(header) ? openColumn(body) : body), ...openColumn(margins)],
    hiddenText: passages,
    hasPictures: document.hasPictures,
  };
}
