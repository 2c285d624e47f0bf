import type { Block, Box, FlowDocument } from '../flow/blocks';
import { layOutFlow } from '../flow/lay-out-flow';
import { lineOf, type LaidOutDocument } from '../layout/line';
import { decodeText } from '../text/decode';
import { UnreadableResume } from '../unreadable';
import { openCompoundFile } from './compound-file';
import { storyReaderFor, type ReadStory } from './stories';
import { stretchesIn, STRUCTURES, type Stretch, type WordFile } from './word-file';

const FLAGS = { hasPictures: 0x8, encrypted: 0x100, secondTable: 0x200 };
const WORD_97 = 0xc0;
/** Where the lengths of the stories are, in the order in which they follow one another. */
const STORY_LENGTHS = {
  body: 0x4c,
  footnotes: 0x50,
  headers: 0x54,
  comments: 0x5c,
  endnotes: 0x60,
  textBoxes: 0x64,
  headerTextBoxes: 0x68,
};
/** Six separators come first. Then each section has even and odd headers, even and odd footers, and the first page's two. */
const [FIRST_MARGIN, ODD_HEADER, FIRST_PAGE_HEADER] = [6, 1, 4];
const TWIP = 1 / 20;
/** Stands in for the page's margins, from which most positions count. */
const MARGIN = 72;

/** A shape's fill is kept in another format again, so any text is taken to show on it. */
function boxOf({ record }: Stretch, blocks: Block[]): Box {
  const [left = 0, top = 0, right = 0, bottom = 0] = [4, 8, 12, 16].map(
    (at) => record.readInt32LE(at) * TWIP,
  );
  const [across, down] = [3, 5].map((shift) => (record.readUInt16LE(20) >> shift) & 3);
  const frame = {
    left: left + (across === 1 ? 0 : MARGIN),
    top: top + (down === 0 ? MARGIN : 0),
    width: right - left,
    height: bottom - top,
    followsText: down === 2,
  };
  return { blocks, fill: 'mixed', frame };
}

function boxesOf(
  shapes: Buffer,
  textBoxes: Buffer,
  anchorsStart: number,
  read: ReadStory,
): { anchored: Map<number, Box>; grouped: Block[] } {
  const texts = stretchesIn(textBoxes, 22)
    .slice(0, -1)
    .map(({ start, end, record }) => ({ shape: record.readUInt32LE(14), blocks: read(start, end) }));
  const placed = stretchesIn(shapes, 26);
  const ids = new Set(placed.map(({ record }) => record.readUInt32LE(0)));
  const textOf = ({ record }: Stretch): Block[] =>
    texts.find(({ shape }) => shape === record.readUInt32LE(0))?.blocks ?? [];
  const grouped = texts
    .filter(({ shape }) => !ids.has(shape))
    .map(({ blocks }): Box => ({ blocks, fill: 'mixed' }));
  return {
    anchored: new Map(placed.map((shape) => [anchorsStart + shape.start, boxOf(shape, textOf(shape))])),
    grouped: [{ spans: [], boxes: grouped }],
  };
}

function documentOf(file: WordFile, hasPictures: boolean): FlowDocument {
  const read = storyReaderFor(file);
  const startOf = (story: keyof typeof STORY_LENGTHS): number =>
    Object.values(STORY_LENGTHS).reduce(
      (sum, at) => sum + (at < STORY_LENGTHS[story] ? file.main.readUInt32LE(at) : 0),
      0,
    );
  const within =
    (story: keyof typeof STORY_LENGTHS): ReadStory =>
    (start, end, boxes) =>
      read(startOf(story) + start, startOf(story) + end, boxes);

  const inBody = boxesOf(file.structure('shapes'), file.structure('textBoxes'), 0, within('textBoxes'));
  const inHeaders = boxesOf(
    file.structure('headerShapes'),
    file.structure('headerTextBoxes'),
    startOf('headers'),
    within('headerTextBoxes'),
  );
  const margins = stretchesIn(file.structure('headers'), 0).slice(FIRST_MARGIN, -1);
  const first = [margins[FIRST_PAGE_HEADER], margins[ODD_HEADER]].find(
    (margin) => margin && margin.end - margin.start > 2,
  );
  const blocksOf = ({ start, end }: Stretch): Block[] => within('headers')(start, end, inHeaders.anchored);
  return {
    header: [...(first ? blocksOf(first) : []), ...inHeaders.grouped],
    body: [...read(0, startOf('footnotes'), inBody.anchored), ...inBody.grouped],
    margins: margins.filter((margin) => margin !== first).flatMap(blocksOf),
    hasPictures,
  };
}

/** Word 97 to 2003, and the bare text of Word 6 and 95. */
export function readDoc(file: Uint8Array): LaidOutDocument {
  const stream = openCompoundFile(Buffer.from(file.buffer, file.byteOffset, file.byteLength));
  const main = stream('WordDocument');
  const flags = main.readUInt16LE(0x0a);
  if (flags & FLAGS.encrypted) throw new UnreadableResume('password-protected');
  const hasPictures = (flags & FLAGS.hasPictures) !== 0;
  if (main.readUInt16LE(2) < WORD_97) {
    const text = decodeText(main.subarray(main.readUInt32LE(0x18), main.readUInt32LE(0x1c)));
    return { lines: text.split(/[^\P{Cc}\t]/u).flatMap((paragraph) => lineOf(paragraph)), hasPictures };
  }
  const table = stream(flags & FLAGS.secondTable ? '1Table' : '0Table');
  const structure: WordFile['structure'] = (name) => {
    const start = main.readUInt32LE(STRUCTURES[name]);
    return table.subarray(start, start + main.readUInt32LE(STRUCTURES[name] + 4));
  };
  return layOutFlow(documentOf({ main, data: stream('Data'), structure }, hasPictures));
}
