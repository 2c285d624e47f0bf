import type { JobOffer } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';

/** Its id is the applicant's. */
export interface OfferRecord extends CompanyRecord {
  jobId: string;
  offer: JobOffer;
}

/** Apart from the applicant and tied to the job alone, so that no answer to an interviewer can hold pay. */
export const offerCollection = companyCollection<OfferRecord>('job_offers', {
  fields: { jobId: String, offer: Nested },
  assignment: { job: 'jobId' },
  applicantField: '_id',
  indexes: [[{ companyId: 1, jobId: 1 }]],
});
