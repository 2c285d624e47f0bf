import type { MultipartFile } from '@fastify/multipart';
import { LIMITS } from '@muster/contracts';
import { detectFormat, RESUME_CONTENT_TYPES } from '@muster/resume/format';
import { Refusal } from '@muster/server/runtime';
import type { FastifyRequest } from 'fastify';

const FORM_LIMITS = { fileSize: LIMITS.resumeBytes + 1, fieldSize: LIMITS.jsonBytes, fields: 20, files: 1 };
const MAX_NAME_LENGTH = 150;

interface Upload {
  content: Buffer;
  name: string;
}

interface ResumeForm {
  fields: Record<string, unknown>;
  upload?: Upload;
}

async function readFile({ file, filename }: MultipartFile): Promise<Upload> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.resumeBytes) throw new Refusal('FILE_TOO_LARGE');
    chunks.push(chunk);
  }
  return { content: Buffer.concat(chunks), name: filename ?? '' };
}

/** Reads a multipart request, and stops as soon as it passes a limit. */
export async function readResumeForm(request: FastifyRequest, resumeField: string): Promise<ResumeForm> {
  const fields = new Map<string, unknown>();
  let upload: Upload | undefined;
  try {
    for await (const part of request.parts({ limits: FORM_LIMITS })) {
      if (part.type === 'field') {
        if (part.valueTruncated) throw new Refusal('BODY_TOO_LARGE');
        fields.set(part.fieldname, part.value);
      } else if (part.fieldname === resumeField) {
        upload = await readFile(part);
      } else {
        throw new Refusal('RESUME_REQUIRED', {
          message: `The file must be sent in the field "${resumeField}"`,
        });
      }
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const reason = error instanceof Error ? error.message : 'it is incomplete';
    throw new Refusal('MALFORMED_REQUEST', { message: `The form could not be read: ${reason}` });
  }
  return { fields: Object.fromEntries(fields), upload };
}

/** Judges a file by its content, and names it for what it is, so that a download never poses as a program. */
export function acceptResume(upload: Upload | undefined): Upload & { contentType: string } {
  if (!upload) throw new Refusal('RESUME_REQUIRED');
  if (upload.content.length === 0) throw new Refusal(upload.name ? 'FILE_EMPTY' : 'RESUME_REQUIRED');
  const format = detectFormat(upload.content);
  if (!format) throw new Refusal('FILE_TYPE_UNSUPPORTED');

  const stem = upload.name
    .replace(/[\p{Cc}\p{Cf}/\\]/gu, '')
    .replace(/\.(pdf|docx?)$/i, '')
    .trim();
  const name = `${[...stem].slice(0, MAX_NAME_LENGTH).join('') || 'resume'}.${format}`;
  return { content: upload.content, name, contentType: RESUME_CONTENT_TYPES[format] };
}
