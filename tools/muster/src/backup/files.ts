import { createReadStream, mkdirSync } from 'node:fs';
import path from 'node:path';
import { digestOf, ifRefused, linesIn } from '@muster/server/runtime';
import type { FileStore } from '@muster/server/storage';
import type { z } from 'zod';
import { inParallel, readPart, writePart, type Part, type StoredPart } from './archive';

export async function readLines<S extends z.ZodType>(
  folder: string,
  part: Part,
  schema: S,
): Promise<z.output<S>[]> {
  const records: z.output<S>[] = [];
  for await (const line of linesIn(readPart(folder, part))) records.push(schema.parse(JSON.parse(line)));
  return records;
}

/** Lets the copies that are under way end before it stops, so that none finds its server gone. */
async function copyEach<T>(
  items: T[],
  stopping: AbortSignal,
  copy: (item: T) => Promise<void>,
): Promise<void> {
  await inParallel.map(items, (item) => (stopping.aborted ? undefined : copy(item)));
  stopping.throwIfAborted();
}

/** Adds the stored files that `copied` lacks. A file's content never changes, so its key is enough to tell. */
export async function copyFiles(
  store: FileStore,
  folder: string,
  copied: Map<string, StoredPart>,
  stopping: AbortSignal,
): Promise<void> {
  mkdirSync(path.join(folder, 'files'), { recursive: true, mode: 0o700 });
  const keys: string[] = [];
  for await (const key of store.everyKey())
    if (!copied.has(key) && !key.startsWith('scratch/')) keys.push(key);
  await copyEach(keys, stopping, async (key) => {
    // It was deleted after it was listed.
    const file = await store.open(key).catch(ifRefused('NOT_FOUND', () => undefined));
    if (!file) return;
    const part = await writePart(folder, `files/${digestOf(key)}`, file.stream);
    copied.set(key, { ...part, key, contentType: file.contentType ?? 'application/octet-stream' });
  });
}

export async function loadFiles(
  store: FileStore,
  folder: string,
  files: StoredPart[],
  stopping: AbortSignal,
): Promise<void> {
  await copyEach(files, stopping, async ({ key, contentType, size, sha256, path: name }) => {
    const open = (): ReturnType<typeof createReadStream> => createReadStream(path.join(folder, name));
    await store.putAt(key, { name: '', contentType, content: { size, sha256, open } });
  });
}
