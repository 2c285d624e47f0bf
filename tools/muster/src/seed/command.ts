import path from 'node:path';
import { parseArgs } from 'node:util';
import { ApiError } from '@muster/contracts/client';
import { z } from 'zod';
import { dataFolderOf } from '../../bin/lib/instance.js';
import { UserError } from '../../bin/lib/terminal.js';
import type { Context } from '../context';
import { isHealthy } from '../stack/readiness';
import { Stack } from '../stack/stack';
import { readJson } from '../system/files';
import { unlessAborted } from '../system/waiting';
import { seedCompany, type Instance } from './company';

const MAX_APPLICANTS = 5_000_000;

function countIn(args: string[]): number {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { applicants: { type: 'string' }, json: { type: 'boolean' } },
  });
  const { applicants = '1000', json, ...unknown } = values;
  const [stray] = [...Object.keys(unknown).map((name) => `--${name}`), ...positionals];
  if (stray) throw new UserError(`"muster seed" does not take "${stray}". "muster seed --help" shows how.`);
  const count = /^\d+$/.test(String(applicants)) ? Number(applicants) : 0;
  if (count < 1 || count > MAX_APPLICANTS)
    throw new UserError(`--applicants needs a whole number from 1 to ${MAX_APPLICANTS}.`);
  return count;
}

async function runningInstance(root: string): Promise<Instance | undefined> {
  const read = <T>(name: string, schema: z.ZodType<T>): T | undefined =>
    readJson(path.join(dataFolderOf(process.env), name), schema, 'Start Muster again.');
  const url = read('run.json', z.object({ url: z.string() }))?.url;
  const environment = read('environment.json', z.record(z.string(), z.string()));
  return url && environment && (await isHealthy(url)) ? { root, url, environment } : undefined;
}

export async function runSeed(args: string[], { root, stopping }: Context): Promise<number> {
  const count = countIn(args);
  const stack = (await runningInstance(root)) ? undefined : new Stack(root, process.env);
  try {
    await stack?.start(stopping);
    const instance = await runningInstance(root);
    if (!instance) throw new UserError('Muster is not answering. Try again in a moment.');
    const signIn = await unlessAborted(seedCompany(count, instance), stopping);
    const { email, password } = signIn;
    console.log(
      args.includes('--json')
        ? JSON.stringify(signIn)
        : `\nA company with ${count} applicants is ready.${stack ? ' Run "muster start" to open it.' : ''}\n\n  Email       ${email}\n  Password    ${password}`,
    );
    return 0;
  } catch (error) {
    throw error instanceof ApiError
      ? new UserError(`The company could not be added: ${error.message}`)
      : error;
  } finally {
    await stack?.stop();
  }
}
