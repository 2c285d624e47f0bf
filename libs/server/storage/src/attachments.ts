import type { NewFile } from './file-store';

const MAX_NAME_LENGTH = 150;

/** Any file may be attached, so none but a PDF gets a type that a browser would open. */
export function asAttachment(content: Buffer, givenName: string): NewFile {
  // The end is kept, since it holds the extension.
  const name = [...givenName.replace(/[\p{Cc}\p{Cf}/\\]/gu, '').trim()].slice(-MAX_NAME_LENGTH).join('');
  const isPdf = content.subarray(0, 5).toString('latin1') === '%PDF-';
  return {
    folder: 'attachments',
    content,
    name: name || 'attachment',
    contentType: isPdf ? 'application/pdf' : 'application/octet-stream',
  };
}
