import { fork, type ChildProcess } from 'node:child_process';
import { LIMITS } from '@muster/contracts';
import { whyUnreadable } from '@muster/resume/messages';
import { log } from '@muster/server/runtime';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { OUT_OF_MEMORY_SIGNAL, type ScreenerReply, type ScreenerRequest } from './screener-messages';

const FILES_BEFORE_RECYCLING = 200;

interface Screener {
  child: ChildProcess;
  files: number;
}

function startScreener(): Screener {
  const child = fork(new URL('screener.js', import.meta.url), {
    serialization: 'advanced',
    // It opens strangers' files, so it is given none of the service's secrets.
    env: {},
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  child.on('error', (error) => log.warn({ err: error }, 'A screener could not be reached'));
  return { child, files: 0 };
}

function ask(child: ChildProcess, request: ScreenerRequest): Promise<ScreenerReply> {
  let deadline: NodeJS.Timeout;
  return new Promise<ScreenerReply>((resolve, reject) => {
    deadline = setTimeout(() => {
      child.kill('SIGKILL');
      resolve({ cause: 'too-slow', error: whyUnreadable('too-slow') });
    }, LIMITS.resumeReadSeconds * 1000);
    child.once('message', (reply: ScreenerReply) => resolve(reply));
    child.once('exit', (code, signal) => {
      if (signal === OUT_OF_MEMORY_SIGNAL) resolve({ cause: 'too-large', error: whyUnreadable('too-heavy') });
      else reject(new Error(`The screener ended with ${signal ?? code}`));
    });
    child.send(request, (error) => error && reject(error));
  }).finally(() => {
    clearTimeout(deadline);
    child.removeAllListeners('message').removeAllListeners('exit');
  });
}

const isUsable = ({ child, files }: Screener): boolean =>
  child.connected && !child.killed && files < FILES_BEFORE_RECYCLING;

/** Child processes that read and score resumes. There are as many as the queue runs tasks at once. */
@Injectable()
export class ScreenerPool implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly idle: Screener[] = [];

  /** One waits ready, so that the first applicant does not wait for its start. */
  onApplicationBootstrap(): void {
    this.idle.push(startScreener());
  }

  onApplicationShutdown(): void {
    for (const { child } of this.idle) child.kill();
  }

  async screen(request: ScreenerRequest): Promise<ScreenerReply> {
    const waiting = this.idle.pop();
    const screener = waiting && isUsable(waiting) ? waiting : startScreener();
    screener.files += 1;
    try {
      return await ask(screener.child, request);
    } finally {
      if (isUsable(screener)) this.idle.push(screener);
      else screener.child.kill('SIGKILL');
    }
  }
}
