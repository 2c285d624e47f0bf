import { detectFormat, RESUME_CONTENT_TYPES } from '@muster/resume/format';
import { Refusal } from '@muster/server/runtime';
import type { NewFile } from '@muster/server/storage';
import type { Upload } from './upload-form';

const MAX_NAME_LENGTH = 150;

/** Judges a file by its content, and names it for what it is, so that a download never poses as a program. */
export function acceptResume({ content, name }: Upload): NewFile {
  if (content.length === 0) throw new Refusal(name ? 'FILE_EMPTY' : 'RESUME_REQUIRED');
  const format = detectFormat(content);
  if (!format) throw new Refusal('FILE_TYPE_UNSUPPORTED');

  const stem = name
    .replace(/[\p{Cc}\p{Cf}/\\]/gu, '')
    .replace(/\.(pdf|docx?)$/i, '')
    .trim();
  return {
    folder: 'resumes',
    content,
    name: `${[...stem].slice(0, MAX_NAME_LENGTH).join('') || 'resume'}.${format}`,
    contentType: RESUME_CONTENT_TYPES[format],
  };
}
