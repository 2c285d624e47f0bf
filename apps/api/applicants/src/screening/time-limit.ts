// A resume that is found too slow stays unscored, so the limit must not blame it for the state of the machine.
import { readFileSync } from 'node:fs';

/** How long a process has stood in line for a processor. Only Linux tells. */
function secondsInLine(pid: number | undefined): number {
  try {
    return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[1]) / 1e9;
  } catch {
    return 0;
  }
}

/**
 * Counts in ticks, so that a pause of this process costs one at most. The child was starved if it spent most of its
 * time waiting for a processor.
 */
export function startTimeLimit(
  pid: number | undefined,
  seconds: number,
  onEnd: (wasStarved: boolean) => void,
): NodeJS.Timeout {
  const inLineBefore = secondsInLine(pid);
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks < seconds) return;
    clearInterval(timer);
    onEnd(secondsInLine(pid) - inLineBefore > seconds / 2);
  }, 1000);
  return timer;
}
