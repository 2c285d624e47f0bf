import { faultOf, pathOf, SYSTEM_FILE, unlessSystemError, type ZipItem } from '@muster/importing';
import type { ZipFile } from 'yauzl';

export type ArchiveFault = 'damaged' | 'empty' | 'too-many' | 'too-large' | 'failed';

export const ZIP_LIMITS = {
  files: 1000,
  /** With folders and system files. */
  entries: 10_000,
  unpackedBytes: 500 * 2 ** 20,
} as const;

/** Reads only the directory, so an archive that is refused has cost little and added nobody. */
export async function listZip(
  zip: ZipFile,
): Promise<{ items: ZipItem[]; skipped: number } | { fault: ArchiveFault }> {
  if (zip.entryCount > ZIP_LIMITS.entries) return { fault: 'too-many' };
  const items: ZipItem[] = [];
  let skipped = 0;
  try {
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      if (path.endsWith('/')) continue;
      if (SYSTEM_FILE.test(path)) skipped++;
      else if (items.push({ path, entry }) > ZIP_LIMITS.files) return { fault: 'too-many' };
    }
  } catch (error) {
    return unlessSystemError(error, 'damaged');
  }
  if (items.length === 0) return { fault: 'empty' };
  const unpacked = items.reduce((sum, item) => sum + (faultOf(item) ? 0 : item.entry.uncompressedSize), 0);
  return unpacked > ZIP_LIMITS.unpackedBytes ? { fault: 'too-large' } : { items, skipped };
}
