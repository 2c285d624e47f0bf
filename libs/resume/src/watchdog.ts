import { Worker } from 'node:worker_threads';

/** What a reading process kills itself with when it holds too much memory, to tell that from any other death. */
export const OUT_OF_MEMORY_SIGNAL = 'SIGUSR2';

const MAX_RESIDENT_BYTES = 768 * 1024 * 1024;

/**
 * Ends this child process when it holds too much memory, or when its parent dies. It watches from a thread of its own,
 * because the main one may be stuck in WASM, whose memory no heap limit sees.
 */
export function startWatchdog(): void {
  new Worker(
    `setInterval(() => {
      if (process.memoryUsage.rss() > ${MAX_RESIDENT_BYTES}) process.kill(process.pid, '${OUT_OF_MEMORY_SIGNAL}');
      try { process.kill(${process.ppid}, 0); } catch { process.kill(process.pid, 'SIGKILL'); }
    }, 100);`,
    { eval: true },
  ).unref();
}
