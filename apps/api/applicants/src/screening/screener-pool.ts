import { fork, type ChildProcess } from 'node:child_process';
import type { Job } from '@muster/contracts';
import type { EvaluationInput } from '@muster/matching';
import type { ReadResume } from '@muster/resume';
import { whyUnreadable } from '@muster/resume/messages';
import { OUT_OF_MEMORY_SIGNAL } from '@muster/resume/watchdog';
import { log, timing, traced } from '@muster/server/runtime';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import pLimit from 'p-limit';
import type { Reading, ScreenerReply, ScreenerRequest } from './screener-messages';
import { startTimeLimit } from './time-limit';

const TASKS_BEFORE_RECYCLING = 2000;
const MAX_IDLE = 2;
/** Further ones stay this long, since starting one for each resume would slow a backlog most of all. */
const SPARE_MS = 10_000;
/** It takes milliseconds, and must end within the transaction that waits for it. */
const JUDGING_SECONDS = 12;

interface Screener {
  child: ChildProcess;
  tasks: number;
}

function startScreener(): Screener {
  const child = fork(new URL('screener.js', import.meta.url), {
    serialization: 'advanced',
    // It opens strangers' files, so it is given none of the service's secrets.
    env: {},
    // The service's small young heap would slow reading.
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  child.on('error', (error) => log.warn({ err: error }, 'A screener could not be reached'));
  return { child, tasks: 0 };
}

function ask(child: ChildProcess, request: ScreenerRequest, seconds: number): Promise<ScreenerReply> {
  let deadline: NodeJS.Timeout;
  return new Promise<ScreenerReply>((resolve, reject) => {
    deadline = startTimeLimit(child.pid, seconds, (wasStarved) => {
      child.kill('SIGKILL');
      if (wasStarved) reject(new Error('The machine was too busy for the screener to finish in time'));
      else resolve({ cause: 'too-slow', error: whyUnreadable('too-slow') });
    });
    child.once('message', (reply: ScreenerReply) => resolve(reply));
    child.once('exit', (code, signal) => {
      if (signal === OUT_OF_MEMORY_SIGNAL) resolve({ cause: 'too-large', error: whyUnreadable('too-heavy') });
      else reject(new Error(`The screener ended with ${signal ?? code}`));
    });
    child.send(request, (error) => error && reject(error));
  }).finally(() => {
    clearInterval(deadline);
    child.removeAllListeners('message').removeAllListeners('exit');
  });
}

const readings = timing('muster_resume_reading_seconds', 'How long reading a resume took', [
  'method',
  'outcome',
]);

const isUsable = ({ child, tasks }: Screener): boolean =>
  child.connected && !child.killed && tasks < TASKS_BEFORE_RECYCLING;

/** Child processes that read and score resumes. The queues bound how many read at once. */
@Injectable()
export class ScreenerPool implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly idle: Screener[] = [];
  private readonly inTurn = pLimit(MAX_IDLE);
  private readonly dismissal = setTimeout(() => this.dismissSpares(), SPARE_MS).unref();

  /** One waits ready, so that the first applicant does not wait for its start. */
  onApplicationBootstrap(): void {
    this.idle.push(startScreener());
  }

  onApplicationShutdown(): void {
    for (const { child } of this.idle) child.kill();
  }

  async read(file: Uint8Array, { ocr, seconds }: { ocr: boolean; seconds: number }): Promise<Reading> {
    const end = readings.startTimer({ method: ocr ? 'ocr' : 'text' });
    const reading = await traced('read resume', 'INTERNAL', () =>
      this.run({ kind: 'read', file, ocr }, seconds),
    );
    end({ outcome: 'error' in reading ? (reading.cause ?? 'failed') : 'read' });
    return reading;
  }

  assess(input: Omit<EvaluationInput, 'now'>): Promise<ScreenerReply<'assess'>> {
    return this.inTurn(() => this.run({ kind: 'assess', ...input }, JUDGING_SECONDS));
  }

  brief(resume: ReadResume, job: Job): Promise<ScreenerReply<'brief'>> {
    return this.inTurn(() => this.run({ kind: 'brief', resume, job }, JUDGING_SECONDS));
  }

  private async run<R extends ScreenerRequest>(
    request: R,
    seconds: number,
  ): Promise<ScreenerReply<R['kind']>> {
    const waiting = this.idle.pop();
    const screener = waiting && isUsable(waiting) ? waiting : startScreener();
    screener.tasks += 1;
    try {
      return (await ask(screener.child, request, seconds)) as ScreenerReply<R['kind']>;
    } finally {
      if (isUsable(screener)) this.idle.push(screener);
      else screener.child.kill('SIGKILL');
      if (this.idle.length > MAX_IDLE) this.dismissal.refresh();
    }
  }

  private dismissSpares(): void {
    for (const { child } of this.idle.splice(0, this.idle.length - MAX_IDLE)) child.kill('SIGKILL');
  }
}
