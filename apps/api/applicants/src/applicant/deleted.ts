import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { ApplicantRecord } from './applicant';

/** In a collection of its own, so that no query has to leave the deleted out. Its id is the applicant's. */
export interface DeletedRecord extends CompanyRecord {
  jobId: string;
  record: ApplicantRecord;
  deletedAt: Date;
}

export const deletedCollection = companyCollection<DeletedRecord>('deleted_applicants', {
  fields: { jobId: String, record: Nested, deletedAt: Date },
  assignment: { job: 'jobId' },
  applicantField: '_id',
  fileField: 'record.file.key',
  indexes: [[{ companyId: 1, deletedAt: 1 }], [{ companyId: 1, 'record.candidateId': 1 }]],
});
