import type { Note, Signature } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { QueryFilter } from 'mongoose';

export interface NoteRecord extends CompanyRecord {
  applicantId: string;
  jobId: string;
  text: string;
  mentions: Signature[];
  isPrivate: boolean;
  by: Signature;
  at: Date;
  editedAt?: Date;
}

export const noteCollection = companyCollection<NoteRecord>('notes', {
  fields: {
    applicantId: String,
    jobId: String,
    text: String,
    mentions: Nested,
    isPrivate: Boolean,
    by: Nested,
    at: Date,
    editedAt: Date,
  },
  assignment: { job: 'jobId', applicant: 'applicantId' },
  indexes: [[{ companyId: 1, applicantId: 1, at: 1, _id: 1 }]],
});

export const readableBy = (userId: string): QueryFilter<NoteRecord> => ({
  $or: [{ isPrivate: false }, { 'by.userId': userId }, { 'mentions.userId': userId }],
});

export const presentNote = ({ at, editedAt, ...note }: NoteRecord): Note => ({
  ...note,
  at: at.toISOString(),
  editedAt: editedAt?.toISOString(),
});
