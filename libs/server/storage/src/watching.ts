import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@muster/server/runtime';

const PROBE_AFTER_MS = 2000;

const notAnswering = (): Refusal =>
  new Refusal('UNAVAILABLE', { message: 'The file store is not answering. Please try again in a moment' });

/**
 * A large file rightly takes long, so no deadline suits. While `work` lasts, `isAnswering` is asked every so often,
 * and `work` is given up as soon as it says no.
 */
export async function whileAnswering<T>(
  isAnswering: () => Promise<boolean>,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const silence = new AbortController();
  let isOver = false;
  async function watch(): Promise<void> {
    while (!isOver) {
      if (await isAnswering()) await sleep(PROBE_AFTER_MS, undefined, { ref: false });
      else if (!isOver) return silence.abort();
    }
  }
  const firstProbe = setTimeout(() => void watch(), PROBE_AFTER_MS);
  try {
    return await work(silence.signal);
  } catch (error) {
    throw silence.signal.aborted ? notAnswering() : error;
  } finally {
    isOver = true;
    clearTimeout(firstProbe);
  }
}
