// For tests: runs the real command as a user would, on a port and a data folder of its own.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { root } from '../../bin/lib/checkout.js';
import { isRunning } from '../../bin/lib/identity.js';
import { freePort } from '../../bin/lib/ports.js';
import { SETTING_NAMES } from '../setting-names';
import type { RunRecord } from '../stack/data-folder';
import { waitUntil } from '../system/waiting';

const PATIENCE_MS = 180_000;

const launches: Launch[] = [];
const folders: string[] = [];

export const eventually = (check: () => Promise<boolean> | boolean): Promise<void> =>
  waitUntil(check, AbortSignal.timeout(PATIENCE_MS));

/** With a space in its name, which every server has to cope with. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'muster test '));
  folders.push(folder);
  return folder;
}

export class Launch {
  stdout = '';
  stderr = '';
  readonly exitCode: Promise<number | null>;
  readonly process: ChildProcess;

  constructor(
    readonly settings: Record<string, string> & { PORT: string; MUSTER_DATA: string },
    [command, ...args]: readonly [string, ...string[]],
  ) {
    const inherited = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name));
    this.process = spawn(command, args, {
      cwd: root,
      env: { ...Object.fromEntries(inherited), ...settings },
    });
    this.process.stdout?.on('data', (text: Buffer) => (this.stdout += String(text)));
    this.process.stderr?.on('data', (text: Buffer) => (this.stderr += String(text)));
    this.exitCode = once(this.process, 'close').then(([code]) => code as number | null);
  }

  file(name: string): string {
    return path.join(this.settings.MUSTER_DATA, name);
  }

  read<T>(name: string): T {
    return JSON.parse(readFileSync(this.file(name), 'utf8')) as T;
  }

  get run(): RunRecord {
    return this.read('run.json');
  }

  /** The identities of the processes that it has started so far. */
  get children(): string[] {
    return existsSync(this.file('processes.json'))
      ? this.read<{ children: string[] }>('processes.json').children
      : [];
  }

  get runningChildren(): string[] {
    return this.children.filter(isRunning);
  }

  async ready(): Promise<this> {
    const isReady = (): boolean => this.stdout.includes('is ready');
    await eventually(() => isReady() || this.process.exitCode !== null).catch(() => undefined);
    if (!isReady()) throw new Error(`muster did not start:\n${this.stderr}`);
    return this;
  }

  async isHealthy(): Promise<boolean> {
    const response = await fetch(`http://127.0.0.1:${this.settings.PORT}/api/health`).catch(() => undefined);
    return response?.ok ?? false;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.process.kill(signal);
    return this.exitCode;
  }
}

export const MUSTER = [process.execPath, path.join(root, 'tools/muster/bin/muster.js')] as const;

export async function launch(
  settings: Record<string, string> = {},
  command: readonly [string, ...string[]] = [...MUSTER, 'start'],
): Promise<Launch> {
  const defaults = { PORT: String(await freePort()), MUSTER_DATA: temporaryFolder() };
  const started = new Launch({ ...defaults, ...settings }, command);
  launches.push(started);
  return started;
}

export async function cleanUp(): Promise<void> {
  await Promise.all(launches.splice(0).map((started) => started.stop()));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}
