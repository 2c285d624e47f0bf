// How a command finds the Muster that it works on: through the data folder, or through the settings of a service.
import path from 'node:path';
import { parseSettings, SettingsError, settingsSchema, type Settings } from '@muster/server/runtime/settings';
import { z } from 'zod';
import { dataFolderOf, lockOf } from '../../bin/lib/instance.js';
import { lockHolder } from '../../bin/lib/lock.js';
import { UserError } from '../../bin/lib/terminal.js';
import type { Environment } from '../servers/server';
import { readJson } from '../system/files';

/** What `muster start` gave its processes, while it runs on MUSTER_DATA. A killed launcher leaves the file behind. */
export function runningEnvironment(environment: NodeJS.ProcessEnv = process.env): Environment | undefined {
  const folder = dataFolderOf(environment);
  if (lockHolder(lockOf(folder)) === undefined) return undefined;
  const schema = z.record(z.string(), z.string());
  return readJson(path.join(folder, 'environment.json'), schema, 'Start Muster again.');
}

/**
 * The named settings of the Muster that is running on MUSTER_DATA, or else of this process's environment.
 * Puts the former into the environment, so that code which calls `settings()` reaches the same servers.
 */
export function instanceSettings<Name extends keyof Settings>(...names: Name[]): Pick<Settings, Name> {
  const running = runningEnvironment();
  // What it runs without must not come from this shell either, or a backup would record the wrong sealing key.
  if (running)
    for (const name of Object.keys(settingsSchema.shape)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, running);
  const schema: z.ZodType = z.object(
    Object.fromEntries(names.map((name) => [name, settingsSchema.shape[name]])),
  );
  try {
    return parseSettings(schema, process.env) as Pick<Settings, Name>;
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    throw new UserError(
      `No Muster is running on ${dataFolderOf(process.env)}. Start it, or set MUSTER_DATA to its folder, ` +
        `or give this command the settings of its services.\n${error.message}`,
    );
  }
}
