import type { Failed } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';
import type { Placement } from '../providers/publisher';

/** What has happened to a job at a board. Whether it should be there is on the job. */
export interface PostingRecord extends CompanyRecord {
  jobId: string;
  board: string;
  publishedAt?: Date;
  stoppedAt?: Date;
  // The rest is for a board that is reached through its API.
  placement?: Placement;
  /** Of what the provider holds. Absent once the job has been removed there. */
  fingerprint?: string;
  /** The job was sent and no clear answer came, so the provider may hold it. */
  isInDoubt?: boolean;
  failure?: Failed;
  failures?: number;
  /** Only the task with the latest turn acts. */
  turn: number;
  /** When that task runs. Absent when nothing is owed. */
  dueAt?: Date;
  /** A task is talking to the provider. */
  busyUntil?: Date;
}

export const postingCollection = companyCollection<PostingRecord>('postings', {
  fields: {
    jobId: String,
    board: String,
    publishedAt: Date,
    stoppedAt: Date,
    placement: Nested,
    fingerprint: String,
    isInDoubt: Boolean,
    failure: Nested,
    failures: Number,
    turn: { type: Number, default: 0 },
    dueAt: Date,
    busyUntil: Date,
  },
  assignment: { job: 'jobId' },
  indexes: [
    [{ companyId: 1, jobId: 1, board: 1 }, { unique: true }],
    [{ companyId: 1, board: 1, stoppedAt: 1 }],
    [{ companyId: 1, jobId: 1 }, { partialFilterExpression: { failure: { $exists: true } } }],
  ],
});

export const pushPosting = {
  queue: 'push-posting',
  payload: z.object({ postingId: z.string(), turn: z.int() }),
  concurrency: 6,
} satisfies TaskKind;

export const followBoard = {
  queue: 'follow-board',
  payload: z.object({ board: z.string(), isUrgent: z.boolean() }),
  concurrency: 2,
} satisfies TaskKind;
