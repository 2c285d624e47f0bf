import type {
  ApplicantStatus,
  Language,
  Stage,
  Application,
  ParseStatus,
  PersonalInfo,
  ScreeningAnswer,
  StatusMove,
  StoredFile,
} from '@muster/contracts';
import type { Assessment, Rulings } from '@muster/matching';
import type { ReadResume } from '@muster/resume';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { Unworded } from '@muster/wording';
import type { HydratedDocument } from 'mongoose';
import type { Basis } from '../scoring/basis';

/** What a candidate sent in one go. */
export interface Submission {
  personalInfo: PersonalInfo;
  file: StoredFile;
  coverLetter: string;
  screeningAnswers: ScreeningAnswer[];
  /** By a recruiter, rather than sent by the candidate. */
  uploaded: boolean;
  humanReview: boolean;
  consent: { privacyNoticeVersion: string | null; keepForOtherJobs: boolean; at: Date };
  submittedAt: Date;
}

/** One person's application to one job. */
export interface ApplicantRecord extends CompanyRecord, Submission {
  candidateId: string;
  jobId: string;
  jobTitle: string;
  department: string;
  source: Application['source'];
  tags: string[];
  language: Language;
  status: ApplicantStatus;
  stage: Pick<Stage, 'id' | 'name'>;
  awaitingConfirmation: boolean;
  history: StatusMove[];
  parseStatus: Unworded<ParseStatus>;
  resume?: ReadResume;
  rulings: Rulings;
  evaluation?: Assessment;
  evaluationBasis?: Basis;
  /** For sorting: the overall score, or `UNSCORED`. */
  score: number;
  sortName: string;
  searchTokens: string[];
  createdAt: Date;
  version: number;
}

export type ApplicantDocument = HydratedDocument<ApplicantRecord>;

export const UNSCORED = -1;

const submissionFields = {
  personalInfo: Nested,
  file: Nested,
  coverLetter: String,
  screeningAnswers: Nested,
  uploaded: Boolean,
  humanReview: Boolean,
  consent: Nested,
  submittedAt: Date,
};

/** Each filter of the list, followed by each of its orders. */
const listIndexes = [{}, { jobId: 1 }, { status: 1 }].flatMap((filter) =>
  ['createdAt', 'score', 'sortName'].map((order): [Record<string, 1>] => [
    { companyId: 1, ...(filter as Record<string, 1>), [order]: 1, _id: 1 },
  ]),
);

export const applicantCollection = companyCollection<ApplicantRecord>('applicants', {
  fields: {
    ...submissionFields,
    candidateId: String,
    jobId: String,
    jobTitle: String,
    department: String,
    source: Nested,
    tags: [String],
    language: String,
    status: String,
    stage: Nested,
    awaitingConfirmation: Boolean,
    history: Nested,
    parseStatus: Nested,
    resume: Nested,
    rulings: Nested,
    evaluation: Nested,
    evaluationBasis: Nested,
    score: Number,
    sortName: String,
    searchTokens: [String],
    createdAt: Date,
    version: Number,
  },
  assignment: { job: 'jobId', applicant: '_id' },
  fileField: 'file.key',
  indexes: [
    [{ companyId: 1, candidateId: 1, jobId: 1 }, { unique: true }],
    [{ companyId: 1, jobId: 1, status: 1 }],
    [{ companyId: 1, jobId: 1, 'stage.id': 1 }],
    [{ companyId: 1, jobId: 1, 'evaluationBasis.key': 1 }],
    [{ companyId: 1, searchTokens: 1 }],
    [{ companyId: 1, 'file.sha256': 1 }],
    ...listIndexes,
  ],
});

/** A submission that is not the applicant's current one. Anyone can type an address, so it replaces nothing. */
export interface SubmissionRecord extends CompanyRecord, Submission {
  applicantId: string;
}

export const submissionCollection = companyCollection<SubmissionRecord>('further_submissions', {
  fields: { ...submissionFields, applicantId: String },
  fileField: 'file.key',
  indexes: [[{ companyId: 1, applicantId: 1, submittedAt: 1 }]],
});
