import { detectFormat, type ResumeFormat } from './format';
import { MAX_CHARACTERS, MIN_LETTERS_BESIDE_PICTURES, type LaidOutDocument } from './layout/line';
import { UnreadableResume } from './unreadable';

export interface ReadOptions {
  /** With false, a file that needs OCR is refused as `no-text`, so that it can wait in a queue of its own. */
  ocr?: boolean;
}

type Reader = (file: Uint8Array, options: ReadOptions) => LaidOutDocument | Promise<LaidOutDocument>;

/** Loaded on use, so that a command that reads one file pays for one reader. */
const READERS: Record<ResumeFormat, () => Promise<Reader>> = {
  pdf: async () => (await import('./pdf/read-pdf')).readPdf,
  docx: async () => (await import('./docx/read-docx')).readDocx,
  doc: async () => (await import('./doc/read-doc')).readDoc,
  odt: async () => (await import('./odt/read-odt')).readOdt,
  rtf: async () => (await import('./rtf/read-rtf')).readRtf,
  txt: async () => (await import('./text/read-text')).readText,
};

const lettersIn = ({ lines }: LaidOutDocument): number =>
  lines
    .slice(0, 100)
    .map(({ text }) => text.slice(0, 100))
    .join('')
    .replace(/\P{L}+/gu, '').length;

const isOnlyPictures = (document: LaidOutDocument): boolean =>
  document.hasPictures && lettersIn(document) < MIN_LETTERS_BESIDE_PICTURES;

function checkHasText(document: LaidOutDocument): void {
  if (document.lines.reduce((sum, { text }) => sum + text.length + 1, 0) > MAX_CHARACTERS)
    throw new UnreadableResume('too-many-pages');
  if (isOnlyPictures(document)) throw new UnreadableResume('no-text');
  if (!document.lines.some(({ text }) => /\p{L}/u.test(text))) throw new UnreadableResume('empty');
}

/** A hidden dot or digit is a spacer, and no cause to doubt anyone. */
function worthFlagging(passages: string[]): string[] {
  const tidied = passages.map((passage) => passage.replace(/[\s\p{Cc}\p{Co}\p{Cs}]+/gu, ' ').trim());
  const flagged = [...new Set(tidied.filter((passage) => /\p{L}.*\p{L}/u.test(passage)))];
  if (flagged.join().length > MAX_CHARACTERS) throw new UnreadableResume('too-many-pages');
  return flagged;
}

/** @throws {UnreadableResume} */
export async function layOut(
  file: Uint8Array,
  options: ReadOptions = {},
): Promise<LaidOutDocument & { hiddenText: string[] }> {
  if (file.length === 0) throw new UnreadableResume('empty');
  const format = detectFormat(file);
  if (!format) throw new UnreadableResume('unsupported');
  const read = await READERS[format]();
  try {
    const typed = await read(file, options);
    const holdsScans =
      (format === 'docx' || format === 'odt') && options.ocr !== false && isOnlyPictures(typed);
    const document = holdsScans
      ? { ...typed, ...(await (await import('./ocr/read-pictures')).readPictures(file)) }
      : typed;
    checkHasText(document);
    return { ...document, hiddenText: worthFlagging(document.hiddenText ?? []) };
  } catch (cause) {
    throw cause instanceof UnreadableResume ? cause : new UnreadableResume('corrupt', { cause });
  }
}
