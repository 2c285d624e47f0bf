import { Parser } from 'htmlparser2';
import { textOf, tidyRuns, UNMARKED, type Block, type ListPlace, type Marks } from './blocks';
import {
  BLOCK_ELEMENTS,
  isHeading,
  isUnread,
  isWordListMarker,
  marksOf,
  statedDepth,
  wordListPlace,
  type Attributes,
} from './elements';
import { joinTableRows, type TableBlock } from './tables';

/** What the open elements mean for the text inside them. */
interface Context extends Pick<TableBlock, 'heading' | 'item' | 'row' | 'cell'> {
  marks: Marks;
  list?: ListPlace;
  unread?: boolean;
  listMarker?: boolean;
  keepsLines?: boolean;
}

/** The parser's time grows with the square of the depth, so a fresh one takes over here. */
const MAX_NESTING = 256;

const TYPED_BULLET = /^[•·▪◦●■‣\uF0A7\uF0B7]\s*/;

function contextOf(name: string, attributes: Attributes, outer: Context): Context {
  const context = { ...outer, marks: marksOf(name, attributes, outer.marks) };
  context.unread ||= isUnread(name, attributes);
  context.listMarker ||= isWordListMarker(attributes);
  context.heading ||= isHeading(name, attributes);
  context.keepsLines ||= name === 'pre';
  if (name === 'tr') context.row = Symbol();
  if (name === 'td' || name === 'th') context.cell = Symbol();
  if (name === 'ul' || name === 'ol')
    context.list = { depth: (outer.list?.depth ?? 0) + 1, ordered: name === 'ol' };
  if (name === 'li') {
    const { depth = 1, ordered = false } = outer.list ?? {};
    context.item = { depth: statedDepth(attributes) ?? depth, ordered };
  } else if (!context.heading) {
    context.item ??= wordListPlace(attributes);
  }
  return context;
}

/** A paragraph that someone began with a bullet character is an item. */
function withTypedBullet(block: Block): Block {
  const [first, ...rest] = block.runs;
  if (block.item || block.heading || !first || !TYPED_BULLET.test(first.text)) return block;
  if (textOf(block).includes('\n')) return block;
  const runs = tidyRuns([{ ...first, text: first.text.replace(TYPED_BULLET, '') }, ...rest]);
  return { runs, item: { depth: 1, ordered: false } };
}

/** Text with a few tags typed into it, and nothing else to divide it, means its line ends. */
const hasOnlyInlineTags = (html: string): boolean =>
  ![...html.toLowerCase().matchAll(/<([a-z][a-z\d]*)/g)].some(
    ([, name = '']) => name === 'br' || name === 'meta' || BLOCK_ELEMENTS.has(name),
  );

/** One long link around many paragraphs would be written out for each of them. */
function limitLinks(blocks: Block[], characters: number): void {
  let left = characters;
  for (const { runs } of blocks) {
    for (const [index, run] of runs.entries()) {
      if (run.href !== runs[index - 1]?.href) left -= run.href?.length ?? 0;
      if (left < 0) run.href = undefined;
    }
  }
}

export function readHtml(html: string): Block[] {
  const root: Context = { marks: UNMARKED, keepsLines: hasOnlyInlineTags(html) };
  const open: Context[] = [];
  const blocks: TableBlock[] = [];
  let atBoundary = true;

  function add(text: string): void {
    const { marks, heading, item, row, cell, unread, listMarker } = open.at(-1) ?? root;
    if (unread || (atBoundary && !text.trim())) return;
    if (listMarker) {
      if (item && /\d|\w[.)]/.test(text)) item.ordered = true;
      return;
    }
    const last = blocks.at(-1);
    if (atBoundary && item && last?.item === item) last.runs.push({ ...marks, text: '\n' });
    else if (atBoundary) blocks.push({ runs: [], heading: heading && !item, item, row, cell });
    blocks.at(-1)?.runs.push({ ...marks, strong: marks.strong && !heading, text });
    atBoundary = false;
  }

  /** Reads until the end, or until the nesting is too deep, and gives back what is left. */
  function readFrom(source: string): string {
    let rest = '';
    const parser = new Parser({
      onopentag(name, attributes): void {
        open.push(contextOf(name, attributes, open.at(-1) ?? root));
        if (name === 'br') add('\n');
        atBoundary ||= BLOCK_ELEMENTS.has(name);
        if (open.length < MAX_NESTING) return;
        parser.pause();
        rest = source.slice(parser.endIndex + 1);
      },
      onclosetag(name): void {
        open.pop();
        atBoundary ||= BLOCK_ELEMENTS.has(name);
      },
      ontext(text): void {
        add((open.at(-1) ?? root).keepsLines ? text : text.replace(/[\r\n]/g, ' '));
      },
    });
    parser.end(source);
    open.splice(0, open.length - 1);
    return rest;
  }
  for (let rest = html; rest;) rest = readFrom(rest);

  limitLinks(blocks, 10 * html.length);
  const hasText = ({ runs }: Block): boolean => runs.length > 0;
  const tidy = blocks.map((block) => ({ ...block, runs: tidyRuns(block.runs) })).filter(hasText);
  return joinTableRows(tidy).map(withTypedBullet).filter(hasText);
}
