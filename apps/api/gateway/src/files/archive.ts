import { Refusal } from '@muster/server/runtime';
import type { NewFile } from '@muster/server/storage';
import type { Upload } from './upload-form';

export function acceptArchive({ content, name }: Upload): NewFile {
  if (content.length === 0) throw new Refusal('ARCHIVE_REQUIRED');
  if (content.toString('latin1', 0, 2) !== 'PK') throw new Refusal('ARCHIVE_UNSUPPORTED');
  return { folder: 'archives', content, name, contentType: 'application/zip' };
}
