import { LIMITS } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import type { FastifyRequest } from 'fastify';
import { spoolUpload, type SpooledUpload } from './upload';
import type { UploadRule } from './upload-rules';

interface UploadForm {
  fields: Record<string, unknown>;
  upload?: SpooledUpload;
}

const isDiskFailure = (error: unknown): boolean =>
  error instanceof Error &&
  'code' in error &&
  /^(ENOSPC|EROFS|EACCES|ENOENT|EMFILE|EDQUOT|EIO)$/.test(String(error.code));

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
  let upload: SpooledUpload | undefined;
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') {
        if (part.valueTruncated) throw new Refusal('BODY_TOO_LARGE');
        fields.set(part.fieldname, part.value);
      } else if (part.fieldname === fileField) {
        upload = await spoolUpload(part, rule);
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
