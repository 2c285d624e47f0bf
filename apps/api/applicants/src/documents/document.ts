import type { AttachedDocument, Signature, StoredFile } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { DownloadLinks } from '@muster/server/storage';

export interface DocumentRecord extends CompanyRecord {
  applicantId: string;
  jobId: string;
  file: StoredFile;
  by: Signature;
  at: Date;
}

/** Tied to the job alone, which keeps them from interviewers: one may be an offer letter. */
export const documentCollection = companyCollection<DocumentRecord>('documents', {
  fields: { applicantId: String, jobId: String, file: Nested, by: Nested, at: Date },
  assignment: { job: 'jobId' },
  fileField: 'file.key',
  indexes: [[{ companyId: 1, applicantId: 1, at: 1 }]],
});

export const presentDocument = (
  { _id, file, by, at }: DocumentRecord,
  links: DownloadLinks,
): AttachedDocument => ({
  id: _id,
  name: file.name,
  type: file.contentType,
  size: file.size,
  uploadDate: at.toISOString(),
  by,
  url: links.to(file),
});
