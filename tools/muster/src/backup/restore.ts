import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eventEnvelope, SERVICES, type EventEnvelope } from '@muster/contracts';
import { databaseNameOf } from '@muster/server/database';
import { outboxCollection, parkedCollection, streamLength, type OutboxRecord } from '@muster/server/events';
import { taskCollection } from '@muster/server/tasks';
import type { mongo } from 'mongoose';
import type { z } from 'zod';
import { dataFolderOf, folderUnusable } from '../../bin/lib/instance.js';
import { report, UserError } from '../../bin/lib/terminal.js';
import type { Context } from '../context';
import { RESTORING_FILE, Stack } from '../stack/stack';
import { writeJson } from '../system/files';
import { checkPart, folderIn, inParallel, isEmpty, readManifest, secrets, storedPart } from './archive';
import { collectionsOf, loadDatabases } from './databases';
import { loadFiles, readLines } from './files';
import { withServers, type Servers } from './servers';

type Secrets = z.output<typeof secrets>;

/** Passwords and tokens that companies entered are sealed with it. */
function checkSealingKey(saved: Secrets): void {
  const { TOKEN_SECRET, ENCRYPTION_KEY } = process.env;
  const key = ENCRYPTION_KEY || saved.ENCRYPTION_KEY || TOKEN_SECRET || saved.TOKEN_SECRET;
  if (key !== (saved.ENCRYPTION_KEY ?? saved.TOKEN_SECRET))
    throw new UserError(
      `${ENCRYPTION_KEY ? 'ENCRYPTION_KEY' : 'TOKEN_SECRET'} differs from the backup’s, so its sealed data would not open. Unset it, or take it from the backup’s secrets.json.`,
    );
}

function prepare(dataFolder: string, saved: Secrets): void {
  try {
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    writeFileSync(path.join(dataFolder, RESTORING_FILE), '');
    writeJson(path.join(dataFolder, 'secrets.json'), {
      token: saved.TOKEN_SECRET,
      encryption: saved.ENCRYPTION_KEY,
    });
  } catch (error) {
    throw folderUnusable(dataFolder, error);
  }
}

async function checkServersAreEmpty({ mongo, nats }: Servers): Promise<void> {
  const [used] = await collectionsOf(mongo);
  if (used)
    throw new UserError(
      `MongoDB already has the database ${databaseNameOf(used.service)}. Restore into an empty one.`,
    );
  if ((await streamLength(nats)) > 0)
    throw new UserError('NATS already has Muster’s events. Restore into an empty one.');
}

/** Events are published afresh, and receipts keep any from acting twice. The marks hold back the mail that they bring. */
async function resumeWork(client: mongo.MongoClient, inFlight: EventEnvelope[]): Promise<void> {
  const outbox = client.db(databaseNameOf('auth')).collection<OutboxRecord>(outboxCollection.name);
  const upserts = inFlight.map((event) => ({
    replaceOne: { filter: { _id: event.id }, replacement: { event }, upsert: true },
  }));
  if (upserts.length > 0) await outbox.bulkWrite(upserts);
  for (const service of SERVICES) {
    const database = client.db(databaseNameOf(service));
    const overdue = { $set: { 'event.isOverdue': true } };
    await database
      .collection(outboxCollection.name)
      .updateMany({}, { ...overdue, $unset: { publishedAt: true } });
    await database.collection(parkedCollection.name).updateMany({}, overdue);
    await database.collection(taskCollection.name).updateMany({}, { $set: { isRestored: true } });
  }
}

export async function runRestore(args: string[], { root, stopping }: Context): Promise<number> {
  const folder = folderIn(args, 'restore');
  const dataFolder = dataFolderOf(process.env);
  const manifest = readManifest(folder);
  if (!isEmpty(dataFolder))
    throw new UserError(`The data folder ${dataFolder} is not empty. Set MUSTER_DATA to a new one.`);
  const stack = new Stack(root, process.env);

  report(`Checking the backup of ${manifest.takenAt}`);
  for (const part of [manifest.secrets, manifest.files, manifest.events, ...manifest.collections])
    await checkPart(folder, part);
  const files = await readLines(folder, manifest.files, storedPart);
  await inParallel.map(files, (part) => checkPart(folder, part));
  const [saved] = (await readLines(folder, manifest.secrets, secrets)) as [Secrets];
  checkSealingKey(saved);

  prepare(dataFolder, saved);
  try {
    Object.assign(process.env, await stack.startServersAlone(stopping));
    await withServers(async (servers) => {
      await checkServersAreEmpty(servers);
      report('Restoring the files');
      await loadFiles(servers.store, folder, files, stopping);
      report('Restoring the databases');
      await loadDatabases(servers.mongo, folder, manifest, stopping);
      await resumeWork(servers.mongo, await readLines(folder, manifest.events, eventEnvelope));
    });
  } finally {
    await stack.stop();
  }
  rmSync(path.join(dataFolder, RESTORING_FILE));
  console.log(
    `Muster is restored as of ${manifest.takenAt}. Start it, and then run "muster mail" to see what is held.`,
  );
  return 0;
}
