import type { ScoringSettings } from '../auth/company';
import type { Signature } from '../core/fields';
import type { Job } from '../jobs/schemas';
import type { ApplicantStatus, RejectionReason } from '../plain';
import type { Application, PersonalInfo } from './schemas';

export interface SeededApplicant {
  candidateId: string;
  personalInfo: PersonalInfo;
  /** Its place in the batch's `resumes`. */
  resume: number;
  source: Application['source'];
  answers: Record<string, string>;
  keepForOtherJobs: boolean;
  tags: string[];
  appliedAt: number;
  /** What people then did, to the first stage of each status. A weak applicant is never taken further. */
  moves: { to: ApplicantStatus; at: number; by: Signature; rejectionReason?: RejectionReason }[];
}

/** One line of what `muster seed` hands to the applicants service's own writer. */
export interface SeedBatch {
  job: Job;
  policy: ScoringSettings;
  /** As plain text, without the contact lines. */
  resumes: string[];
  applicants: SeededApplicant[];
}
