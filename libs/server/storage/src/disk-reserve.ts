import { statfs } from 'node:fs/promises';
import { log, Refusal } from '@muster/server/runtime';

/** MongoDB stops when its disk is full, and grows its journal by 100 MB at a time. */
const RESERVE_BYTES = 256 * 2 ** 20;

/** Refuses a file that would eat into the room which keeps what is already stored readable. */
export async function keepReserve(folder: string, fileBytes: number): Promise<void> {
  const freeBytes = await statfs(folder).then(
    ({ bavail, bsize }) => bavail * bsize,
    (error: unknown) => {
      // A wrong setting must not cost an application.
      log.warn({ err: error }, 'WATCHED_DISK cannot be read, so its free space is unknown');
      return Infinity;
    },
  );
  if (freeBytes - fileBytes >= RESERVE_BYTES) return;
  log.error({ folder, freeBytes }, 'The disk is nearly full, so a file was refused');
  throw new Refusal('STORAGE_FULL');
}
