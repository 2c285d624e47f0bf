import { LIMITS, type StoredFile } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import type { FileStore } from '@muster/server/storage';
import type { FastifyRequest } from 'fastify';
import { spoolUpload } from './upload';

const RULE = { maxBytes: LIMITS.rawBodyBytes, tooLarge: 'RAW_BODY_TOO_LARGE' } as const;

/** Takes a body to scratch storage byte for byte, without holding it in memory. */
export async function storeRawBody({ raw, headers }: FastifyRequest, files: FileStore): Promise<StoredFile> {
  if (Number(headers['content-length']) > RULE.maxBytes) throw new Refusal(RULE.tooLarge);
  // A destroyed request could not be told why it was refused.
  const file = raw.iterator({ destroyOnReturn: false });
  const content = await spoolUpload({ file }, RULE).catch((error: unknown) => {
    throw raw.errored ? new Refusal('MALFORMED_REQUEST', { message: 'The body was cut off' }) : error;
  });
  try {
    const isXml = /^(text|application)\/xml\b/i.test(headers['content-type'] ?? '');
    const contentType = isXml ? 'application/xml' : 'application/json';
    return await files.put({
      folder: 'scratch',
      content: content.size > 0 ? content : Buffer.alloc(0),
      name: 'body',
      contentType,
    });
  } finally {
    await content.close();
  }
}
