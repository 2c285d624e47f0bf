import type { LegalHold } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';

/** Its id is the applicant's, which no change of address or merge alters. It covers the whole person. */
export interface HoldRecord extends CompanyRecord, LegalHold {}

export const holdCollection = companyCollection<HoldRecord>('legal_holds', {
  fields: { reason: String, by: Nested, at: String },
  indexes: [[{ companyId: 1, at: 1, _id: 1 }]],
});
