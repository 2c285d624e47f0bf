import type { ParsedData, ResumeContact } from '@muster/contracts';
import { phrase, type Phrase } from '@muster/wording';
import { readFields } from './fields/read-fields';
import { layOut, type ReadOptions } from './lay-out';
import type { LaidOutDocument } from './layout/line';

export interface ReadResume {
  /** In reading order, with a line for each paragraph and a tab between things that stand side by side. */
  text: string;
  personalInfo: ResumeContact;
  parsedData: ParsedData;
  warnings: Phrase[];
  /** What a reader of the page would not see. It is not in `text`. */
  hiddenText: string[];
}

function warningsOfFile({
  hiddenText = [],
  scannedPages = 0,
  picturePages = 0,
  unsure,
}: LaidOutDocument): Phrase[] {
  return [
    hiddenText.length > 0 && phrase('warning.hiddenText'),
    scannedPages > 0 && phrase('warning.scannedPages', { count: scannedPages }),
    unsure === true && phrase('warning.poorScan'),
    picturePages > 0 && phrase('warning.picturePages', { count: picturePages }),
  ].filter((warning) => warning !== false);
}

function warningsFor(contact: ResumeContact, { experience }: ParsedData): Phrase[] {
  const undated = experience.filter(({ startDate }) => !startDate).length;
  return [
    !contact.firstName && phrase('warning.noName'),
    !contact.email && !contact.phone && phrase('warning.noContact'),
    experience.length === 0 && phrase('warning.noExperience'),
    undated > 0 && phrase('warning.undated', { count: undated }),
  ].filter((warning) => warning !== false);
}

/** @throws {UnreadableResume} */
export async function readResume(file: Uint8Array, options: ReadOptions = {}): Promise<ReadResume> {
  const document = await layOut(file, options);
  const { text, personalInfo, parsedData } = readFields(document.lines);
  const warnings = [...warningsOfFile(document), ...warningsFor(personalInfo, parsedData)];
  // The round trip drops fields that are undefined, so a stored result equals a fresh one.
  return JSON.parse(
    JSON.stringify({ text, personalInfo, parsedData, warnings, hiddenText: document.hiddenText }),
  ) as ReadResume;
}
