import type { DeliveredDetails, DeliveryProvider, StoredFile } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { derivedToken } from '@muster/server/runtime';

/** An application that a board was told is taken. Its id follows from the board's, so a second copy finds it. */
export interface DeliveryRecord extends CompanyRecord {
  provider: DeliveryProvider;
  jobId: string;
  /** What the provider calls it in status reports. */
  externalId?: string;
  /** A keyed hash, which only tells whether an address comes again. */
  emailHash: string;
  /** Where the candidate applied. */
  site: string;
  isTest: boolean;
  appliedAt: Date;
  receivedAt: Date;
  /** Only until the applicants service has it. */
  waiting?: DeliveredDetails & { file?: StoredFile };
}

export const deliveryCollection = companyCollection<DeliveryRecord>('deliveries', {
  fields: {
    provider: String,
    jobId: String,
    externalId: String,
    emailHash: String,
    site: String,
    isTest: Boolean,
    appliedAt: Date,
    receivedAt: Date,
    waiting: Nested,
  },
  fileField: 'waiting.file.key',
  indexes: [
    [{ companyId: 1, jobId: 1, emailHash: 1 }],
    [{ companyId: 1, provider: 1, isTest: 1, receivedAt: -1 }],
  ],
});

export const emailHashOf = (jobId: string, email: string): string =>
  derivedToken(`delivered:${jobId}:${email}`);
