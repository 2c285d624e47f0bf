import { detectFormat, type ResumeFormat } from './format';
import { MAX_CHARACTERS, type LaidOutDocument } from './layout/line';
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

/** A scanner's stamp, such as "Scanned with …", is shorter than this. */
const MIN_LETTERS_BESIDE_PICTURES = 40;

function checkHasText({ lines, hasPictures }: LaidOutDocument): void {
  const text = lines.map((line) => line.text).join('\n');
  if (text.length > MAX_CHARACTERS) throw new UnreadableResume('too-many-pages');
  const letters = text.slice(0, 2000).replace(/\P{L}/gu, '').length;
  if (hasPictures && letters < MIN_LETTERS_BESIDE_PICTURES) throw new UnreadableResume('no-text');
  if (letters === 0) throw new UnreadableResume('empty');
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
    const document = await read(file, options);
    checkHasText(document);
    return { ...document, hiddenText: worthFlagging(document.hiddenText ?? []) };
  } catch (cause) {
    throw cause instanceof UnreadableResume ? cause : new UnreadableResume('corrupt', { cause });
  }
}
