import { readFile } from 'node:fs/promises';
import { newJob, type NewJob } from '@muster/contracts';
import { decodeText } from '@muster/resume/decode';
import { messageOf, UserError } from '../../bin/lib/terminal.js';
import { explainFailure } from '../parse/files';

function parseJson(bytes: Buffer, file: string): unknown {
  const text = decodeText(bytes);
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
