import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, because it only ends a test that has already failed. */
const PATIENCE_MS = 60_000;
const PAUSE_MS = { least: 100, most: 400 };

/** Repeats `check` until it stops throwing, and returns its result. */
export async function eventually<T>(check: () => Promise<T> | T): Promise<T> {
  const startedAt = Date.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const waited = Date.now() - startedAt;
      if (waited > PATIENCE_MS) throw error;
      // Each check takes the processor from the work that it waits for, so a long wait asks less often.
      await sleep(Math.min(Math.max(waited / 10, PAUSE_MS.least), PAUSE_MS.most));
    }
  }
}
