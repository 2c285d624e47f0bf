import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { freePort, LOOPBACK, waitUntil } from '@muster/harness';
import pLimit from 'p-limit';

const PATIENCE_MS = 120_000;

export interface PodPlan extends Pick<SpawnOptions, 'cwd' | 'uid' | 'gid'> {
  name: string;
  command: string[];
  env: NodeJS.ProcessEnv;
}

/** They share one machine, which too many starts at once would starve. */
const inTurn = pLimit(2);
const pods: Pod[] = [];
const usedPorts: number[] = [];

/** A pod listens only seconds after it was given its ports, so none is given out twice. */
export async function unusedPort(): Promise<number> {
  const port = await freePort({ avoid: usedPorts });
  if (usedPorts.includes(port)) return unusedPort();
  usedPorts.push(port);
  return port;
}

/** A process that is run as an orchestrator runs it: on its settings alone, and known only by its probes. */
export class Pod {
  log = '';
  readonly process: ChildProcess;
  readonly exitCode: Promise<number | null>;

  private constructor(
    readonly plan: PodPlan,
    readonly port: number,
    readonly probePort: number,
  ) {
    const [program = '', ...args] = plan.command;
    const env = { ...plan.env, HOST: LOOPBACK, PORT: String(port), PROBE_PORT: String(probePort) };
    this.process = spawn(program, args, { cwd: plan.cwd, uid: plan.uid, gid: plan.gid, env });
    for (const output of [this.process.stdout, this.process.stderr])
      output?.on('data', (text: Buffer) => (this.log += String(text)));
    this.exitCode = once(this.process, 'close').then(([code]) => code as number | null);
  }

  static start(plan: PodPlan, port?: number): Promise<Pod> {
    return inTurn(() => Pod.startNow(plan, port));
  }

  private static async startNow(plan: PodPlan, port?: number): Promise<Pod> {
    const pod = new Pod(plan, port ?? (await unusedPort()), await unusedPort());
    pods.push(pod);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await waitUntil(() => pod.hasEnded || pod.answers('/ready'), signal).catch(() => undefined);
    if (pod.hasEnded || signal.aborted) throw new Error(`${plan.name} did not become ready:\n${pod.log}`);
    return pod;
  }

  get hasEnded(): boolean {
    return this.process.exitCode !== null || this.process.signalCode !== null;
  }

  /** With no time limit, so that a busy machine does not make a pod look dead. */
  answers(path: string): Promise<boolean> {
    return fetch(`http://${LOOPBACK}:${this.probePort}${path}`).then(
      ({ ok }) => ok,
      () => false,
    );
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.process.kill(signal);
    return this.exitCode;
  }
}

export async function killPods(): Promise<void> {
  inTurn.clearQueue();
  await Promise.all(pods.splice(0).map((pod) => pod.stop('SIGKILL')));
}

/** The base's Deployments, from the checkout's build. */
export function plansOfApps(settings: NodeJS.ProcessEnv): PodPlan[] {
  const plan = (name: string, app = name, own = {}): PodPlan => ({
    name,
    command: [process.execPath, `dist/api/${app}/main.js`],
    env: { NODE_ENV: 'production', ...settings, ...own },
  });
  return [
    ...['gateway', 'auth', 'jobs', 'interviews', 'notifications'].map((name) => plan(name)),
    plan('applicants', 'applicants', { APPLICANTS_ROLE: 'api' }),
    plan('scoring', 'applicants', { APPLICANTS_ROLE: 'scoring' }),
  ];
}
