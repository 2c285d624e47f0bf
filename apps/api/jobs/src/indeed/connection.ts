import type { IndeedSettings } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { TaskKind } from '@muster/server/tasks';
import { z } from 'zod';

/** What a member's consent gave. */
export interface Grant {
  /** New with each consent, so that work for an earlier one finds nothing. */
  id: string;
  employerId?: string;
  employerName?: string;
  email?: string;
  sealedAccessToken: string;
  sealedRefreshToken: string;
  expiresAt: Date;
  /** Indeed has refused the refresh token. */
  isDead?: boolean;
  /** Indeed refused the app's credentials at the last refresh. */
  isAppRefused?: boolean;
  /** A process is refreshing the tokens. */
  busyUntil?: Date;
}

/** Its id is the company's. All but the grant outlasts a disconnection. */
export interface ConnectionRecord extends CompanyRecord, Partial<IndeedSettings> {
  grant?: Grant;
  /** Part of the key by which Indeed knows a posting, so it stays as it was first sent. */
  sourceName?: string;
  lastSyncAt?: Date;
}

export const connectionCollection = companyCollection<ConnectionRecord>('indeed_connections', {
  fields: {
    autoSync: Boolean,
    syncFrequency: String,
    jobPostingsEnabled: Boolean,
    grant: Nested,
    sourceName: String,
    lastSyncAt: Date,
  },
  indexes: [[{ companyId: 1 }], [{ sourceName: 1 }]],
  archive: { omit: ['grant'] },
});

/** A member has gone to Indeed to consent. Its id is the digest of the state. */
export interface AttemptRecord extends CompanyRecord {
  userId: string;
  expiresAt: Date;
}

export const attemptCollection = companyCollection<AttemptRecord>('indeed_attempts', {
  fields: { userId: String, expiresAt: Date },
  indexes: [[{ companyId: 1 }], [{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
  archive: false,
});

export const syncIndeed = {
  queue: 'sync-indeed',
  payload: z.object({ isUrgent: z.boolean().optional(), resendsAll: z.boolean().optional() }),
  concurrency: 2,
} satisfies TaskKind;

export const keepIndeedAlive = {
  queue: 'keep-indeed-alive',
  payload: z.object({ grantId: z.string() }),
  concurrency: 2,
} satisfies TaskKind;
