import type { ErrorCode } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import { spool, type Spool } from '@muster/server/storage';

export interface Upload {
  content: Buffer;
  name: string;
}

export interface SpooledUpload extends Spool {
  name: string;
}

/** Streams to disk, so that many slow senders hold no memory, and stops as soon as the limit is passed. */
export async function spoolUpload(
  { file, filename }: { file: AsyncIterable<Buffer>; filename?: string },
  { maxBytes, tooLarge }: { maxBytes: number; tooLarge: ErrorCode },
): Promise<SpooledUpload> {
  async function* withinLimit(): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of file) {
      size += chunk.length;
      if (size > maxBytes) throw new Refusal(tooLarge);
      yield chunk;
    }
  }
  return { ...(await spool(withinLimit())), name: filename ?? '' };
}
