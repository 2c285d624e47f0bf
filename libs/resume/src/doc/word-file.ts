// The structures of [MS-DOC] that hold the text and say where its formatting is.
import { MAX_CHARACTERS } from '../layout/line';
import { decodeAs } from '../text/decode';
import { UnreadableResume } from '../unreadable';

export interface WordFile {
  main: Buffer;
  data: Buffer;
  /** A structure in the table stream, by the offset of its address in the file information block. */
  structure: (name: keyof typeof STRUCTURES) => Buffer;
}

/** A stretch of positions, and the record that describes it. */
export interface Stretch {
  start: number;
  end: number;
  record: Buffer;
}

export const STRUCTURES = {
  styles: 0xa2,
  headers: 0xf2,
  characterPages: 0xfa,
  paragraphPages: 0x102,
  pieces: 0x1a2,
  shapes: 0x1da,
  headerShapes: 0x1e2,
  textBoxes: 0x25a,
  headerTextBoxes: 0x26a,
};

const PAGE_BYTES = 512;
const ONE_BYTE_TEXT = 0x40000000;

/** A PLC: some positions, followed by a record for the stretch between each two. */
export function stretchesIn(
  list: Buffer,
  recordBytes: number,
  count = Math.floor((list.length - 4) / (4 + recordBytes)),
): Stretch[] {
  return Array.from({ length: Math.max(count, 0) }, (_, index) => {
    const record = 4 * (count + 1) + index * recordBytes;
    return {
      start: list.readUInt32LE(4 * index),
      end: list.readUInt32LE(4 * index + 4),
      record: list.subarray(record, record + recordBytes),
    };
  });
}

/** All the stories' text, and for each character its offset in the main stream, by which formatting is filed. */
export function textOf({ main, structure }: WordFile): { text: string; offsets: number[] } {
  let list = structure('pieces');
  while (list[0] === 1) list = list.subarray(3 + list.readUInt16LE(1));
  let text = '';
  const offsets: number[] = [];
  for (const { start, end, record } of stretchesIn(list.subarray(5, 5 + list.readUInt32LE(1)), 8)) {
    const address = record.readUInt32LE(2);
    const [offset, width] = address & ONE_BYTE_TEXT ? [(address - ONE_BYTE_TEXT) / 2, 1] : [address, 2];
    const bytes = main.subarray(offset, offset + (end - start) * width);
    if (bytes.length !== (end - start) * width) throw new UnreadableResume('corrupt');
    if (text.length + end - start > 2 * MAX_CHARACTERS) throw new UnreadableResume('too-many-pages');
    text += width === 1 ? decodeAs('windows-1252', bytes) : bytes.toString('utf16le');
    for (let index = 0; index < end - start; index += 1) offsets.push(offset + index * width);
  }
  return { text, offsets };
}

function propertiesAt(page: Buffer, at: number, ofParagraph: boolean): Buffer {
  const length = page[at] ?? 0;
  if (at === 0) return Buffer.alloc(0);
  if (!ofParagraph) return page.subarray(at + 1, at + 1 + length);
  return length > 0
    ? page.subarray(at + 1, at + 2 * length)
    : page.subarray(at + 2, at + 2 + 2 * (page[at + 1] ?? 0));
}

/** Gives a function that finds the formatting of the character or paragraph at an offset in the main stream. */
export function formattingIndex(
  { main, structure }: WordFile,
  kind: 'characterPages' | 'paragraphPages',
): (offset: number) => Buffer {
  const ofParagraph = kind === 'paragraphPages';
  const pages = new Set(
    stretchesIn(structure(kind), 4).map(({ record }) => record.readUInt32LE(0) & 0x3fffff),
  );
  const stretches = [...pages].flatMap((number) => {
    const page = main.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);
    return stretchesIn(page, ofParagraph ? 13 : 1, page.at(-1) ?? 0).map((stretch) => ({
      ...stretch,
      record: propertiesAt(page, 2 * (stretch.record[0] ?? 0), ofParagraph),
    }));
  });
  const none = Buffer.alloc(0);
  return (offset) => {
    let [low, high] = [0, stretches.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((stretches[middle]?.end ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return stretches[low]?.record ?? none;
  };
}
