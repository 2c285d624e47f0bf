import WordExtractor from 'word-extractor';
import { lineOf, openColumn, type LaidOutDocument, type Line } from '../layout/line';
import { UnreadableResume } from '../unreadable';

const WORD_MAGIC = 0xa5ec;
const FLAGS_OFFSET = 10;
const FLAGS = { hasPictures: 0x8, encrypted: 0x100 };
/** Streams in a compound file start at multiples of this. */
const SMALLEST_SECTOR = 64;

/** From the file information block, which stays readable in an encrypted file. */
function flagsOf(bytes: Buffer): number {
  for (let start = 0; start + SMALLEST_SECTOR <= bytes.length; start += SMALLEST_SECTOR) {
    if (bytes.readUInt16LE(start) === WORD_MAGIC && bytes[start + 3] === 0) {
      return bytes.readUInt16LE(start + FLAGS_OFFSET);
    }
  }
  return 0;
}

const linesOf = (text: string): Line[] => text.split('\n').flatMap((paragraph) => lineOf(paragraph));

/** Word 97 to 2003. The library gives text without formatting, so headings are known by their words alone. */
export async function readDoc(file: Uint8Array): Promise<LaidOutDocument> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const flags = flagsOf(bytes);
  if (flags & FLAGS.encrypted) throw new UnreadableResume('password-protected');
  const document = await new WordExtractor().extract(bytes);
  return {
    lines: [
      ...linesOf(document.getHeaders({ includeFooters: false })),
      ...linesOf(document.getBody()),
      ...openColumn(linesOf(document.getTextboxes())),
      ...openColumn(linesOf(document.getFooters())),
    ],
    hasPictures: (flags & FLAGS.hasPictures) !== 0,
  };
}
