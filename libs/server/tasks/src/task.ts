import { Nested, unscopedCollection } from '@muster/server/database';
import { MethodMarks, type Context } from '@muster/server/runtime';
import type { z } from 'zod';

export interface TaskKind {
  /** The BullMQ queue. */
  queue: string;
  /** Ids only, never a candidate's details. */
  payload: z.ZodType;
  /** It reads or scores resumes, and so belongs to the scoring workers where there are any. */
  scores?: true;
  /** How many one process runs at a time. */
  concurrency: number;
  /**
   * It sends a mail or a text, so it is held if it was overdue in a restored backup. When the operator discards it, it
   * is dropped, or with `'and-records'` run with `isDiscarded`.
   */
  sends?: true | 'and-records';
  /** Its payload's `applicantId` only marks a place in a list, so it goes on when that applicant is erased. */
  outlivesApplicant?: true;
}

export interface Task<K extends TaskKind> {
  /** The same for every attempt. */
  id: string;
  payload: z.output<K['payload']>;
  /** 1 at first. Attempts that met an outage are not counted. */
  attempt: number;
  isDiscarded: boolean;
  /** Stores the task's result and marks it done, in one transaction. If another attempt got there first, nothing is stored. */
  finish(store: () => Promise<void>): Promise<void>;
}

/** Work that is still owed. Redis only carries its id, so losing Redis loses nothing. */
export interface TaskRecord {
  _id: string;
  queue: string;
  payload: unknown;
  context: Context;
  attempts: number;
  /** When to put it on the queue, or to make sure that it is still there. */
  dispatchAt?: Date;
  /** When it was first to run. Like `dispatchAt`, it is absent while the task is held. */
  dueAt?: Date;
  heldAt?: Date;
  /** Of a task that sends: until then, it is in a worker's hands. */
  claimedUntil?: Date;
  /** It comes from a backup, and no process has started since. */
  isRestored?: boolean;
  isDiscarded?: boolean;
}

export const SHARE_INDEX = { 'context.companyId': 1, queue: 1, dueAt: 1 } as const;

export const taskCollection = unscopedCollection<TaskRecord>('tasks', {
  fields: {
    queue: String,
    payload: Nested,
    context: Nested,
    attempts: Number,
    dispatchAt: Date,
    dueAt: Date,
    heldAt: Date,
    claimedUntil: Date,
    isRestored: Boolean,
    isDiscarded: Boolean,
  },
  indexes: [
    [{ dispatchAt: 1 }],
    [{ dueAt: 1, queue: 1 }],
    [SHARE_INDEX],
    [{ heldAt: 1 }, { sparse: true }],
    [{ 'payload.applicantId': 1 }, { sparse: true }],
  ],
  ownership: { companyField: 'context.companyId' },
});

export const performers = new MethodMarks<TaskKind>();

/** Makes a method do one kind of task, as the company that scheduled it. It is retried until it returns. */
export function Performs<K extends TaskKind>(
  kind: K,
): <M extends (task: Task<K>) => Promise<void>>(
  prototype: object,
  key: string | symbol,
  descriptor: TypedPropertyDescriptor<M>,
) => void {
  return (prototype, key) => performers.add(prototype, key, kind);
}
