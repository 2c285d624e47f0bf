import { companyCollection, type CompanyRecord } from '@muster/server/database';

/** A person, who may have applied to several of the company's jobs. */
export interface CandidateRecord extends CompanyRecord {
  /** Empty for an uploaded resume that gives none. */
  email: string;
  lastAppliedAt: Date;
  /** The candidate that stands for the person, while a merge joins them to another. */
  mergedInto?: string;
  /** When they were last asked to renew their consent. */
  renewalAskedAt?: Date;
}

export const candidateCollection = companyCollection<CandidateRecord>('candidates', {
  fields: { email: String, lastAppliedAt: Date, mergedInto: String, renewalAskedAt: Date },
  indexes: [
    [
      { companyId: 1, email: 1 },
      { unique: true, partialFilterExpression: { email: { $gt: '' } } },
    ],
    [{ companyId: 1, lastAppliedAt: 1, _id: 1 }],
    [{ companyId: 1, mergedInto: 1 }, { partialFilterExpression: { mergedInto: { $exists: true } } }],
  ],
});
