import { publicJob, type Job, type PublicJob } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { settings } from '@muster/server/runtime';
import type { Question } from './questions';

type Derived = 'company' | 'applyUrl' | 'screeningQuestions' | 'createdAt' | 'updatedAt' | 'reopenedAt';

export interface JobRecord extends CompanyRecord, Omit<Job, Derived> {
  screeningQuestions: Question[];
  createdAt: Date;
  updatedAt: Date;
  reopenedAt?: Date;
}

export const jobCollection = companyCollection<JobRecord>('jobs', {
  fields: {
    title: String,
    description: String,
    department: { type: String, default: '' },
    type: { type: String, default: 'full-time' },
    status: { type: String, default: 'draft' },
    location: Nested,
    salary: Nested,
    requirements: [String],
    responsibilities: [String],
    benefits: [String],
    skills: [String],
    experience: String,
    education: String,
    aiCriteria: Nested,
    screeningQuestions: Nested,
    contactInfo: Nested,
    // Copies, so that the public page does not depend on the auth service.
    companyName: String,
    branding: Nested,
    hiringTeam: [String],
    createdBy: String,
    createdAt: Date,
    updatedAt: Date,
    reopenedAt: Date,
    version: Number,
  },
  assignment: { job: '_id' },
  indexes: [
    [{ companyId: 1, hiringTeam: 1 }],
    [{ companyId: 1, createdAt: -1, _id: -1 }],
    [{ companyId: 1, status: 1, createdAt: -1, _id: -1 }],
  ],
});

export function presentJob({ companyId, ...job }: JobRecord): Job {
  return {
    ...job,
    company: companyId,
    applyUrl: `${settings().PUBLIC_URL}/apply/${job._id}`,
    screeningQuestions: job.screeningQuestions.map((question) => ({ ...question, _id: question.id })),
    createdAt: job.createdAt.toISOString(),
    updatedAt: job.updatedAt.toISOString(),
    reopenedAt: job.reopenedAt?.toISOString(),
  };
}

/** Keeps only the fields that the contract calls public, so a new field is private until it is listed there. */
export function presentPublicJob(record: JobRecord): PublicJob {
  const job = presentJob(record);
  return publicJob.parse({ ...job, salary: job.salary?.showSalary ? job.salary : undefined });
}
