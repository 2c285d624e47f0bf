import type { Scorecard, ScorecardForm } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';

export interface FormRecord extends CompanyRecord, ScorecardForm {
  jobId: string;
}

/** Without an assignment, since an interviewer reaches a job's forms through the applicant. */
export const formCollection = companyCollection<FormRecord>('scorecard_forms', {
  fields: { jobId: String, stageId: String, attributes: Nested, questions: Nested },
  indexes: [[{ companyId: 1, jobId: 1, stageId: 1 }, { unique: true }]],
});

export interface ScorecardRecord extends CompanyRecord, Omit<Scorecard, 'savedAt' | 'submittedAt'> {
  applicantId: string;
  jobId: string;
  savedAt: Date;
  submittedAt: Date | null;
}

export const scorecardCollection = companyCollection<ScorecardRecord>('scorecards', {
  fields: {
    applicantId: String,
    jobId: String,
    stage: Nested,
    by: Nested,
    ratings: Nested,
    answers: Nested,
    recommendation: String,
    comment: String,
    savedAt: Date,
    submittedAt: Date,
  },
  assignment: { job: 'jobId', applicant: 'applicantId' },
  indexes: [[{ companyId: 1, applicantId: 1, 'by.userId': 1, 'stage.id': 1 }, { unique: true }]],
});

export const presentScorecard = ({ savedAt, submittedAt, ...card }: ScorecardRecord): Scorecard => ({
  ...card,
  savedAt: savedAt.toISOString(),
  submittedAt: submittedAt?.toISOString() ?? null,
});
