import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { z } from 'zod';
import { UserError } from '../../bin/lib/terminal.js';

/** Writes a file that only its owner can read. A reader, even after a power cut, finds the old or the new, whole. */
export function writePrivate(file: string, text: string): void {
  const draft = `${file}.draft`;
  writeFileSync(draft, text, { mode: 0o600, flush: true });
  renameSync(draft, file);
}

export function writeJson(file: string, value: unknown): void {
  writePrivate(file, `${JSON.stringify(value, null, 2)}\n`);
}

/** Gives nothing if there is no such file. `remedy` says what to do about a damaged one. */
export function readJson<T>(file: string, schema: z.ZodType<T>, remedy: string): T | undefined {
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, 'utf8');
  try {
    return schema.parse(JSON.parse(text.trim()));
  } catch {
    throw new UserError(`${file} is damaged. ${remedy}`);
  }
}
