import { Nested, unscopedCollection } from '@muster/server/database';
import { MethodMarks, type Context } from '@muster/server/runtime';
import type { z } from 'zod';

export interface TaskKind {
  /** The BullMQ queue. */
  queue: string;
  /** Ids only, never a candidate's details. */
  payload: z.ZodType;
  /** How many one process runs at a time. */
  concurrency: number;
}

export interface Task<K extends TaskKind> {
  /** The same for every attempt. */
  id: string;
  payload: z.output<K['payload']>;
  /** 1 at first. Attempts that met an outage are not counted. */
  attempt: number;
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
  dispatchAt: Date;
}

export const taskCollection = unscopedCollection<TaskRecord>('tasks', {
  fields: { queue: String, payload: Nested, context: Nested, attempts: Number, dispatchAt: Date },
  indexes: [[{ dispatchAt: 1 }]],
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
