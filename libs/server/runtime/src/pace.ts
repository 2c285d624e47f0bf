import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';

const REST_FACTOR = 4;

/**
 * For work that is cheaper in batches. The slower the machine was to do it, the longer the rest after it, so an idle
 * one answers at once and a busy one lets a batch gather.
 */
export const restAfter = (startedAt: number, longestMs: number): Promise<void> =>
  sleep(Math.min(longestMs, REST_FACTOR * (performance.now() - startedAt)));

/**
 * Lets only so many run at once, which leaves the process free for other requests. Work that is stuck loses its
 * place after `holdMs`, and nothing waits beyond `patienceMs`.
 */
export function fewAtOnce(
  count: number,
  { holdMs, patienceMs }: { holdMs: number; patienceMs: number },
): <T>(work: () => Promise<T>) => Promise<T> {
  const limit = pLimit(count);
  return async (work) => {
    let leave!: () => void;
    const left = new Promise<void>((resolve) => (leave = resolve));
    await new Promise<void>((admit) => {
      const impatience = setTimeout(admit, patienceMs);
      void limit(() => {
        clearTimeout(impatience);
        admit();
        return left;
      });
    });
    const stuck = setTimeout(leave, holdMs);
    return work().finally(() => {
      clearTimeout(stuck);
      leave();
    });
  };
}
