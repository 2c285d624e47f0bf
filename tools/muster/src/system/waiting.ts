import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;

export async function untilAborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}

/** Stops waiting for work that cannot itself be cancelled. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return Promise.race([work, untilAborted(signal).then(() => Promise.reject<T>(signal.reason))]);
}

/** Tries until `check` says yes, or `signal` aborts. */
export async function waitUntil(check: () => Promise<boolean> | boolean, signal: AbortSignal): Promise<void> {
  while (!(await check())) {
    signal.throwIfAborted();
    await sleep(POLL_MS);
  }
}
