import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { newJob, type NewJob } from '@muster/contracts';
import { messageOf, UserError } from '../../bin/lib/terminal.js';
import { explainFailure } from '../parse/files';

/** JSON starts with an ASCII character, so a zero byte beside it betrays UTF-16 even with no byte-order mark. */
function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  if (second === 0 || (first === 0xff && second === 0xfe)) return 'utf-16le';
  if (first === 0 || (first === 0xfe && second === 0xff)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function parseJson(bytes: Buffer, file: string): unknown {
  // Streamed, because some releases of Node otherwise take Windows-1252 for Latin-1 and lose its quotes and dashes.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  if (!text.trim()) throw new UserError(`The job file ${file} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError(`The job file ${file} is not valid JSON: ${messageOf(error)}`);
  }
}

export async function readJob(file: string): Promise<NewJob> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new UserError(`The job file ${file} could not be read. ${explainFailure(error)}`);
  });
  const { data, error } = newJob.safeParse(parseJson(bytes, file));
  if (data) return data;
  const problems = error.issues.map(
    ({ path, message }) => `  ${path.join('.') || 'the whole file'}: ${message}`,
  );
  throw new UserError(`The job file ${file} is not a valid job:\n${problems.join('\n')}`);
}
