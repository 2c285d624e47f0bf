import { Refusal } from '@muster/server/runtime';
import type { NewFile } from '@muster/server/storage';
import type { SpooledUpload } from './upload';

/** It goes from the disk to S3, without ever being in memory whole. */
export async function acceptArchive(spool: SpooledUpload): Promise<NewFile> {
  if (spool.size === 0) throw new Refusal('ARCHIVE_REQUIRED');
  if ((await spool.read(2)).toString('latin1') !== 'PK') throw new Refusal('ARCHIVE_UNSUPPORTED');
  return { folder: 'archives', content: spool, name: spool.name, contentType: 'application/zip' };
}
