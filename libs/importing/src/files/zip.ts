import type { FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { LIMITS } from '@muster/contracts/plain';
import { fromRandomAccessReaderPromise, RandomAccessReader, type Entry, type ZipFile } from 'yauzl';
import { FileFault } from '../faults';
import { bytesOf, type Bytes } from './bytes';
import { pathOf, SYSTEM_FILE, ZIP_OPTIONS, type ZipItem } from './zip-entries';

export interface Zip {
  file: ZipFile;
  /** Without folders, and what operating systems add. */
  items: ZipItem[];
  /** What has been opened as a table or a part of one, here and in the workbooks inside. */
  opened: { entries: Set<Entry>; bytes: number };
}

/** A resume for each row, with its folder and macOS's shadows of both. */
const MAX_ENTRIES = 4 * LIMITS.importRows + 1000;
/** Names and comments stay in memory. */
const MAX_DIRECTORY_BYTES = 256 * MAX_ENTRIES;
/** A sheet and its strings, at their largest. Without a sum, a small file could hold a hundred such tables. */
const MAX_OPENED_BYTES = 2 * LIMITS.importBytes;

/** yauzl's own reader closes the file when a stream is left before its end. */
class HandleReader extends RandomAccessReader {
  constructor(private readonly handle: FileHandle) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(bytesOf(this.handle, start, end)(), { objectMode: false });
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    this.handle
      .read(buffer, offset, length, position)
      .then(({ bytesRead }) => done(bytesRead < length ? new Error('The file ends early') : null), done);
  }
}

/** A failing disk says nothing about the file. */
export const asDamage = (error: unknown): unknown =>
  error instanceof FileFault || (typeof error === 'object' && error !== null && 'syscall' in error)
    ? error
    : new FileFault('damaged');

export async function openZip(handle: FileHandle, outer?: Zip): Promise<Zip> {
  try {
    const { size } = await handle.stat();
    const file = await fromRandomAccessReaderPromise(new HandleReader(handle), size, ZIP_OPTIONS);
    if (file.entryCount > MAX_ENTRIES) throw new FileFault('too-many-files', { limit: MAX_ENTRIES });
    const items: ZipItem[] = [];
    let directoryBytes = 0;
    for await (const entry of file.eachEntry()) {
      directoryBytes += entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength;
      if (directoryBytes > MAX_DIRECTORY_BYTES) throw new FileFault('damaged');
      const path = pathOf(entry);
      if (!path.endsWith('/') && !SYSTEM_FILE.test(path)) items.push({ path, entry });
    }
    return { file, items, opened: outer?.opened ?? { entries: new Set(), bytes: 0 } };
  } catch (error) {
    throw asDamage(error);
  }
}

export const bytesOfEntry = ({ file, opened }: Zip, { entry }: ZipItem): Bytes =>
  async function* () {
    if (entry.isEncrypted()) throw new FileFault('password');
    if (!entry.canDecodeFileData()) throw new FileFault('compression');
    if (entry.uncompressedSize > LIMITS.importBytes) throw new FileFault('too-large-unpacked');
    if (!opened.entries.has(entry)) {
      if (opened.bytes + entry.uncompressedSize > MAX_OPENED_BYTES) throw new FileFault('too-large-unpacked');
      opened.entries.add(entry);
      opened.bytes += entry.uncompressedSize;
    }
    let sum = 0;
    try {
      for await (const chunk of (await file.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
    } catch (error) {
      throw asDamage(error);
    }
    if (sum !== entry.crc32) throw new FileFault('damaged');
  };
