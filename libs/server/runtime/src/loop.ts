import { log } from './log';
import { restAfter } from './pace';

/** Background work that runs every so often, and at once when woken. Runs never overlap. */
export class Loop {
  private running?: Promise<void>;
  private stopped = false;
  private woken = false;
  private failing = false;
  private endSleep?: () => void;

  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    private readonly step: () => Promise<void>,
    /** With it, a busy process runs less often than it is woken. */
    private readonly longestRestMs = 0,
  ) {}

  start(): void {
    this.running = this.run();
  }

  wake(): void {
    this.woken = true;
    this.endSleep?.();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.wake();
    await this.running;
  }

  private async run(): Promise<void> {
    while (!this.stopped) {
      this.woken = false;
      const startedAt = performance.now();
      await this.attempt();
      if (this.longestRestMs) await restAfter(startedAt, this.longestRestMs);
      if (!this.woken) await this.sleep();
    }
  }

  private async attempt(): Promise<void> {
    try {
      await this.step();
      this.failing = false;
    } catch (error) {
      // One line for each outage, not one for each retry.
      if (!this.failing && !this.stopped) log.warn({ err: error }, `${this.name} failed and will be retried`);
      this.failing = true;
    }
  }

  private sleep(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.intervalMs);
      this.endSleep = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** 1 s, 2 s, 4 s and so on, up to a ceiling. */
export const backoffMs = (attempt: number, ceilingMs: number): number =>
  Math.min(1000 * 2 ** (attempt - 1), ceilingMs);
