import { createHash, randomUUID } from 'node:crypto';
import { open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import type { LargeContent } from '@muster/server/storage';
import type { FastifyRequest } from 'fastify';
import type { UploadRule } from './upload-rules';

export interface Upload {
  content: Buffer;
  name: string;
}

/** An upload on disk, until it is closed. */
export interface Spool extends LargeContent {
  name: string;
  read(length?: number): Promise<Buffer>;
  close(): Promise<void>;
}

interface UploadForm {
  fields: Record<string, unknown>;
  upload?: Spool;
}

const isDiskFailure = (error: unknown): boolean =>
  error instanceof Error &&
  'code' in error &&
  /^(ENOSPC|EROFS|EACCES|ENOENT|EMFILE|EDQUOT|EIO)$/.test(String(error.code));

const CHUNK_BYTES = 256 * 1024;

/** Streams to disk, so that many slow senders hold no memory. */
export async function spoolFile(
  { file, filename }: { file: AsyncIterable<Buffer>; filename?: string },
  { maxBytes, tooLarge }: Pick<UploadRule, 'maxBytes' | 'tooLarge'>,
): Promise<Spool> {
  const path = join(tmpdir(), `muster-upload-${randomUUID()}`);
  const handle = await open(path, 'wx+', 0o600);
  const hash = createHash('sha256');
  let size = 0;
  try {
    // Without a name it is gone when it is closed, even by a crash.
    await unlink(path);
    for await (const chunk of file) {
      size += chunk.length;
      if (size > maxBytes) throw new Refusal(tooLarge);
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
    name: filename ?? '',
    size,
    sha256: hash.digest('hex'),
    open: () => Readable.from(chunks(size), { objectMode: false }),
    read: (length = size) => buffer(chunks(Math.min(length, size))),
    close: () => handle.close(),
  };
}

/** Reads a multipart request, and stops as soon as it passes a limit. The caller closes the upload. */
export async function readUploadForm(
  request: FastifyRequest,
  fileField: string,
  rule: UploadRule,
): Promise<UploadForm> {
  const limits = { fileSize: rule.maxBytes + 1, fieldSize: LIMITS.jsonBytes, fields: 20, files: 1 };
  // Before a gigabyte has been sent in vain.
  if (Number(request.headers['content-length']) > limits.fileSize + limits.fields * limits.fieldSize)
    throw new Refusal(rule.tooLarge);
  const fields = new Map<string, unknown>();
  let upload: Spool | undefined;
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') {
        if (part.valueTruncated) throw new Refusal('BODY_TOO_LARGE');
        fields.set(part.fieldname, part.value);
      } else if (part.fieldname === fileField) {
        upload = await spoolFile(part, rule);
      } else {
        throw new Refusal(rule.missing, { message: `The file must be sent in the field "${fileField}"` });
      }
    }
  } catch (error) {
    await upload?.close();
    // A full or read-only disk is our fault, not the form's.
    if (error instanceof Refusal || isDiskFailure(error)) throw error;
    const reason = error instanceof Error ? error.message : 'it is incomplete';
    throw new Refusal('MALFORMED_REQUEST', { message: `The form could not be read: ${reason}` });
  }
  return { fields: Object.fromEntries(fields), upload };
}
