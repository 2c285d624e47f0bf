import { createReadStream } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { LIMITS } from '@muster/contracts/plain';
import type { ReadResume } from '@muster/resume';
import pLimit from 'p-limit';
import { codeOf, messageOf } from '../../bin/lib/terminal.js';
import { progressOver } from './progress';
import { Reader, refusal, type Reply } from './reader';

export type Outcome = { file: string; resume: ReadResume } | { file: string; error: string };

const SYSTEM_ERRORS = new Map<unknown, string>([
  ['ENOENT', 'There is no such file.'],
  ['EISDIR', 'This is a folder. Name the files in it.'],
  ['EACCES', 'You do not have permission to read the file.'],
]);
/** Starting a reader costs as much as reading this many files. */
const FILES_PER_READER = 20;
const MAX_READERS = 4;

export const explainFailure = (error: unknown): string =>
  SYSTEM_ERRORS.get(codeOf(error)) ?? messageOf(error);

async function read(file: string, reader: Reader): Promise<Reply> {
  try {
    // As a stream, since a pipe has no size to check beforehand.
    const bytes = Buffer.concat(await createReadStream(file, { end: LIMITS.resumeUnpackedBytes }).toArray());
    return bytes.length > LIMITS.resumeUnpackedBytes ? refusal('too-large') : await reader.read(bytes);
  } catch (error) {
    return { error: explainFailure(error) };
  }
}

async function* inOrder(outcomes: Promise<Outcome>[], readers: Reader[]): AsyncGenerator<Outcome> {
  const total = outcomes.length;
  const progress = progressOver(total);
  try {
    progress.show(0);
    for (let next = outcomes.shift(); next; next = outcomes.shift()) {
      const outcome = await next;
      progress.clear();
      yield outcome;
      progress.show(total - outcomes.length);
    }
  } finally {
    for (const reader of readers) reader.stop();
  }
}

/** Starts reading at once, and gives the outcomes in the files' order. A file that fails is an outcome like any other. */
export function readFiles(files: string[], root: string): AsyncGenerator<Outcome> {
  const length = Math.min(Math.ceil(files.length / FILES_PER_READER), availableParallelism(), MAX_READERS);
  const program = path.join(root, 'dist/muster/reader.js');
  const readers = Array.from({ length }, () => new Reader(program));
  const idle = [...readers];
  const inTurn = pLimit(length);
  const outcomes = files.map((file) =>
    inTurn(async (): Promise<Outcome> => {
      const reader = idle.pop() ?? new Reader(program);
      const reply = await read(file, reader);
      idle.push(reader);
      return 'error' in reply ? { file, error: reply.error } : { file, resume: reply.resume };
    }),
  );
  return inOrder(outcomes, readers);
}

export const needsResume = (files: string[]): string | false =>
  files.length === 0 && 'Name at least one resume';
