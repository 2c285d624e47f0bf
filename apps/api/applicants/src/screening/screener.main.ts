// A child process that reads or scores one resume at a time. A hostile or huge file can cost only this process.
import { Worker } from 'node:worker_threads';
import { assess, briefOf } from '@muster/matching';
import { readResume, UnreadableResume } from '@muster/resume';
import { whyUnreadable } from '@muster/resume/messages';
import { OUT_OF_MEMORY_SIGNAL, type ScreenerReply, type ScreenerRequest } from './screener-messages';

const MAX_RESIDENT_BYTES = 768 * 1024 * 1024;

// A thread of its own, because the main one may be stuck in WASM, whose memory no heap limit sees.
// It also notices the service's death, which a stuck main thread would not.
new Worker(
  `setInterval(() => {
    if (process.memoryUsage.rss() > ${MAX_RESIDENT_BYTES}) process.kill(process.pid, '${OUT_OF_MEMORY_SIGNAL}');
    try { process.kill(${process.ppid}, 0); } catch { process.kill(process.pid, 'SIGKILL'); }
  }, 100);`,
  { eval: true },
).unref();

async function screen(request: ScreenerRequest): Promise<ScreenerReply> {
  if (request.kind === 'assess') return assess({ ...request, now: new Date() });
  if (request.kind === 'brief') return briefOf(request.resume, request.job, new Date());
  try {
    return await readResume(request.file, { ocr: request.ocr });
  } catch (error) {
    if (error instanceof UnreadableResume) return { cause: error.reason, error: whyUnreadable(error.reason) };
    throw error;
  }
}

// Any other failure is left unhandled: it ends this process, and the service retries in a fresh one.
process.on(
  'message',
  (request: ScreenerRequest) => void screen(request).then((reply) => process.send?.(reply)),
);
