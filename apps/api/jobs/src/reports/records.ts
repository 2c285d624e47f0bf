import {
  REPORTED_PROVIDERS,
  type ApplicantStatus,
  type Failed,
  type ReportedProvider,
} from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { currentCompanyId } from '@muster/server/runtime';
import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

export interface Change {
  status: ApplicantStatus;
  at: Date;
}

/** An application that came from a provider, and what that provider has yet to hear of it. */
export interface FollowedRecord extends CompanyRecord {
  applicantId: string;
  jobId: string;
  provider: ReportedProvider;
  externalId: string;
  appliedAt: Date;
  /** Of the applicant when they were last read. */
  version: number;
  /** In the applicant's history, of the latest move that was taken up. */
  position: number;
  /** The last change that was taken up, whether sent or not. */
  latest: Change;
  /** The oldest first. */
  owed: Change[];
  /** The time of the first of `owed`. */
  owedSince?: Date;
  /** What the provider would not take, until someone retries it or the provider takes a later change. */
  refused?: { changes: Change[]; detail: string; at: Date };
}

export const followedCollection = companyCollection<FollowedRecord>('followed_applications', {
  fields: {
    applicantId: String,
    jobId: String,
    provider: String,
    externalId: String,
    appliedAt: Date,
    version: Number,
    position: Number,
    latest: Nested,
    owed: Nested,
    owedSince: Date,
    refused: Nested,
  },
  indexes: [
    [{ companyId: 1, applicantId: 1 }],
    [{ companyId: 1, provider: 1, owedSince: 1 }],
    [{ companyId: 1, provider: 1, 'refused.at': -1 }],
  ],
});

/** How sending to one provider stands for one company. */
export interface SenderRecord extends CompanyRecord {
  /** Only the task with the latest turn acts. */
  turn: number;
  /** When that task runs. Absent when there is none. */
  dueAt?: Date;
  /** A task is talking to the provider. */
  busyUntil?: Date;
  failure?: Failed;
  failures?: number;
  /** Smaller after a failure, so that a report which spoils its batch ends up alone. */
  batchSize?: number;
  sent?: number;
  lastSentAt?: Date;
}

export const senderCollection = companyCollection<SenderRecord>('report_senders', {
  fields: {
    turn: Number,
    dueAt: Date,
    busyUntil: Date,
    failure: Nested,
    failures: Number,
    batchSize: Number,
    sent: Number,
    lastSentAt: Date,
  },
  indexes: [[{ companyId: 1 }]],
});

export const senderIdOf = (provider: ReportedProvider): string => `${currentCompanyId()}:${provider}`;

export const catchUpReports = {
  queue: 'catch-up-reports',
  payload: z.object({ applicantId: z.string() }),
  concurrency: 2,
} satisfies TaskKind;

export const sendReports = {
  queue: 'send-reports',
  payload: z.object({ provider: z.enum(REPORTED_PROVIDERS), turn: z.int() }),
  concurrency: 4,
} satisfies TaskKind;
