import path from 'node:path';
import { z } from 'zod';
import { dataFolderOf } from '../../bin/lib/instance.js';
import { UserError } from '../../bin/lib/terminal.js';
import type { Environment } from '../servers/server';
import { runningEnvironment } from '../settings/of-instance';
import { isHealthy } from '../stack/readiness';
import { readJson } from '../system/files';

export interface Instance {
  root: string;
  url: string;
  environment: Environment;
}

export async function runningInstance(root: string): Promise<Instance | undefined> {
  const run = path.join(dataFolderOf(process.env), 'run.json');
  const url = readJson(run, z.object({ url: z.string() }), 'Start Muster again.')?.url;
  const environment = runningEnvironment();
  return url && environment && (await isHealthy(url)) ? { root, url, environment } : undefined;
}

export async function answeringInstance(root: string): Promise<Instance> {
  const instance = await runningInstance(root);
  if (!instance) throw new UserError('Muster is not answering. Try again in a moment.');
  return instance;
}
