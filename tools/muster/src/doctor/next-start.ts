// For a Muster that is not running: whether `muster start` would get going.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { checkInstanceIsFree, dataFolderOf } from '../../bin/lib/instance.js';
import { messageOf } from '../../bin/lib/terminal.js';
import { ProgramCache } from '../programs/cache';
import { installersOf } from '../programs/installers';
import { fromPath } from '../programs/locate';
import type { LocalServer } from '../servers/server';
import { checkNoRestoreIsUnfinished } from '../stack/unfinished-restore';
import { readJson } from '../system/files';
import { fault, note, ok, type Verdict } from './finding';

/** It installs nothing. */
export async function checkProgram({ program, setting }: LocalServer, signal: AbortSignal): Promise<Verdict> {
  const { title, commands, oldest } = program;
  const installers = installersOf(program);
  const cache = new ProgramCache();
  const found =
    installers.map((installer) => cache.find(program, installer)).find(Boolean) ??
    (await fromPath(program, signal));
  if (found) return ok(`${title} ${found.version} is installed, and starts with Muster`);
  if (installers.some(({ isAvailable }) => isAvailable))
    return note(`${title} will be installed at the next start`);
  return fault(
    `${title} is not installed, and nothing here can install it`,
    `Install micromamba, put ${commands[0]} ${oldest} or later on PATH, or set ${setting} to a server of your own.`,
  );
}

/** The launcher's refusals give the cause in their first sentence, and the remedy in the rest. */
export function faultFrom(error: unknown): Verdict {
  const [, text = messageOf(error), remedy = ''] = /^(.*?)\. ([A-Z].*)$/s.exec(messageOf(error)) ?? [];
  return fault(text, remedy);
}

function checkFiles(folder: string): void {
  checkNoRestoreIsUnfinished(folder);
  readJson(path.join(folder, 'servers.json'), z.object({}), 'Delete it and start again.');
  const remedy = 'Put it back from a backup.';
  const secrets = readJson(path.join(folder, 'secrets.json'), z.record(z.string(), z.string()), remedy);
  if (!secrets && existsSync(path.join(folder, 'mongodb/WiredTiger')))
    throw new Error(`${folder} has MongoDB's data, which does not open without its secrets.json. ${remedy}`);
}

export async function obstaclesToStart(environment: NodeJS.ProcessEnv): Promise<Verdict[]> {
  const checks = [async () => checkFiles(dataFolderOf(environment)), () => checkInstanceIsFree(environment)];
  const outcomes = await Promise.allSettled(checks.map((check) => check()));
  return outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? faultFrom(outcome.reason) : []));
}
