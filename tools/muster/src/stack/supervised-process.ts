import type { ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { spawnChild, stopChild } from '../../bin/lib/children.js';
import { report } from '../../bin/lib/terminal.js';
import type { LogFile } from './log-file';
import { troubleIn } from './log-lines';

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 10_000;
/** A process that ran this long was well, so its next failure starts the delays afresh. */
const STABLE_MS = 10_000;
const STOP_GRACE_MS = 15_000;
const LAST_WORDS = 15;
const REPEAT_AFTER_MS = 30_000;

export interface ProcessPlan {
  name: string;
  /** Our own processes show their warnings on the terminal, and get a channel that closes if the launcher dies. */
  kind: 'app' | 'server';
  command: string;
  args: string[];
  cwd?: string;
  env: NodeJS.ProcessEnv;
}

export interface ProcessEvents {
  onSpawn(): void;
  /** It ended unasked, and will be started again unless it is stopped first. */
  onDeath(account: string): void;
}

/** Keeps one process running, with its output in a log. */
export class SupervisedProcess {
  private child: ChildProcess | undefined;
  private ending: Promise<void> | undefined;
  private nextStart: NodeJS.Timeout | undefined;
  private delayMs = FIRST_DELAY_MS;
  private isStopped = false;
  private readonly shownAt = new Map<string, number>();

  constructor(
    readonly plan: ProcessPlan,
    private readonly log: LogFile,
    private readonly events: ProcessEvents,
  ) {}

  /** Nothing while it waits to be started again. */
  get pid(): number | undefined {
    return this.child?.pid;
  }

  start(): void {
    const { command, args, cwd, env, kind } = this.plan;
    const startedAt = Date.now();
    const child = spawnChild(command, args, {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe', kind === 'app' ? 'ipc' : 'ignore'],
    });
    this.child = child;

    const lastWords = this.followOutput(child);
    child.on('error', (error) => lastWords.push(error.message));
    child.once('close', (code, signal) => {
      if (this.child !== child) return;
      this.startAgainLater(Date.now() - startedAt);
      const how = signal ? `it was killed by ${signal}` : `it exited with code ${code}`;
      const reasons = signal === 'SIGKILL' || code === 0 ? [] : lastWords;
      this.events.onDeath([`${how}. Its log is ${this.log.file}`, ...reasons].join('\n  '));
    });
    this.events.onSpawn();
  }

  /** Replaces the process at once, as when its code has changed. */
  async restart(): Promise<void> {
    await this.endChild();
    this.delayMs = FIRST_DELAY_MS;
    if (!this.isStopped && !this.child) this.start();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.endChild();
    this.log.close();
  }

  private async endChild(): Promise<void> {
    const { child } = this;
    clearTimeout(this.nextStart);
    this.child = undefined;
    if (child) this.ending = stopChild(child, STOP_GRACE_MS);
    await this.ending;
  }

  private startAgainLater(ranMs: number): void {
    if (ranMs >= STABLE_MS) this.delayMs = FIRST_DELAY_MS;
    this.child = undefined;
    this.nextStart = setTimeout(() => this.start(), this.delayMs);
    this.delayMs = Math.min(2 * this.delayMs, LONGEST_DELAY_MS);
  }

  /** Gives a list that keeps the latest lines that could explain a failure. */
  private followOutput({ stdout, stderr }: ChildProcess): string[] {
    const lastWords: string[] = [];
    for (const input of [stdout, stderr].filter((stream) => stream !== null)) {
      createInterface({ input }).on('line', (line) => {
        this.log.append(line);
        const trouble = troubleIn(line);
        if (trouble === undefined) return;
        if (lastWords.push(trouble) > LAST_WORDS) lastWords.shift();
        // Plain text, such as a stack trace, is shown only if the process dies of it.
        if (this.plan.kind === 'app' && line.startsWith('{')) this.show(trouble);
      });
    }
    return lastWords;
  }

  /** While a server is away the same warning comes many times a second; the log keeps them all. */
  private show(trouble: string): void {
    const now = Date.now();
    for (const [text, time] of this.shownAt) {
      if (now - time < REPEAT_AFTER_MS) break;
      this.shownAt.delete(text);
    }
    if (this.shownAt.has(trouble)) return;
    this.shownAt.set(trouble, now);
    report(`[${this.plan.name}] ${trouble}`);
  }
}
