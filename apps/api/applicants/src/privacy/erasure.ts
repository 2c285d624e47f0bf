import {
  SERVICES,
  type ErasedPerson,
  type ErasureReason,
  type ErasureReport,
  type ServiceName,
  type Signature,
  type StoredFile,
} from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';

/** That some people were erased, and which services have confirmed it. */
export interface ErasureRecord extends CompanyRecord {
  reason: ErasureReason;
  by?: Signature;
  peopleCount: number;
  applicationCount: number;
  /** Only until every service has confirmed. */
  people?: ErasedPerson[];
  confirmedBy: ServiceName[];
  startedAt: Date;
  completedAt?: Date;
}

export const erasureCollection = companyCollection<ErasureRecord>('erasures', {
  fields: {
    reason: String,
    by: Nested,
    peopleCount: Number,
    applicationCount: Number,
    people: Nested,
    confirmedBy: [String],
    startedAt: Date,
    completedAt: Date,
  },
  indexes: [[{ companyId: 1, startedAt: 1, _id: 1 }]],
});

/** Remembers a resume from when its applicant goes until the sweep has removed it. */
export interface ErasedFileRecord extends CompanyRecord {
  applicantId: string;
  file: Pick<StoredFile, 'key'>;
}

export const erasedFileCollection = companyCollection<ErasedFileRecord>('erased_files', {
  fields: { applicantId: String, file: Nested },
  fileField: 'file.key',
  indexes: [[{ companyId: 1, applicantId: 1 }]],
});

export const presentErasure = ({
  confirmedBy,
  startedAt,
  completedAt,
  ...erasure
}: ErasureRecord): ErasureReport => ({
  ...erasure,
  services: SERVICES.map((name) => ({ name, isDone: confirmedBy.includes(name) })),
  startedAt: startedAt.toISOString(),
  completedAt: completedAt?.toISOString(),
});
