import { companyCollection, type CompanyRecord } from '@muster/server/database';

/** A person, who may have applied to several of the company's jobs. */
export interface CandidateRecord extends CompanyRecord {
  email: string;
  lastAppliedAt: Date;
}

export const candidateCollection = companyCollection<CandidateRecord>('candidates', {
  fields: { email: String, lastAppliedAt: Date },
  indexes: [[{ companyId: 1, email: 1 }, { unique: true }]],
});
