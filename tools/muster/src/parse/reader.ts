import { fork, type ChildProcess } from 'node:child_process';
import { LIMITS } from '@muster/contracts/plain';
import type { ReadResume } from '@muster/resume';
import { whyUnreadable, word } from '@muster/resume/messages';
import { OUT_OF_MEMORY_SIGNAL } from '@muster/resume/watchdog';

export interface Request {
  file: Uint8Array;
  ocr: boolean;
}

export type Reply = { resume: ReadResume } | { error: string; needsOcr?: boolean };

export const refusal = (reason: Parameters<typeof whyUnreadable>[0]): Reply => ({
  error: word<string>(whyUnreadable(reason), 'en'),
});

/** Reads resumes in a child process, one at a time, and replaces the process when a file ends it. */
export class Reader {
  private child: ChildProcess | undefined;

  constructor(
    private readonly program: string,
    private readonly seconds: number = LIMITS.resumeReadSeconds,
  ) {}

  /** Only a scan is given the longer time of OCR. */
  async read(file: Uint8Array): Promise<Reply> {
    const reply = await this.ask({ file, ocr: false }, this.seconds);
    return 'error' in reply && reply.needsOcr
      ? this.ask({ file, ocr: true }, this.seconds + LIMITS.ocrSeconds)
      : reply;
  }

  stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private ask(request: Request, seconds: number): Promise<Reply> {
    if (!this.child?.connected)
      this.child = fork(this.program, {
        serialization: 'advanced',
        execArgv: [],
        stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      });
    const { child } = this;
    let deadline: NodeJS.Timeout;
    return new Promise<Reply>((resolve) => {
      const giveUp = (reason: Parameters<typeof refusal>[0]): void => {
        if (this.child === child) this.stop();
        resolve(refusal(reason));
      };
      deadline = setTimeout(() => giveUp('too-slow'), seconds * 1000);
      child.once('message', (reply: Reply) => resolve(reply));
      child.once('exit', (_, signal) => giveUp(signal === OUT_OF_MEMORY_SIGNAL ? 'too-heavy' : 'failed'));
      child.send(request, (error) => error && giveUp('failed'));
    }).finally(() => {
      clearTimeout(deadline);
      child.removeAllListeners('message').removeAllListeners('exit');
    });
  }
}
