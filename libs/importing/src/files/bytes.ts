import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Content that is never in memory whole. Each call starts again. */
export type Bytes = () => AsyncIterable<Buffer>;

const CHUNK_BYTES = 64 * 1024;

/** Without a name, it is gone when it is closed, even by a crash. */
export async function scratchFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `muster-${randomUUID()}`);
  const handle = await open(path, 'wx+', 0o600);
  await unlink(path);
  return handle;
}

/** The handle's own streams would close it when they end. */
export const bytesOf = (handle: FileHandle, start = 0, end = Infinity): Bytes =>
  async function* () {
    for (let position = start; position < end;) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - position));
      const { bytesRead } = await handle.read(chunk, 0, chunk.length, position);
      if (bytesRead === 0) return;
      position += bytesRead;
      yield chunk.subarray(0, bytesRead);
    }
  };

export async function headOf(bytes: Bytes, length: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes()) {
    chunks.push(chunk);
    if ((size += chunk.length) >= length) break;
  }
  return Buffer.concat(chunks).subarray(0, length);
}
