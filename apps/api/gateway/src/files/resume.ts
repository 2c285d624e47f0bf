import type { ErrorCode } from '@muster/contracts';
import { detectFormat, RESUME_CONTENT_TYPES, type ResumeFormat } from '@muster/resume/format';
import { Refusal } from '@muster/server/runtime';
import type { NewFile } from '@muster/server/storage';
import type { Upload } from './upload';

const MAX_NAME_LENGTH = 150;

/** Judges a file by its content, and names it for what it is, so that a download never poses as a program. */
function accept(
  { content, name }: Upload,
  isWelcome: (format: ResumeFormat) => boolean,
  refusal: ErrorCode,
): NewFile {
  if (content.length === 0) throw new Refusal(name ? 'FILE_EMPTY' : 'RESUME_REQUIRED');
  const format = detectFormat(content);
  if (!format || !isWelcome(format)) throw new Refusal(refusal);

  const stem = name
    .replace(/[\p{Cc}\p{Cf}/\\]/gu, '')
    .replace(/\.(pdf|docx?|odt|rtf|txt)$/i, '')
    .trim();
  return {
    folder: 'resumes',
    content,
    name: `${[...stem].slice(0, MAX_NAME_LENGTH).join('') || 'resume'}.${format}`,
    contentType: RESUME_CONTENT_TYPES[format],
  };
}

const isPdfOrWord = (format: ResumeFormat): boolean => ['pdf', 'doc', 'docx'].includes(format);

export const acceptFromForm = (upload: Upload): NewFile =>
  accept(upload, isPdfOrWord, 'FILE_TYPE_UNSUPPORTED');

export function acceptDocument(upload: Upload): NewFile {
  if (upload.content.length === 0) throw new Refusal('DOCUMENT_REQUIRED');
  return { ...accept(upload, isPdfOrWord, 'DOCUMENT_TYPE_UNSUPPORTED'), folder: 'documents' };
}

export const acceptFromRecruiter = (upload: Upload): NewFile =>
  accept(upload, () => true, 'RESUME_TYPE_UNSUPPORTED');
