import { createHash, randomUUID } from 'node:crypto';
import { open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

export type Chunks = AsyncIterable<Uint8Array | string>;

/** Content that is never in memory whole. */
export interface LargeContent {
  size: number;
  sha256: string;
  /** From its start, each time. */
  open(): Readable;
}

/** Content on disk, until it is closed. */
export interface Spool extends LargeContent {
  read(length?: number): Promise<Buffer>;
  close(): Promise<void>;
}

const CHUNK_BYTES = 256 * 1024;

/** S3 wants a file's size and hash before its first byte, so what comes in pieces waits on disk. */
export async function spool(source: Chunks): Promise<Spool> {
  const path = join(tmpdir(), `muster-spool-${randomUUID()}`);
  const handle = await open(path, 'wx+', 0o600);
  const hash = createHash('sha256');
  let size = 0;
  try {
    // Without a name it is gone when it is closed, even by a crash.
    await unlink(path);
    for await (const chunk of source) {
      size += Buffer.byteLength(chunk);
      hash.update(chunk);
      await handle.appendFile(chunk);
    }
  } catch (error) {
    await handle.close();
    throw error;
  }
  // The handle's own streams would close it when they are destroyed, and it may be read twice.
  async function* chunks(end: number): AsyncGenerator<Buffer> {
    for (let position = 0; position < end; position += CHUNK_BYTES) {
      const chunk = Buffer.alloc(Math.min(CHUNK_BYTES, end - position));
      await handle.read(chunk, 0, chunk.length, position);
      yield chunk;
    }
  }
  return {
    size,
    sha256: hash.digest('hex'),
    open: () => Readable.from(chunks(size), { objectMode: false }),
    read: (length = size) => buffer(chunks(Math.min(length, size))),
    close: () => handle.close(),
  };
}
