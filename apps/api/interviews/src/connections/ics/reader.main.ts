// A thread that reads one calendar at a time. A rule that never ends can cost only this thread.
import { parentPort } from 'node:worker_threads';
import { CalendarError } from '../fault';
import { busyTimesIn, type Question } from './busy-times';
import type { ReaderReply } from './readers';

function replyTo(question: Question): ReaderReply {
  try {
    return busyTimesIn(question);
  } catch (error) {
    if (error instanceof CalendarError) return { refusal: error.fault };
    throw error;
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(replyTo(question)));
