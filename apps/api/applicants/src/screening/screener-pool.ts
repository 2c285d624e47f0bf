import { fork, type ChildProcess } from 'node:child_process';
import { LIMITS, type CriteriaWeights, type Job } from '@muster/contracts';
import type { Assessment } from '@muster/matching';
import type { ReadResume } from '@muster/resume';
import { whyUnreadable } from '@muster/resume/messages';
import { log } from '@muster/server/runtime';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import {
  OUT_OF_MEMORY_SIGNAL,
  type ScreenerReply,
  type ScreenerRequest,
  type Unreadable,
} from './screener-messages';

const TASKS_BEFORE_RECYCLING = 400;
const MAX_IDLE = 2;

interface Screener {
  child: ChildProcess;
  tasks: number;
}

function startScreener(): Screener {
  const child = fork(new URL('screener.js', import.meta.url), {
    serialization: 'advanced',
    // It opens strangers' files, so it is given none of the service's secrets.
    env: {},
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  child.on('error', (error) => log.warn({ err: error }, 'A screener could not be reached'));
  return { child, tasks: 0 };
}

function ask(child: ChildProcess, request: ScreenerRequest, seconds: number): Promise<ScreenerReply> {
  let deadline: NodeJS.Timeout;
  return new Promise<ScreenerReply>((resolve, reject) => {
    deadline = setTimeout(() => {
      child.kill('SIGKILL');
      resolve({ cause: 'too-slow', error: whyUnreadable('too-slow') });
    }, seconds * 1000);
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

const isUsable = ({ child, tasks }: Screener): boolean =>
  child.connected && !child.killed && tasks < TASKS_BEFORE_RECYCLING;

/** Child processes that read and score resumes. Its callers bound how many run at once. */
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

  read(file: Uint8Array, seconds?: number): Promise<ReadResume | Unreadable> {
    return this.run({ file }, seconds) as Promise<ReadResume | Unreadable>;
  }

  assess(resume: ReadResume, job: Job, weights: CriteriaWeights): Promise<Assessment | Unreadable> {
    return this.run({ resume, job, weights }) as Promise<Assessment | Unreadable>;
  }

  private async run(
    request: ScreenerRequest,
    seconds: number = LIMITS.resumeReadSeconds,
  ): Promise<ScreenerReply> {
    const waiting = this.idle.pop();
    const screener = waiting && isUsable(waiting) ? waiting : startScreener();
    screener.tasks += 1;
    try {
      return await ask(screener.child, request, seconds);
    } finally {
      if (isUsable(screener) && this.idle.length < MAX_IDLE) this.idle.push(screener);
      else screener.child.kill('SIGKILL');
    }
  }
}
