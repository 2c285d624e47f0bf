// If the launcher and its guard are both killed, the servers run on and hold their files. The next start ends them.
import { z } from 'zod';
import { signalGroup } from '../../bin/lib/children.js';
import { identify, isRunning, pidOf } from '../../bin/lib/identity.js';
import { report } from '../../bin/lib/terminal.js';
import { readJson, writeJson } from '../system/files';
import { waitUntil } from '../system/waiting';

const GRACE_MS = 10_000;

const recordSchema = z.object({ launcher: z.string().optional(), children: z.array(z.string()) });

export function recordProcesses(file: string, pids: number[]): void {
  writeJson(file, { launcher: identify(process.pid), children: pids.flatMap((pid) => identify(pid) ?? []) });
}

export async function endLeftovers(file: string, signal: AbortSignal): Promise<void> {
  const record = readJson(file, recordSchema, 'Delete it and start again.');
  // If their launcher lives, this folder is a copy of one that is in use.
  if (!record || (record.launcher && isRunning(record.launcher))) return;
  const running = (): number[] => record.children.filter(isRunning).map(pidOf);
  if (running().length === 0) return;

  report('Ending the processes that the last run left behind');
  for (const pid of running()) signalGroup(pid, 'SIGTERM');
  const deadline = Date.now() + GRACE_MS;
  await waitUntil(() => running().length === 0 || Date.now() > deadline, signal);
  for (const pid of running()) signalGroup(pid, 'SIGKILL');
  await waitUntil(() => running().length === 0, signal);
}
