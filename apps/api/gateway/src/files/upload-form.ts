import { randomUUID } from 'node:crypto';
import { open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { MultipartFile } from '@fastify/multipart';
import { LIMITS } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import type { FastifyRequest } from 'fastify';
import type { UploadRule } from './upload-rules';

export interface Upload {
  content: Buffer;
  name: string;
}

interface UploadForm {
  fields: Record<string, unknown>;
  upload?: Upload;
}

const isDiskFailure = (error: unknown): boolean =>
  error instanceof Error &&
  'code' in error &&
  /^(ENOSPC|EROFS|EACCES|ENOENT|EMFILE|EDQUOT|EIO)$/.test(String(error.code));

/** Streams to disk, so that many slow senders hold no memory. The file is read once it is whole. */
async function readFile(
  { file, filename }: MultipartFile,
  { maxBytes, tooLarge }: UploadRule,
): Promise<Upload> {
  const path = join(tmpdir(), `muster-upload-${randomUUID()}`);
  const spool = await open(path, 'wx+', 0o600);
  try {
    // Without a name it is gone when it is closed, even by a crash.
    await unlink(path);
    let size = 0;
    for await (const chunk of file as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) throw new Refusal(tooLarge);
      await spool.appendFile(chunk);
    }
    return {
      content: await buffer(spool.createReadStream({ start: 0, autoClose: false })),
      name: filename ?? '',
    };
  } finally {
    await spool.close();
  }
}

/** Reads a multipart request, and stops as soon as it passes a limit. */
export async function readUploadForm(
  request: FastifyRequest,
  fileField: string,
  rule: UploadRule,
): Promise<UploadForm> {
  const limits = { fileSize: rule.maxBytes + 1, fieldSize: LIMITS.jsonBytes, fields: 20, files: 1 };
  const fields = new Map<string, unknown>();
  let upload: Upload | undefined;
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') {
        if (part.valueTruncated) throw new Refusal('BODY_TOO_LARGE');
        fields.set(part.fieldname, part.value);
      } else if (part.fieldname === fileField) {
        upload = await readFile(part, rule);
      } else {
        throw new Refusal(rule.missing, { message: `The file must be sent in the field "${fileField}"` });
      }
    }
  } catch (error) {
    // A full or read-only disk is our fault, not the form's.
    if (error instanceof Refusal || isDiskFailure(error)) throw error;
    const reason = error instanceof Error ? error.message : 'it is incomplete';
    throw new Refusal('MALFORMED_REQUEST', { message: `The form could not be read: ${reason}` });
  }
  return { fields: Object.fromEntries(fields), upload };
}
