import path from 'node:path';
import { dataFolderOf } from '../../bin/lib/instance.js';
import { messageOf, report, UserError } from '../../bin/lib/terminal.js';
import { locateProgram } from '../programs/locate';
import type { FoundProgram } from '../programs/program';
import { SERVERS } from '../servers';
import type { Environment, LocalServer } from '../servers/server';
import { unlessAborted } from '../system/waiting';
import { DataFolder, type RunRecord } from './data-folder';
import { afterFullDisk } from './full-disk';
import { endLeftovers, recordProcesses } from './leftovers';
import { LogFile } from './log-file';
import { checkOwnServers, reportMailFaults } from './own-servers';
import { isHealthy, waitUntilReady } from './readiness';
import { type ProcessPlan, SupervisedProcess } from './supervised-process';
import { checkNoRestoreIsUnfinished } from './unfinished-restore';
import { NOT_PASSED_ON, readUserSettings, type UserSettings } from './user-settings';

export const APPS = ['gateway', 'auth', 'jobs', 'applicants', 'interviews', 'notifications'] as const;
export type App = (typeof APPS)[number];

/** Servers get no more of the user's environment, which may hold settings meant for another MinIO or Mailpit. */
const SERVER_INHERITS = ['PATH', 'HOME', 'TMPDIR', 'TZ'];
const PROCESSES_FILE = 'processes.json';
/** As in the images. V8's own choice costs each busy process some 30 MB more. */
const YOUNG_HEAP = '--max-semi-space-size=8';

export interface Addresses extends Omit<RunRecord, 'pids'> {
  publicUrl: string;
  dataFolder: string;
}

/** One instance of Muster: its servers and its Nest processes, on one data folder. */
export class Stack {
  private readonly settings: UserSettings;
  private readonly processes: SupervisedProcess[] = [];
  private readonly failedStart = new AbortController();
  private data: DataFolder | undefined;
  private diskWatch: NodeJS.Timeout | undefined;
  /** Set while the instance is up. */
  private addresses: Addresses | undefined;

  constructor(
    private readonly root: string,
    private readonly environment: NodeJS.ProcessEnv,
  ) {
    this.settings = readUserSettings(environment);
  }

  /** Resolves when all is ready. Call `stop` afterwards, whether or not this succeeds. */
  async start(stopping: AbortSignal): Promise<Addresses> {
    const signal = AbortSignal.any([stopping, this.failedStart.signal]);
    const { url } = this.settings;
    const { data, settings } = await this.open(signal);
    checkNoRestoreIsUnfinished(data.location);
    data.recordEnvironment(settings);
    void reportMailFaults(this.settings.given);
    report('Starting the gateway and the services');
    for (const app of APPS) this.supervise(data, this.planOf(app, settings));
    await waitUntilReady('Muster', () => isHealthy(url), signal);
    signal.throwIfAborted();

    const mailUrl = settings.TEST_INBOX_URL ?? null;
    this.addresses = { url, mailUrl, publicUrl: settings.PUBLIC_URL, dataFolder: data.location };
    this.record(data);
    this.diskWatch = afterFullDisk(data.location, () => this.restartNats());
    return this.addresses;
  }

  /** In place of `start`: the servers without the apps. Gives the settings that the apps would get. */
  async startServersAlone(stopping: AbortSignal): Promise<Environment> {
    return (await this.open(AbortSignal.any([stopping, this.failedStart.signal]))).settings;
  }

  /** Replaces the processes of apps whose code has changed, and resolves when all is ready again. */
  async restart(apps: App[], signal: AbortSignal): Promise<void> {
    const changed = this.processes.filter(({ plan }) => apps.some((app) => app === plan.name));
    await Promise.all(changed.map((process) => process.restart()));
    await waitUntilReady('Muster', () => isHealthy(this.settings.url), signal);
  }

  async stop(): Promise<void> {
    this.addresses = undefined;
    clearInterval(this.diskWatch);
    this.data?.forgetRun();
    // The apps go first, so that they can finish their work on the servers.
    for (const kind of ['app', 'server']) {
      await Promise.all(
        this.processes.filter(({ plan }) => plan.kind === kind).map((process) => process.stop()),
      );
    }
    this.data?.close();
  }

