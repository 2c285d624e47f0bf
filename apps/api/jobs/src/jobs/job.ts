import type { Job, JobWithPast, ScreeningQuestion } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { HydratedDocument, QueryFilter } from 'mongoose';

export type Question = Omit<ScreeningQuestion, '_id'>;

type Times = 'createdAt' | 'updatedAt' | 'publishedAt' | 'closesAt' | 'closedAt' | 'reopenedAt';
type OfEmployer = 'company' | 'companyName' | 'companyWebsite' | 'branding' | 'careersUrl';
type Derived = 'applyUrl' | 'jobUrl' | 'descriptionHtml' | 'descriptionText' | 'listedOnGoogle';
type Joined = 'analytics' | 'postings' | 'jobTargetIntegration' | 'distributionError';

export interface JobRecord
  extends
    CompanyRecord,
    Omit<Job, Times | OfEmployer | Derived | Joined | 'screeningQuestions'>,
    Pick<JobWithPast, 'stageMoves'> {
  screeningQuestions: Question[];
  earlierQuestions: { version: number; questions: Question[]; replacedAt: Date }[];
  /** The location in a line, for the board's filter. */
  place: string;
  searchText: string;
  /** Of the text that boards get, which several of them limit. Characters are counted without the markup. */
  size?: { characters: number; bytes: number };
  createdAt: Date;
  updatedAt: Date;
  publishedAt?: Date;
  closesAt?: Date;
  closedAt?: Date;
  reopenedAt?: Date;
  deletedAt?: Date;
}

export type JobDocument = HydratedDocument<JobRecord>;

export const jobCollection = companyCollection<JobRecord>('jobs', {
  fields: {
    title: String,
    description: String,
    language: { type: String, default: 'en' },
    department: { type: String, default: '' },
    type: { type: String, default: 'full-time' },
    status: { type: String, default: 'draft' },
    location: Nested,
    place: String,
    salary: Nested,
    requirements: [String],
    responsibilities: [String],
    benefits: [String],
    skills: [String],
    experience: String,
    education: String,
    aiCriteria: Nested,
    criteriaVersion: { type: Number, default: 0 },
    thresholds: Nested,
    screeningQuestions: { type: Nested, default: [] },
    questionsVersion: { type: Number, default: 0 },
    earlierQuestions: { type: Nested, default: [] },
    contactInfo: Nested,
    distribution: Nested,
    openings: { type: Number, default: 1 },
    closingDate: String,
    hiringTeam: [String],
    pipeline: Nested,
    stageMoves: { type: Nested, default: {} },
    searchText: String,
    size: Nested,
    createdBy: String,
    updatedBy: String,
    createdAt: Date,
    updatedAt: Date,
    publishedAt: Date,
    closesAt: Date,
    closedAt: Date,
    reopenedAt: Date,
    deletedAt: Date,
    version: { type: Number, default: 0 },
  },
  assignment: { job: '_id' },
  indexes: [
    [{ companyId: 1, hiringTeam: 1 }],
    [{ companyId: 1, createdAt: -1, _id: -1 }],
    [{ companyId: 1, status: 1, createdAt: -1, _id: -1 }],
    [{ companyId: 1, status: 1, publishedAt: -1, _id: -1 }],
    [{ status: 1, closesAt: 1 }],
    [{ status: 1, _id: 1 }],
  ],
});

export const NOT_DELETED = { deletedAt: { $exists: false } } as const;

/** A job is closed from the moment that its date has passed, although its record says so a little later. */
export const hasExpired = (
  { status, closesAt }: Pick<JobRecord, 'status' | 'closesAt'>,
  now: Date,
): boolean => status === 'active' && closesAt !== undefined && closesAt <= now;

export const openAt = (now: Date): QueryFilter<JobRecord> => ({
  status: 'active',
  closesAt: { $not: { $lte: now } },
});
