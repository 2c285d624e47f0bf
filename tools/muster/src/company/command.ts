import { Readable } from 'node:stream';
import { SERVICES, type ArchivedFile, type ArchiveManifest } from '@muster/contracts';
import { databaseNameOf, markSchemaVersion } from '@muster/server/database';
import { seal } from '@muster/server/runtime';
import type { mongo } from 'mongoose';
import { report, UserError } from '../../bin/lib/terminal.js';
import { inParallel } from '../backup/archive';
import { emptyInstance } from '../backup/empty-instance';
import { resumeWork } from '../backup/resume-work';
import type { Servers } from '../backup/servers';
import type { Context } from '../context';
import {
  checkArchive,
  readManifest,
  recordsOf,
  type ArchivedCollection,
  type ArchivedRecord,
} from './reading';
import { openSource, type Source } from './source';

const BATCH_SIZE = 200;

async function loadRecords(
  client: mongo.MongoClient,
  source: Source,
  collection: ArchivedCollection,
  stopping: AbortSignal,
): Promise<void> {
  const stored = client.db(databaseNameOf(collection.service)).collection<ArchivedRecord>(collection.name);
  const batch: ArchivedRecord[] = [];
  for await (const record of recordsOf(source, collection)) {
    stopping.throwIfAborted();
    for (const field of collection.sealed)
      if (record[field]) record[field] = seal(String(record[field]), record._id);
    if (batch.push(record) === BATCH_SIZE) await stored.insertMany(batch.splice(0));
  }
  if (batch.length > 0) await stored.insertMany(batch);
}

async function load(
  { mongo, store }: Servers,
  source: Source,
  { collections, schemaVersions }: ArchiveManifest,
  files: ArchivedFile[],
  stopping: AbortSignal,
): Promise<void> {
  report('Importing the files');
  await inParallel.map(files, async ({ key, path, size, sha256, ...file }) => {
    async function* chunks(): AsyncGenerator<Buffer> {
      yield* await source.open(path);
    }
    const open = (): Readable => Readable.from(chunks(), { objectMode: false });
    if (!stopping.aborted) await store.putAt(key, { ...file, content: { size, sha256, open } });
  });
  stopping.throwIfAborted();

  report('Importing the records');
  for (const service of SERVICES)
    await markSchemaVersion(mongo.db(databaseNameOf(service)), schemaVersions[service]);
  for (const collection of collections) await loadRecords(mongo, source, collection, stopping);
  await resumeWork(mongo, []);
}

export async function runImportCompany(args: string[], context: Context): Promise<number> {
  const [location, ...rest] = args;
  if (!location || location.startsWith('-') || rest.length > 0)
    throw new UserError('Name one archive. Usage: muster import-company ARCHIVE');
  const source = await openSource(location);
  try {
    const manifest = await readManifest(source);
    const fill = emptyInstance(context);
    report(`Checking the archive of ${manifest.exportedAt}`);
    const files = await checkArchive(source, manifest, context.stopping);
    await fill((servers) => load(servers, source, manifest, files, context.stopping));

    const records = manifest.collections.reduce((sum, { count }) => sum + count, 0);
    console.log(`The company is imported, with ${records} records and ${files.length} files. Start Muster, and then:
  muster rebuild                to count what changed while the archive was being made
  muster reset-password EMAIL   for an admin, as passwords do not travel; the others can use "Forgot password"
  muster mail                   to see which overdue mail is held`);
    return 0;
  } finally {
    source.close();
  }
}
