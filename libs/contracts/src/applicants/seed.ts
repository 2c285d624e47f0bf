// What the `muster` command hands to each service's own writer, a JSON line each, since the API cannot date anything.
import type { ScoringSettings } from '../auth/company';
import type { Signature } from '../core/fields';
import type { Job } from '../jobs/schemas';
import type { InterviewType, RejectionReason, Stage } from '../plain';
import type { Application, PersonalInfo } from './schemas';
import type { SelfIdentification } from './self-identification';

interface Meeting {
  startsAt: number;
  duration: number;
  type: InterviewType;
  interviewers: Signature[];
}

export interface SeededMove {
  stage: Stage;
  at: number;
  by: Signature;
  rejectionReason?: RejectionReason;
  /** Held while they were in the stage. */
  interview?: Meeting;
}

export interface SeededApplicant {
  candidateId: string;
  personalInfo: PersonalInfo;
  /** Its place in the batch's `resumes`. */
  resume: number;
  source: Application['source'];
  answers: Record<string, string>;
  selfIdentification: SelfIdentification;
  keepForOtherJobs: boolean;
  tags: string[];
  appliedAt: number;
  /** What people then did: `ifStrong` with at least the score `bar`, and else `ifWeak`. */
  fate: { bar: number; ifStrong: SeededMove[]; ifWeak: SeededMove[] };
}

/** For the applicants service. */
export interface SeedBatch {
  job: Job;
  policy: ScoringSettings;
  /** As plain text, without the contact lines. */
  resumes: string[];
  applicants: SeededApplicant[];
}

/** For the interviews service. */
export interface SeededInterview extends Meeting {
  _id: string;
  applicantId: string;
  applicantName: string;
  candidateId: string;
  organizerId: string;
  bookedAt: number;
  /** The ids of the interviewers who wrote a scorecard. */
  scoredBy: string[];
}

/** What the applicants service's writer answers to a batch, which the other two writers then take. */
export interface SeededOutcome {
  job: Pick<Job, '_id' | 'company' | 'companyName' | 'title' | 'language'>;
  applications: { source: string; at: number }[];
  hires: { applicantId: string; source: string; at: number }[];
  interviews: SeededInterview[];
}

/** For a job and its copy, before any applicant is stored. */
export interface SeededDates {
  jobId: string;
  publishedAt: number;
  closedAt?: number;
}
