import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Instance {
  url: string;
  startSeconds: number;
  residentMegabytes(): Record<string, number>;
  stop(): Promise<void>;
}

/** Resident memory of each process whose pid, or parent's pid, is given. */
function residentOf(column: 'pid' | 'ppid', pid: number): number {
  const rows = execFileSync('ps', ['-A', '-o', `${column}=,rss=`], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const kilobytes = rows.map((row) => row.trim().split(/\s+/).map(Number)).filter(([id]) => id === pid);
  return Math.round(kilobytes.reduce((sum, [, size = 0]) => sum + size, 0) / 1024);
}

/** Starts Muster on its own local servers, whatever the caller's settings name. */
export async function startInstance(dataFolder: string): Promise<Instance> {
  const { PATH, HOME, XDG_CACHE_HOME, PORT = '3090' } = process.env;
  const startedAt = performance.now();
  const launcher = spawn(process.execPath, ['tools/muster/bin/muster.js', 'start'], {
    env: { PATH, HOME, XDG_CACHE_HOME, PORT, MUSTER_DATA: dataFolder },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(launcher, 'exit');

  const runFile = path.join(dataFolder, 'run.json');
  while (!existsSync(runFile)) {
    if (launcher.exitCode !== null) throw new Error('Muster did not start');
    await sleep(20);
  }
  const { url, pids } = JSON.parse(readFileSync(runFile, 'utf8')) as {
    url: string;
    pids: Record<string, number>;
  };

  return {
    url,
    startSeconds: (performance.now() - startedAt) / 1000,
    residentMegabytes: () => ({
      launcher: residentOf('pid', launcher.pid ?? 0),
      ...Object.fromEntries(Object.entries(pids).map(([name, pid]) => [name, residentOf('pid', pid)])),
      screeners: residentOf('ppid', pids.applicants ?? 0),
    }),
    stop: async () => {
      launcher.kill();
      await exited;
    },
  };
}
