// Kept free of packages: the gateway uses it to judge uploads without loading any reader.
import { isPlainText } from './text/sniff';

export const RESUME_CONTENT_TYPES = {
  pdf: 'application/pdf',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  doc: 'application/msword',
  odt: 'application/vnd.oasis.opendocument.text',
  rtf: 'application/rtf',
  txt: 'text/plain',
} as const;

export type ResumeFormat = keyof typeof RESUME_CONTENT_TYPES;

const ZIP_SIGNATURE = Buffer.from('504b0304', 'hex');
const COMPOUND_FILE_SIGNATURE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
/** PDF viewers accept stray bytes before the header, and mail programs do put them there. */
const PDF_HEADER_WINDOW = 1024;

const RTF_SIGNATURE = /^(?:\xef\xbb\xbf)?\s*\{\\rtf/;

function formatOfArchive(bytes: Buffer): ResumeFormat | undefined {
  // OpenDocument names its kind in an uncompressed first entry, unless the folder was zipped again by hand.
  const kind = /vnd\.oasis\.opendocument\.([a-z]+)/.exec(bytes.toString('latin1', 0, 200))?.[1];
  if (kind) return kind === 'text' ? 'odt' : undefined;
  if (bytes.includes('word/')) return 'docx';
  return bytes.includes('META-INF/manifest.xml') ? 'odt' : undefined;
}

/** Judges by content, and leniently: a damaged resume is still a resume, to be kept and explained. */
export function detectFormat(file: Uint8Array): ResumeFormat | undefined {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const startsWith = (signature: Buffer): boolean => bytes.subarray(0, signature.length).equals(signature);

  if (startsWith(ZIP_SIGNATURE)) return formatOfArchive(bytes);
  if (startsWith(COMPOUND_FILE_SIGNATURE)) {
    // Word wraps a password-protected DOCX in the older container.
    if (bytes.includes('EncryptedPackage', 0, 'utf16le')) return 'docx';
    return bytes.includes('WordDocument', 0, 'utf16le') ? 'doc' : undefined;
  }
  if (RTF_SIGNATURE.test(bytes.toString('latin1', 0, 64))) return 'rtf';
  if (bytes.subarray(0, PDF_HEADER_WINDOW).includes('%PDF-')) return 'pdf';
  return isPlainText(bytes) ? 'txt' : undefined;
}
