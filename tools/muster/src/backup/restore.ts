import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eventEnvelope, SERVICES } from '@muster/contracts';
import { databaseNameOf, RESTORING } from '@muster/server/database';
import { streamLength } from '@muster/server/events';
import { settings } from '@muster/server/runtime';
import { dataFolderOf, folderUnusable } from '../../bin/lib/instance.js';
import { report, UserError } from '../../bin/lib/terminal.js';
import type { Context } from '../context';
import { Stack } from '../stack/stack';
import { checkNoRestoreIsUnfinished, RESTORING_FILE } from '../stack/unfinished-restore';
import { writeJson } from '../system/files';
import {
  checkPart,
  folderIn,
  inParallel,
  isEmpty,
  readManifest,
  secrets,
  storedPart,
  type Secrets,
} from './archive';
import { collectionsOf, loadDatabases } from './databases';
import { loadFiles, readLines } from './files';
import { resumeWork } from './resume-work';
import { withServers, type Servers } from './servers';

/** Passwords and tokens that companies entered are sealed with it. */
function checkSealingKey(saved: Secrets): void {
  const { TOKEN_SECRET, ENCRYPTION_KEY } = process.env;
  const key = ENCRYPTION_KEY || saved.ENCRYPTION_KEY || TOKEN_SECRET || saved.TOKEN_SECRET;
  if (key !== (saved.ENCRYPTION_KEY ?? saved.TOKEN_SECRET))
    throw new UserError(
      `${ENCRYPTION_KEY ? 'ENCRYPTION_KEY' : 'TOKEN_SECRET'} differs from the backup’s, so its sealed data would not open. Unset it, or take it from the backup’s secrets.json.`,
    );
}

function checkFolderIsEmpty(dataFolder: string): void {
  if (!isEmpty(dataFolder))
    throw new UserError(`The data folder ${dataFolder} is not empty. Set MUSTER_DATA to a new one.`);
}

function prepare(dataFolder: string, saved: Secrets): void {
  // Again, because checking a large backup takes long enough for someone to start Muster there.
  checkFolderIsEmpty(dataFolder);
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

/** As it was found, so that the restore can be tried again. */
function leaveEmpty(dataFolder: string): void {
  for (const name of readdirSync(dataFolder))
    if (name !== 'lost+found') rmSync(path.join(dataFolder, name), { recursive: true, force: true });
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

export async function runRestore(args: string[], { root, stopping }: Context): Promise<number> {
  const folder = folderIn(args, 'restore');
  const dataFolder = dataFolderOf(process.env);
  const manifest = readManifest(folder);
  checkNoRestoreIsUnfinished(dataFolder);
  checkFolderIsEmpty(dataFolder);
  const stack = new Stack(root, process.env);

  report(`Checking the backup of ${manifest.takenAt}`);
  for (const part of [manifest.secrets, manifest.files, manifest.events, ...manifest.collections])
    await checkPart(folder, part);
  const files = await readLines(folder, manifest.files, storedPart);
  await inParallel.map(files, (part) => checkPart(folder, part));
  const [saved] = (await readLines(folder, manifest.secrets, secrets)) as [Secrets];
  checkSealingKey(saved);

  prepare(dataFolder, saved);
  let hasBegun = false;
  try {
    Object.assign(process.env, await stack.startServersAlone(stopping));
    await withServers(settings(), async (servers) => {
      await checkServersAreEmpty(servers);
      hasBegun = true;
      // Services in containers do not see the data folder's mark.
      const databases = SERVICES.map((service) => servers.mongo.db(databaseNameOf(service)));
      for (const database of databases) await database.createCollection(RESTORING);
      report('Restoring the files');
      await loadFiles(servers.store, folder, files, stopping);
      report('Restoring the databases');
      await loadDatabases(servers.mongo, folder, manifest, stopping);
      await resumeWork(servers.mongo, await readLines(folder, manifest.events, eventEnvelope));
      for (const database of databases) await database.dropCollection(RESTORING);
    });
  } catch (error) {
    if (stopping.aborted && hasBegun)
      report(
        `The restore was interrupted. Empty ${dataFolder}, and any servers of your own, and restore again.`,
      );
    throw error;
  } finally {
    await stack.stop();
    if (!hasBegun) leaveEmpty(dataFolder);
  }
  rmSync(path.join(dataFolder, RESTORING_FILE));
  console.log(
    `Muster is restored as of ${manifest.takenAt}. Start it, and then run "muster mail" to see what is held.`,
  );
  return 0;
}
