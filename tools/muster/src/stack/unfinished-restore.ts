import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../bin/lib/terminal.js';

/** In the data folder from the start of a restore until its end. */
export const RESTORING_FILE = 'restoring';

export function checkNoRestoreIsUnfinished(dataFolder: string): void {
  if (existsSync(path.join(dataFolder, RESTORING_FILE)))
    throw new UserError(`The restore into ${dataFolder} did not finish. Empty the folder and restore again.`);
}
