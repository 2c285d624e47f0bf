import type {
  ApplicantStatus,
  Language,
  Stage,
  Application,
  ParseStatus,
  PersonalInfo,
  ScreeningAnswer,
  Signature,
  StatusMove,
  StoredFile,
} from '@muster/contracts';
import type { Assessment, Rulings } from '@muster/matching';
import type { ReadResume } from '@muster/resume';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import type { Unworded } from '@muster/wording';
import type { HydratedDocument } from 'mongoose';
import type { Basis } from '../scoring/basis';
import { APPLICANT_INDEXES } from './indexes';

/** What a candidate sent in one go. */
export interface Submission {
  personalInfo: PersonalInfo;
  /** Absent for someone who was added by hand. */
  file?: StoredFile;
  coverLetter: string;
  screeningAnswers: ScreeningAnswer[];
  /** Added by a recruiter, rather than sent by the candidate. */
  uploaded: boolean;
  humanReview: boolean;
  consent: { privacyNoticeVersion: string | null; keepForOtherJobs: boolean; at: Date };
  submittedAt: Date;
}

export interface KeptMove extends StatusMove {
  /** Who added or uploaded the applicant. It is not `by`, which would keep the score from moving them. */
  addedBy?: Signature;
  /** The bulk action that made it, if one did. */
  actionId?: string;
  /** Whether a rejection is mailed, where the member said. */
  notify?: boolean;
  /** Of the workflow run that made it, if one did. */
  workflowChain?: { id: string; depth: number };
  /** It was imported without a date, so `at` is only the earliest that it can have been. */
  isUndated?: true;
  /** What undoing it restores, besides the stage. */
  before?: { awaitingConfirmation: boolean; since: Date; heldUntil?: Date };
}

/** One person's application to one job. */
export interface ApplicantRecord extends CompanyRecord, Submission {
  /** Of the address that they came with. A merge never changes it. */
  candidateId: string;
  /** The candidate that stands for the person, while a merge joins them to another. */
  mergedInto?: string;
  /** The details are those read from an upload, and follow its corrections, until someone types others. */
  namedByResume: boolean;
  jobId: string;
  jobTitle: string;
  department: string;
  source: Application['source'];
  tags: string[];
  language: Language;
  status: ApplicantStatus;
  stage: Pick<Stage, 'id' | 'name'>;
  stageSince: Date;
  awaitingConfirmation: boolean;
  /** A rejection that can still be undone, and so has no outward effect yet. */
  hold?: { actionId: string; until: Date };
  history: KeptMove[];
  /** From a submission until its first reading has ended, which is when workflows hear of it. */
  isArriving?: boolean;
  /** `key` stands for the row, so that importing it again adds nobody. */
  imported?: { importId: string; key: string; row: number; at: Date };
  parseStatus: Unworded<ParseStatus>;
  resume?: ReadResume;
  rulings: Rulings;
  evaluation?: Assessment;
  evaluationBasis?: Basis;
  /** For sorting: the overall score, or `UNSCORED`. */
  score: number;
  createdAt: Date;
  version: number;
  // The rest is derived at each save: see derived.ts.
  sortName: string;
  facets?: string[];
  searchTerms?: string[];
  searchText?: string;
  identityKeys?: string[];
  /** Its place in the sieve, until its words change. Every search tests those who have none. */
  searchSlot?: number | null;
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

export const applicantCollection = companyCollection<ApplicantRecord>('applicants', {
  fields: {
    ...submissionFields,
    candidateId: String,
    mergedInto: String,
    namedByResume: Boolean,
    jobId: String,
    jobTitle: String,
    department: String,
    source: Nested,
    tags: [String],
    language: String,
    status: String,
    stage: Nested,
    stageSince: Date,
    awaitingConfirmation: Boolean,
    hold: Nested,
    history: Nested,
    isArriving: Boolean,
    imported: Nested,
    parseStatus: Nested,
    resume: Nested,
    rulings: Nested,
    evaluation: Nested,
    evaluationBasis: Nested,
    score: Number,
    sortName: String,
    facets: { type: Nested, select: false },
    searchTerms: { type: Nested, select: false },
    identityKeys: { type: Nested, select: false },
    searchText: { type: String, select: false },
    searchSlot: { type: Number, select: false },
    createdAt: Date,
    version: Number,
  },
  assignment: { job: 'jobId', applicant: '_id' },
  applicantField: '_id',
  fileField: 'file.key',
  archive: { omit: ['searchSlot'] },
  indexes: APPLICANT_INDEXES,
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

/** What was sent, without the rest of the record that holds it. */
export const submissionOf = ({
  personalInfo,
  file,
  coverLetter,
  screeningAnswers,
  uploaded,
  humanReview,
  consent,
  submittedAt,
}: Submission): Submission => ({
  personalInfo,
  file,
  coverLetter,
  screeningAnswers,
  uploaded,
  humanReview,
  consent,
  submittedAt,
});
