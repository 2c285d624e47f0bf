/**
 * Hands items to `flush` at once when it is idle. What arrives during a flush, or the pause after it, goes into
 * one next flush, so a burst costs a few flushes however long it is, and slow ones never pile up.
 */
export function coalesce<Item>(
  flush: (items: Item[]) => Promise<void>,
  pauseMs: number,
): (items: Item[]) => void {
  const waiting = new Set<Item>();
  let draining = false;

  async function drain(): Promise<void> {
    draining = true;
    try {
      while (waiting.size > 0) {
        const items = [...waiting];
        waiting.clear();
        await flush(items);
        await new Promise((resume) => setTimeout(resume, pauseMs));
      }
    } finally {
      draining = false;
    }
  }

  return (items) => {
    for (const item of items) waiting.add(item);
    if (!draining) void drain();
  };
}
