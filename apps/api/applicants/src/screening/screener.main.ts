// A child process that reads or scores one resume at a time. A hostile or huge file can cost only this process.
import { assess, briefOf } from '@muster/matching';
import { readResume, UnreadableResume } from '@muster/resume';
import { startWatchdog } from '@muster/resume/watchdog';
import type { ScreenerReply, ScreenerRequest } from './screener-messages';

startWatchdog();

async function screen(request: ScreenerRequest): Promise<ScreenerReply> {
  if (request.kind === 'assess') return assess({ ...request, now: new Date() });
  if (request.kind === 'brief') return briefOf(request.resume, request.job, new Date());
  try {
    return await readResume(request.file, { ocr: request.ocr });
  } catch (error) {
    if (error instanceof UnreadableResume) return { cause: error.reason, error: error.why };
    throw error;
  }
}

// Any other failure is left unhandled: it ends this process, and the service retries in a fresh one.
process.on(
  'message',
  (request: ScreenerRequest) => void screen(request).then((reply) => process.send?.(reply)),
);
