import { unscopedCollection } from '@muster/server/database';

export interface SessionRecord {
  _id: string;
  userId: string;
  /** Of the secret in the cookie, which changes at each renewal. */
  secretHash: string;
  previousSecretHash?: string;
  renewedAt: Date;
  expiresAt: Date;
}

export const sessionCollection = unscopedCollection<SessionRecord>('sessions', {
  fields: {
    userId: String,
    secretHash: String,
    previousSecretHash: String,
    renewedAt: Date,
    expiresAt: Date,
  },
  indexes: [[{ userId: 1 }], [{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
});
