import type { ModuleRef } from '@nestjs/core';
import type { Connection } from 'mongoose';

/** The injection token under which a service whose records name files provides what deletes them. */
export const FILE_REMOVER = Symbol('file remover');

interface FileRemover {
  remove(key: string): Promise<void>;
}

const BATCH_SIZE = 200;

export const removeFile = (modules: ModuleRef, key: string): Promise<void> =>
  modules.get<FileRemover>(FILE_REMOVER, { strict: false }).remove(key);

/** Erases some of the records that match, and gives how many. Files go first: the record is all that remembers them. */
export async function eraseBatch(
  records: ReturnType<Connection['collection']>,
  { filter, fileField }: { filter: object; fileField?: string },
  eraseFile: (key: string) => Promise<void>,
): Promise<number> {
  const projection = fileField ? { fileKey: `$${fileField}` } : { _id: 1 };
  const batch = await records.find(filter, { limit: BATCH_SIZE, projection }).toArray();
  if (batch.length === 0) return 0;
  const keys = batch.map(({ fileKey }): unknown => fileKey).filter((key) => typeof key === 'string');
  await Promise.all([...new Set(keys)].map(eraseFile));
  await records.deleteMany({ _id: { $in: batch.map(({ _id }) => _id) } });
  return batch.length;
}
