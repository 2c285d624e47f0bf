import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';

/** What is known of a feed that has been asked for. Its content is never stored. */
export interface FeedRecord extends CompanyRecord {
  board: string;
  etag: string;
  /** When `etag` was first seen. */
  modifiedAt: Date;
  fetched?: { at: Date; by: string };
}

export const feedCollection = companyCollection<FeedRecord>('job_feeds', {
  fields: { board: String, etag: String, modifiedAt: Date, fetched: Nested },
  indexes: [[{ companyId: 1, board: 1 }, { unique: true }]],
});
