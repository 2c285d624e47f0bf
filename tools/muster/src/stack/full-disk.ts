import { statfs } from 'node:fs/promises';

const MEGABYTE = 2 ** 20;

/** Calls `mend` each time that the folder's disk has been full and has room again. */
export function afterFullDisk(folder: string, mend: () => void): NodeJS.Timeout {
  let wasFull = false;
  async function look(): Promise<void> {
    const { bavail, bsize } = await statfs(folder);
    if (bavail * bsize < MEGABYTE) wasFull = true;
    if (!wasFull || bavail * bsize < 64 * MEGABYTE) return;
    wasFull = false;
    mend();
  }
  return setInterval(() => void look().catch(() => undefined), 250).unref();
}
