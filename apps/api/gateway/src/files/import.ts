import { Refusal } from '@muster/server/runtime';
import type { NewFile } from '@muster/server/storage';
import type { SpooledUpload } from './upload';

const MAX_NAME_LENGTH = 200;

/** Its kind is judged by the service, whose preview can say more of it than a refusal could. */
export async function acceptImport(spool: SpooledUpload): Promise<NewFile> {
  if (spool.size === 0) throw new Refusal('IMPORT_FILE_REQUIRED');
  const name = [...spool.name.replace(/[\p{Cc}\p{Cf}]/gu, '')].slice(-MAX_NAME_LENGTH).join('');
  return { folder: 'imports', content: spool, name, contentType: 'application/octet-stream' };
}
