import { companyCollection, type CompanyRecord } from '@muster/server/database';

/** A person, who may have applied to several of the company's jobs. */
export interface CandidateRecord extends CompanyRecord {
  /** Empty for an uploaded resume that gives none. */
  email: string;
  lastAppliedAt: Date;
  /** The candidate that stands for the person, while a merge joins them to another. */
  mergedInto?: string;
}

export const candidateCollection = companyCollection<CandidateRecord>('candidates', {
  fields: { email: String, lastAppliedAt: Date, mergedInto: String },
  indexes: [
    [
      { companyId: 1, email: 1 },
      { unique: true, partialFilterExpression: { email: { $gt: '' } } },
    ],
    [{ companyId: 1, lastAppliedAt: 1 }],
  ],
});
