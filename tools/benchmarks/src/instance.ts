import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const MUSTER = 'tools/muster/bin/muster.js';

export interface Instance {
  url: string;
  startSeconds: number;
  mongodbUrl: string;
  /** Runs a `muster` command against it, and gives what that printed. */
  command(...args: string[]): Promise<string>;
  residentMegabytes(): Record<string, number>;
  stop(): Promise<void>;
}

function residentMegabytes(pids: Record<string, number>): Record<string, number> {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number))
    .map(([pid, parent, kilobytes = 0]) => ({ pid, parent, size: Math.round(kilobytes / 1024) }));
  const sizeOf = (column: 'pid' | 'parent', id?: number): number =>
    processes.filter((one) => one[column] === id).reduce((sum, { size }) => sum + size, 0);
  return {
    ...Object.fromEntries(Object.entries(pids).map(([name, pid]) => [name, sizeOf('pid', pid)])),
    screeners: sizeOf('parent', pids.applicants),
  };
}

/** Starts Muster on its own local servers, whatever the caller's settings name. */
export async function startInstance(
  dataFolder: string,
  portOffset = 0,
  settings: NodeJS.ProcessEnv = {},
): Promise<Instance> {
  const { PATH, HOME, TMPDIR, XDG_CACHE_HOME, PORT = '3090' } = process.env;
  const env = {
    ...{ PATH, HOME, TMPDIR, XDG_CACHE_HOME },
    PORT: String(Number(PORT) + portOffset),
    MUSTER_DATA: dataFolder,
    RATE_LIMIT_FACTOR: '1000',
    ...settings,
  };
  const runFile = path.join(dataFolder, 'run.json');
  rmSync(runFile, { force: true });
  const startedAt = performance.now();
  const launcher = spawn(process.execPath, [MUSTER, 'start'], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(launcher, 'exit');

  while (!existsSync(runFile)) {
    if (launcher.exitCode !== null) throw new Error('Muster did not start');
    await sleep(20);
  }
  const { url, pids } = JSON.parse(readFileSync(runFile, 'utf8')) as {
    url: string;
    pids: Record<string, number>;
  };

  const { MONGODB_URL } = JSON.parse(readFileSync(path.join(dataFolder, 'environment.json'), 'utf8')) as {
    MONGODB_URL: string;
  };

  return {
    url,
    mongodbUrl: MONGODB_URL,
    command: async (...args) => {
      const child = spawn(process.execPath, [MUSTER, ...args], { env, stdio: ['ignore', 'pipe', 'inherit'] });
      const [printed] = await Promise.all([text(child.stdout), once(child, 'exit')]);
      if (child.exitCode !== 0) throw new Error(`muster ${args.join(' ')} failed`);
      return printed;
    },
    startSeconds: (performance.now() - startedAt) / 1000,
    residentMegabytes: () => residentMegabytes({ launcher: launcher.pid ?? 0, ...pids }),
    stop: async () => {
      launcher.kill();
      await exited;
    },
  };
}
