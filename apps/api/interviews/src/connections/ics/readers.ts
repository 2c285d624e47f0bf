import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { currentCompanyId, log } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import { CalendarError, type Fault } from '../fault';
import type { BusyTimes, Question } from './busy-times';

const THREADS = 2;
const TIME_LIMIT_MS = 10_000;
const MEMORY_LIMIT_MB = 256;
/** An entry of the build. Written inside `new Worker`, the bundler would take it for a module to resolve. */
const READER = new URL('ics-reader.js', import.meta.url);

export type ReaderReply = BusyTimes | { refusal: Fault };

function startThread(): Worker {
  const thread = new Worker(READER, {
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB },
  });
  thread.on('error', (error) => log.warn({ err: error }, 'A calendar reader failed')).unref();
  return thread;
}

/** Reads calendars in threads, which are ended when they take too long or too much memory. */
@Injectable()
export class IcsReaders {
  private readonly idle: Worker[] = [];
  private readonly threads = pLimit(THREADS);
  /** A company has one thread at a time, so that its calendars cannot hold up everyone's. */
  private readonly turns = new Map<string, LimitFunction>();

  async read(question: Question): Promise<BusyTimes> {
    const companyId = currentCompanyId();
    const turn = this.turns.get(companyId) ?? pLimit(1);
    this.turns.set(companyId, turn);
    const reply = await turn(() => this.threads(() => this.ask(question)));
    if ('refusal' in reply) throw new CalendarError(reply.refusal.code, reply.refusal.detail);
    return reply;
  }

  private async ask(question: Question): Promise<ReaderReply> {
    const thread = this.idle.pop() ?? startThread();
    try {
      thread.postMessage(question);
      const [reply] = (await once(thread, 'message', { signal: AbortSignal.timeout(TIME_LIMIT_MS) })) as [
        ReaderReply,
      ];
      this.idle.push(thread);
      return reply;
    } catch (error) {
      await thread.terminate();
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ABORT_ERR' && code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return { refusal: { code: 'CALENDAR_TOO_LARGE' } };
    }
  }
}
