import { readSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { FileFault } from '../faults';
import type { Bytes } from '../files/bytes';
import { MAX_ROW_CHARACTERS } from '../files/table';
import { stepThrough, unescaped } from './xml';

export type SharedStrings = (index: number) => string;

const PAGE_BYTES = 16 * 1024;
const PAGES_HELD = 256;
const MAX_STRINGS = 2 ** 24;

/** Reads ranges of a file through a few pages, since cells mostly ask for neighbouring strings. */
function pagedReader({ fd }: FileHandle): (start: number, end: number) => string {
  const slots: { page: number; bytes: Buffer }[] = [];
  return (start, end) => {
    const page = Math.floor(start / PAGE_BYTES);
    const offset = page * PAGE_BYTES;
    if (end > offset + PAGE_BYTES) {
      const bytes = Buffer.allocUnsafe(end - start);
      return bytes.toString('utf8', 0, readSync(fd, bytes, 0, bytes.length, start));
    }
    const slot = (slots[page % PAGES_HELD] ??= { page: -1, bytes: Buffer.alloc(PAGE_BYTES) });
    if (slot.page !== page) readSync(fd, slot.bytes, 0, PAGE_BYTES, offset);
    slot.page = page;
    return slot.bytes.toString('utf8', start - offset, end - offset);
  };
}

/** They are most of a workbook's text, so they go to disk, and memory holds four bytes for each. */
export async function readSharedStrings(bytes: Bytes, scratch: FileHandle): Promise<SharedStrings> {
  let ends = new Uint32Array(1024);
  let [count, size, text, isInText, isPhonetic] = [0, 0, '', false, false];
  const waiting: string[] = [];

  const steps = stepThrough(bytes, {
    open(name) {
      if (name === 'rPh') isPhonetic = true;
      isInText = name === 't' && !isPhonetic;
    },
    text(piece) {
      if (isInText && (text += piece).length > MAX_ROW_CHARACTERS) throw new FileFault('damaged');
    },
    close(name) {
      isInText = false;
      if (name === 'rPh') isPhonetic = false;
      if (name !== 'si') return;
      if (count === MAX_STRINGS) throw new FileFault('too-large-unpacked');
      if (count === ends.length) {
        const full = ends;
        (ends = new Uint32Array(2 * count)).set(full);
      }
      const whole = unescaped(text).toWellFormed();
      waiting.push(whole);
      ends[count++] = size += Buffer.byteLength(whole);
      text = '';
    },
  });
  while (!(await steps.next()).done) await scratch.appendFile(waiting.splice(0).join(''));

  const read = pagedReader(scratch);
  return (index) => {
    if (!(index >= 0 && index < count)) throw new FileFault('damaged');
    return read(ends[index - 1] ?? 0, ends[index] ?? 0);
  };
}
