import type { ParsedData, ResumeContact } from '@muster/contracts';
import { phrase, type Phrase } from '@muster/wording';
import { readFields } from './fields/read-fields';
import { detectFormat, type ResumeFormat } from './format';
import { MAX_CHARACTERS, type LaidOutDocument } from './layout/line';
import { readPdf } from './pdf/read-pdf';
import { readText } from './text/read-text';
import { UnreadableResume } from './unreadable';
import { readDoc } from './word/read-doc';
import { readDocx } from './word/read-docx';

export interface ReadResume {
  /** In reading order, with a line for each paragraph and a tab between things that stand side by side. */
  text: string;
  personalInfo: ResumeContact;
  parsedData: ParsedData;
  warnings: Phrase[];
  /** What a reader of the page would not see. It is not in `text`. */
  hiddenText: string[];
}

export interface ReadOptions {
  /** With false, a file that needs OCR is refused as `no-text`, so that it can wait in a queue of its own. */
  ocr?: boolean;
}

const READERS: Record<ResumeFormat, (file: Uint8Array) => LaidOutDocument | Promise<LaidOutDocument>> = {
  pdf: readPdf,
  docx: readDocx,
  doc: readDoc,
  txt: readText,
};

/** A scanner's stamp, such as "Scanned with …", is shorter than this. */
const MIN_LETTERS_BESIDE_PICTURES = 40;

async function layOut(file: Uint8Array): Promise<LaidOutDocument> {
  if (file.length === 0) throw new UnreadableResume('empty');
  const format = detectFormat(file);
  if (!format) throw new UnreadableResume('unsupported');
  try {
    return await READERS[format](file);
  } catch (cause) {
    throw cause instanceof UnreadableResume ? cause : new UnreadableResume('corrupt', { cause });
  }
}

function checkHasText({ lines, hasPictures }: LaidOutDocument): void {
  const text = lines.map((line) => line.text).join('\n');
  if (text.length > MAX_CHARACTERS) throw new UnreadableResume('too-many-pages');
  const letters = text.replace(/\P{L}/gu, '').length;
  if (hasPictures && letters < MIN_LETTERS_BESIDE_PICTURES) throw new UnreadableResume('no-text');
  if (letters === 0) throw new UnreadableResume('empty');
}

function warningsFor(contact: ResumeContact, { experience }: ParsedData, picturePages = 0): Phrase[] {
  const undated = experience.filter(({ startDate }) => !startDate).length;
  return [
    picturePages > 0 && phrase('warning.picturePages', { count: picturePages }),
    !contact.firstName && phrase('warning.noName'),
    !contact.email && !contact.phone && phrase('warning.noContact'),
    experience.length === 0 && phrase('warning.noExperience'),
    undated > 0 && phrase('warning.undated', { count: undated }),
  ].filter((warning) => warning !== false);
}

/** @throws {UnreadableResume} */
export async function readResume(file: Uint8Array, _options: ReadOptions = {}): Promise<ReadResume> {
  const document = await layOut(file);
  checkHasText(document);

  const { text, personalInfo, parsedData } = readFields(document.lines);
  const warnings = warningsFor(personalInfo, parsedData, document.picturePages);
  // The round trip drops fields that are undefined, so a stored result equals a fresh one.
  return JSON.parse(
    JSON.stringify({ text, personalInfo, parsedData, warnings, hiddenText: [] }),
  ) as ReadResume;
}
