// Filling a Muster that has never run, so that no service starts on half of the data.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SERVICES } from '@muster/contracts';
import { databaseNameOf, RESTORING } from '@muster/server/database';
import { streamLength } from '@muster/server/events';
import { settings } from '@muster/server/runtime';
import { dataFolderOf, folderUnusable } from '../../bin/lib/instance.js';
import { report, UserError } from '../../bin/lib/terminal.js';
import type { Context } from '../context';
import { Stack } from '../stack/stack';
import { checkNoRestoreIsUnfinished, RESTORING_FILE } from '../stack/unfinished-restore';
import { writeJson } from '../system/files';
import { isEmpty, type Secrets } from './archive';
import { collectionsOf } from './databases';
import { withServers, type Servers } from './servers';

function checkFolderIsEmpty(dataFolder: string): void {
  if (!isEmpty(dataFolder))
    throw new UserError(`The data folder ${dataFolder} is not empty. Set MUSTER_DATA to a new one.`);
}

function prepare(dataFolder: string, saved: Secrets | undefined): void {
  // Again, because checking a large backup takes long enough for someone to start Muster there.
  checkFolderIsEmpty(dataFolder);
  try {
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    writeFileSync(path.join(dataFolder, RESTORING_FILE), '');
    if (saved)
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

/** Refuses a data folder in use at once, and gives the function that fills it when the source has been checked. */
export function emptyInstance({
  root,
  stopping,
}: Context): (load: (servers: Servers) => Promise<void>, saved?: Secrets) => Promise<void> {
  const dataFolder = dataFolderOf(process.env);
  checkNoRestoreIsUnfinished(dataFolder);
  checkFolderIsEmpty(dataFolder);
  const stack = new Stack(root, process.env);

  return async (load, saved) => {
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
        await load(servers);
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
  };
}
