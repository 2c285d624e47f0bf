import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { LIMITS } from '@muster/contracts/plain';
import { detectFormat, RESUME_CONTENT_TYPES } from '@muster/resume/format';
import { getFileNameLowLevel, type Entry, type ZipFile } from 'yauzl';

export type EntryFault = 'nested' | 'encrypted' | 'compression' | 'too-large' | 'empty' | 'damaged' | 'type';

export interface ZippedResume {
  folder: 'resumes';
  content: Buffer;
  name: string;
  contentType: string;
}

/** Names are decoded here, because yauzl would give up on the whole archive for one path that it dislikes. */
export const ZIP_OPTIONS = { decodeStrings: false, autoClose: false } as const;

export interface ZipItem {
  /** Only ever shown. Nothing is written to this path. */
  path: string;
  entry: Entry;
}

const UTF8_FLAG = 0x800;
const MAX_PATH_LENGTH = 300;
const MAX_STEM_LENGTH = 150;
export const SYSTEM_FILE =
  /(^|\/)(__MACOSX\/|\._[^/]*$|~\$[^/]*$|\.~lock\.[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const ARCHIVE_ENDING = /\.(zip|rar|7z|tar|t?gz)$/i;
export const RESUME_ENDING = /\.(pdf|docx?|odt|rtf|txt)$/i;
/** Spreadsheets, pages and mail are plain text too, but nobody's resume. */
const OTHER_TEXT_ENDING = /\.([ct]sv|json|xml|html?|svg|eml|ics|vcf|url|ini|log|css|js|ya?ml)$/i;

/** macOS and Linux write UTF-8 without saying so. Other unmarked names are code page 437, as the format has it. */
export function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const path = getFileNameLowLevel(
    isUtf8(fileNameRaw) ? UTF8_FLAG : generalPurposeBitFlag,
    fileNameRaw,
    extraFields,
    false,
  );
  return [...path.normalize().replace(/[\p{Cc}\p{Cf}]/gu, '')].slice(-MAX_PATH_LENGTH).join('');
}

const isLink = ({ externalFileAttributes }: Entry): boolean => externalFileAttributes >>> 28 === 0xa;

/** What the directory alone says against an item. */
export function faultOf({ path, entry }: ZipItem): EntryFault | undefined {
  if (ARCHIVE_ENDING.test(path)) return 'nested';
  if (entry.isEncrypted()) return 'encrypted';
  if (isLink(entry)) return 'type';
  if (entry.uncompressedSize === 0) return 'empty';
  if (entry.uncompressedSize > LIMITS.resumeBytes) return 'too-large';
  return entry.canDecodeFileData() ? undefined : 'compression';
}

/** A failing disk says nothing about the archive. */
export function unlessSystemError<Fault extends string>(error: unknown, fault: Fault): { fault: Fault } {
  if (error instanceof Error && 'syscall' in error) throw error;
  return { fault };
}

/** yauzl stops an entry that outgrows the size it declared, so this never holds more than one resume's worth. */
export async function resumeIn(zip: ZipFile, item: ZipItem): Promise<ZippedResume | { fault: EntryFault }> {
  const fault = faultOf(item);
  if (fault) return { fault };

  let content: Buffer;
  try {
    content = await buffer(await zip.openReadStreamPromise(item.entry));
  } catch (error) {
    return unlessSystemError(error, 'damaged');
  }
  if (crc32(content) !== item.entry.crc32) return { fault: 'damaged' };

  const format = detectFormat(content);
  if (!format || (format === 'txt' && OTHER_TEXT_ENDING.test(item.path))) return { fault: 'type' };
  const stem = [...posix.basename(item.path).replace(RESUME_ENDING, '').trim()]
    .slice(0, MAX_STEM_LENGTH)
    .join('');
  return {
    folder: 'resumes',
    content,
    name: `${stem || 'resume'}.${format}`,
    contentType: RESUME_CONTENT_TYPES[format],
  };
}
