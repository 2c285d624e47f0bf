import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, because it only ends a test that has already failed. */
const PATIENCE_MS = 60_000;

/** Repeats `check` until it stops throwing, and returns its result. */
export async function eventually<T>(check: () => Promise<T> | T): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
