import path from 'node:path';
import { z } from 'zod';
import { dataFolderOf } from '../../bin/lib/instance.js';
import { UserError } from '../../bin/lib/terminal.js';
import type { Environment } from '../servers/server';
import { isHealthy } from '../stack/readiness';
import { readJson } from '../system/files';

export interface Instance {
  root: string;
  url: string;
  environment: Environment;
}

export async function runningInstance(root: string): Promise<Instance | undefined> {
  const read = <T>(name: string, schema: z.ZodType<T>): T | undefined =>
    readJson(path.join(dataFolderOf(process.env), name), schema, 'Start Muster again.');
  const url = read('run.json', z.object({ url: z.string() }))?.url;
  const environment = read('environment.json', z.record(z.string(), z.string()));
  return url && environment && (await isHealthy(url)) ? { root, url, environment } : undefined;
}

export async function answeringInstance(root: string): Promise<Instance> {
  const instance = await runningInstance(root);
  if (!instance) throw new UserError('Muster is not answering. Try again in a moment.');
  return instance;
}
