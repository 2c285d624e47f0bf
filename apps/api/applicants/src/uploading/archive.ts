import type { StoredFile } from '@muster/contracts';
import type { EntryFault } from '@muster/importing';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { ArchiveFault } from './zip';

export interface ArchiveEntry {
  name: string;
  /** One of the two. */
  uploadId?: string;
  fault?: EntryFault;
}

export interface ArchiveRecord extends CompanyRecord {
  jobId: string;
  file: StoredFile;
  /** Those dealt with so far, in the archive's order. An attempt goes on from here. */
  entries: ArchiveEntry[];
  /** How many entries there will be, once that is known. */
  total?: number;
  skipped: number;
  fault?: ArchiveFault;
  /** Set when unpacking has ended. */
  expiresAt?: Date;
}

export const archiveCollection = companyCollection<ArchiveRecord>('archives', {
  fields: {
    jobId: String,
    file: Nested,
    entries: [Nested],
    total: Number,
    skipped: Number,
    fault: String,
    expiresAt: Date,
  },
  assignment: { job: 'jobId' },
  fileField: 'file.key',
  indexes: [[{ companyId: 1 }], [{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
});