  /** After a write that found no room, it hangs or switches JetStream off, and stays so. */
  private restartNats(): void {
    const nats = this.processes.find(({ plan }) => plan.name === 'nats');
    if (!nats) return;
    report('Restarting nats: the disk was full');
    void nats.restart();
  }

  private async open(
    signal: AbortSignal,
  ): Promise<{ data: DataFolder; settings: Environment & { PUBLIC_URL: string } }> {
    const { port, url, given } = this.settings;
    const data = (this.data = await DataFolder.open(dataFolderOf(this.environment), port, signal));
    await endLeftovers(data.file(PROCESSES_FILE), signal);
    await unlessAborted(checkOwnServers(given), signal);
    const restoredKey = data.knownSecret('encryption');
    const settings = {
      PUBLIC_URL: url,
      TOKEN_SECRET: given.TOKEN_SECRET ?? data.secret('token'),
      ...(restoredKey && { ENCRYPTION_KEY: restoredKey }),
      ...given,
      ...(await this.startServers(data, signal)),
    };
    return { data, settings };
  }

  /** Starts those that the user has not supplied, and gives their addresses as settings. */
  private async startServers(data: DataFolder, signal: AbortSignal): Promise<Environment> {
    const programs = new Map<LocalServer, FoundProgram>();
    for (const server of SERVERS.filter(({ setting }) => !this.settings.given[setting])) {
      programs.set(
        server,
        await locateProgram({ ...server, lastOrigin: data.lastOriginOf(server.name) }, signal),
      );
    }
    if (programs.size > 0)
      report(`Starting ${[...programs.keys()].map(({ program }) => program.title).join(', ')}`);

    const inherited = Object.fromEntries(SERVER_INHERITS.map((name) => [name, this.environment[name]]));
    const started = [];
    for (const [server, found] of programs) {
      const { name } = server;
      const home = data.homeOf(name);
      const plan = await server.plan(home);
      const env = { ...inherited, ...plan.env };
      this.supervise(data, {
        name,
        kind: 'server',
        command: found.file,
        args: plan.args,
        cwd: home.folder,
        env,
      });
      started.push({ server, found, plan });
    }

    const settings: Environment = {};
    for (const { server, found, plan } of started) {
      await waitUntilReady(server.program.title, plan.isReady, signal);
      data.recordProgram(server.name, found);
      Object.assign(settings, plan.settings);
    }
    return settings;
  }

  private planOf(app: App, settings: Environment): ProcessPlan {
    const inherited = Object.entries(this.environment).filter(([name]) => !NOT_PASSED_ON.includes(name));
    const probe = settings.METRICS_PORT && {
      PROBE_PORT: `${Number(settings.METRICS_PORT) + APPS.indexOf(app)}`,
    };
    // Source maps cost start-up time and memory in every process, so only development has them.
    const flags = this.environment.MUSTER_DEV ? ['--enable-source-maps'] : [];
    return {
      name: app,
      kind: 'app',
      command: process.execPath,
      args: [YOUNG_HEAP, ...flags, path.join(this.root, 'dist/api', app, 'main.js')],
      env: { ...Object.fromEntries(inherited), NODE_ENV: 'production', ...settings, ...probe },
    };
  }

  private supervise(data: DataFolder, plan: ProcessPlan): void {
    const log = new LogFile(data.file('logs', `${plan.name}.log`));
    const supervised = new SupervisedProcess(plan, log, {
      onSpawn: () => this.record(data),
      onDeath: (account) => {
        if (this.addresses) report(`Restarting ${plan.name}: ${account}`);
        else this.failedStart.abort(new UserError(`Could not start ${plan.name}: ${account}`));
      },
    });
    this.processes.push(supervised);
    supervised.start();
  }

  private record(data: DataFolder): void {
    const running = this.processes.flatMap(({ plan, pid }) => (pid ? [[plan.name, pid] as const] : []));
    try {
      recordProcesses(
        data.file(PROCESSES_FILE),
        running.map(([, pid]) => pid),
      );
      if (!this.addresses) return;
      // The test inbox is no part of the product, and appears by its address alone.
      const { mail, ...pids } = Object.fromEntries(running);
      data.recordRun({ url: this.addresses.url, mailUrl: this.addresses.mailUrl, pids });
    } catch (error) {
      // A full disk must not bring down what is running.
      report(`The list of processes could not be saved: ${messageOf(error)}`);
    }
  }
}
