// For tests: runs a command that ends by itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Finding } from '../doctor/finding';
import { SETTING_NAMES } from '../setting-names';
import { MUSTER } from './launch';

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** On the test's MUSTER_DATA, unless `settings` name another. */
export async function muster(
  args: string[],
  settings: Record<string, string> = {},
  input: string | Buffer = '',
): Promise<Outcome> {
  const [node, script] = MUSTER;
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name));
  const child = spawn(node, [script, ...args], { env: { ...Object.fromEntries(inherited), ...settings } });
  child.stdin.end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code: child.exitCode, stdout, stderr };
}

export const jsonLines = <T>({ stdout }: Outcome): T[] =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as T);

/** Each finding as `level subject: text remedy`. */
export async function doctor(
  settings: Record<string, string> = {},
): Promise<Outcome & { lines: string[]; faults: string[] }> {
  const outcome = await muster(['doctor', '--json'], settings);
  const lines = jsonLines<Finding>(outcome).map(({ level, subject, text, remedy = '' }) =>
    `${level} ${subject}: ${text} ${remedy}`.trim(),
  );
  return { ...outcome, lines, faults: lines.filter((line) => line.startsWith('fault')) };
}
