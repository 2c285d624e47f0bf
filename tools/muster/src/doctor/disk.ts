import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import path from 'node:path';
import { codeOf } from '../../bin/lib/terminal.js';
import { fault, ok, warning, type Verdict } from './finding';

const GIGABYTE = 2 ** 30;

/** Muster refuses new files a little before the disk is full, and MongoDB stops when it is. */
const DATA_LIMITS = { least: GIGABYTE, little: 5 * GIGABYTE };
/** An archive of resumes waits there while it is uploaded. */
export const TEMPORARY_LIMITS = { least: GIGABYTE / 32, little: GIGABYTE / 2 };

export function spaceVerdict(place: string, freeBytes: number, { least, little } = DATA_LIMITS): Verdict {
  const amount = `${(freeBytes / GIGABYTE).toFixed(freeBytes < GIGABYTE ? 2 : 1)} GB free for ${place}`;
  if (freeBytes >= little) return ok(amount);
  return (freeBytes < least ? fault : warning)(
    `Only ${amount}`,
    'Free some space there, or make the disk larger.',
  );
}

const nearestExisting = (folder: string): string =>
  existsSync(folder) ? folder : nearestExisting(path.dirname(folder));

/** A folder that does not exist yet is judged by the one in which it would be made. */
export function checkFolder(folder: string, setting: string, limits = DATA_LIMITS): Verdict {
  const existing = nearestExisting(folder);
  const remedy = `Set ${setting} to a folder that this user can write to.`;
  if (!statSync(existing).isDirectory()) return fault(`${existing} is not a folder`, remedy);
  try {
    accessSync(existing, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch (error) {
    return fault(`${existing} cannot be written to (${String(codeOf(error))})`, remedy);
  }
  const { bavail, bsize } = statfsSync(existing);
  return spaceVerdict(folder, bavail * bsize, limits);
}
