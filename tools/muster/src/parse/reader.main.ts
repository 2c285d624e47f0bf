// A child process that reads one resume at a time. A file that hangs or exhausts memory can cost only this process.
import { readResume, UnreadableResume } from '@muster/resume';
import { startWatchdog } from '@muster/resume/watchdog';
import { messageOf } from '../../bin/lib/terminal.js';
import type { Reply, Request } from './reader';

startWatchdog();

async function read({ file, ocr }: Request): Promise<Reply> {
  try {
    return { resume: await readResume(file, { ocr }) };
  } catch (error) {
    return {
      error: messageOf(error),
      needsOcr: error instanceof UnreadableResume && error.reason === 'no-text',
    };
  }
}

process.on('message', (request: Request) => void read(request).then((reply) => process.send?.(reply)));
