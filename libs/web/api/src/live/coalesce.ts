/**
 * Flushes a key at once when it is idle. Calls for it during its flush, or the pause after, make one next flush, so a
 * burst costs a few flushes however long it is, and slow ones never pile up. No key waits for another.
 */
export function coalesce<Key>(flush: (key: Key) => Promise<void>, pauseMs: number): (key: Key) => void {
  const waiting = new Set<Key>();
  const draining = new Set<Key>();

  async function drain(key: Key): Promise<void> {
    draining.add(key);
    try {
      while (waiting.delete(key)) {
        await flush(key);
        await new Promise((resume) => setTimeout(resume, pauseMs));
      }
    } finally {
      draining.delete(key);
    }
  }

  return (key) => {
    waiting.add(key);
    if (!draining.has(key)) void drain(key);
  };
}
