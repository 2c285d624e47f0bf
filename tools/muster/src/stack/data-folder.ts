import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { folderInUse, folderUnusable, lockOf } from '../../bin/lib/instance.js';
import { acquireLock } from '../../bin/lib/lock.js';
import { freePort } from '../../bin/lib/ports.js';
import { codeOf } from '../../bin/lib/terminal.js';
import type { FoundProgram } from '../programs/program';
import type { Environment, ServerHome } from '../servers/server';
import { readJson, writeJson } from '../system/files';

const secretsSchema = z.record(z.string(), z.string());
const serversSchema = z.object({
  ports: z.record(z.string(), z.int().min(1).max(65_535)),
  programs: z.record(z.string(), z.object({ version: z.string(), origin: z.enum(['cache', 'path']) })),
});

/** `run.json`, from which scripts learn the addresses and processes of a running instance. */
export interface RunRecord {
  url: string;
  mailUrl: string | null;
  pids: Record<string, number>;
}

/** `MUSTER_DATA`, held by one launcher at a time. */
export class DataFolder {
  private readonly secrets: z.output<typeof secretsSchema>;
  private readonly servers: z.output<typeof serversSchema>;
  private readonly portsInUse: number[];

  private constructor(
    readonly location: string,
    ownPort: number,
    private readonly releaseLock: () => void,
  ) {
    this.portsInUse = [ownPort];
    this.secrets = readJson(this.file('secrets.json'), secretsSchema, 'Put it back from a backup.') ?? {};
    this.servers = readJson(this.file('servers.json'), serversSchema, 'Delete it and start again.') ?? {
      ports: {},
      programs: {},
    };
    this.forgetRun();
  }

  /** `ownPort` is the gateway's, which no server may take. */
  static async open(location: string, ownPort: number, signal: AbortSignal): Promise<DataFolder> {
    try {
      mkdirSync(path.join(location, 'logs'), { recursive: true, mode: 0o700 });
      const releaseLock = await acquireLock(lockOf(location), {
        signal,
        onBusy(holder) {
          throw folderInUse(location, holder);
        },
      });
      return new DataFolder(location, ownPort, releaseLock);
    } catch (error) {
      throw codeOf(error) ? folderUnusable(location, error) : error;
    }
  }

  file(...names: string[]): string {
    return path.join(this.location, ...names);
  }

  knownSecret(name: string): string | undefined {
    return this.secrets[name];
  }

  secret(name: string): string {
    const known = this.secrets[name];
    if (known) return known;
    const secret = (this.secrets[name] = randomBytes(20).toString('hex'));
    writeJson(this.file('secrets.json'), this.secrets);
    return secret;
  }

  lastOriginOf(server: string): FoundProgram['origin'] | undefined {
    return this.servers.programs[server]?.origin;
  }

  recordProgram(server: string, { version, origin }: FoundProgram): void {
    this.servers.programs[server] = { version, origin };
    writeJson(this.file('servers.json'), this.servers);
  }

  homeOf(server: string): ServerHome {
    const folder = this.file(server);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return {
      folder,
      port: (purpose) => this.port(`${server}.${purpose}`),
      secret: (purpose) => this.secret(`${server}.${purpose}`),
    };
  }

  recordEnvironment(environment: Environment): void {
    writeJson(this.file('environment.json'), environment);
  }

  recordRun(run: RunRecord): void {
    writeJson(this.file('run.json'), run);
  }

  forgetRun(): void {
    rmSync(this.file('run.json'), { force: true });
  }

  close(): void {
    rmSync(this.file('environment.json'), { force: true });
    this.releaseLock();
  }

  private async port(name: string): Promise<number> {
    const port = await freePort({ preferred: this.servers.ports[name], avoid: this.portsInUse });
    this.portsInUse.push(port);
    this.servers.ports[name] = port;
    writeJson(this.file('servers.json'), this.servers);
    return port;
  }
}
