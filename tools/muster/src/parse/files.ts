import { readFile, stat } from 'node:fs/promises';
import { LIMITS } from '@muster/contracts/plain';
import { readResume, UnreadableResume, type ReadResume } from '@muster/resume';
import { codeOf, messageOf } from '../../bin/lib/terminal.js';

export type Outcome = { file: string; resume: ReadResume } | { file: string; error: string };

const SYSTEM_ERRORS = new Map<unknown, string>([
  ['ENOENT', 'There is no such file.'],
  ['EISDIR', 'This is a folder. Name the files in it.'],
  ['EACCES', 'You do not have permission to read the file.'],
]);

export const explainFailure = (error: unknown): string =>
  SYSTEM_ERRORS.get(codeOf(error)) ?? messageOf(error);

async function read(file: string): Promise<Outcome> {
  try {
    if ((await stat(file)).size > LIMITS.resumeUnpackedBytes) throw new UnreadableResume('too-large');
    return { file, resume: await readResume(await readFile(file)) };
  } catch (error) {
    return { file, error: explainFailure(error) };
  }
}

/** One at a time, with a counter on a terminal. A file that fails is an outcome like any other. */
export async function* readFiles(files: string[]): AsyncGenerator<Outcome> {
  const show = (text: string): boolean => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  for (const [index, file] of files.entries()) {
    show(`Reading ${index + 1} of ${files.length}`);
    const outcome = await read(file);
    show('');
    yield outcome;
  }
}

/** A resume or a file's name must not be able to move the cursor or change colours. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');
