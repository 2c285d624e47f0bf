import { parseArgs } from 'node:util';
import { ApiError } from '@muster/contracts/client';
import { UserError } from '../../bin/lib/terminal.js';
import type { Context } from '../context';
import { Stack } from '../stack/stack';
import { unlessAborted } from '../system/waiting';
import { seedCompany } from './company';
import { answeringInstance, runningInstance } from './instance';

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

export async function runSeed(args: string[], { root, stopping }: Context): Promise<number> {
  const count = countIn(args);
  const stack = (await runningInstance(root)) ? undefined : new Stack(root, process.env);
  try {
    await stack?.start(stopping);
    const instance = await answeringInstance(root);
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
