import { isDeepStrictEqual } from 'node:util';
import type { Job } from '@muster/contracts';
import type { ApplicantRecord, Submission } from '../applicant/applicant';

const contentOf = ({ personalInfo, file, coverLetter, screeningAnswers }: Submission): unknown[] => [
  personalInfo,
  file.sha256,
  coverLetter,
  screeningAnswers,
];

export const isSameSubmission = (one: Submission, other: Submission): boolean =>
  isDeepStrictEqual(contentOf(one), contentOf(other));

/** After a withdrawal, or once the job has been reopened, applying again starts afresh. */
export function startsAfresh({ status, submittedAt }: ApplicantRecord, { reopenedAt }: Job): boolean {
  return status === 'withdrawn' || (reopenedAt !== undefined && new Date(reopenedAt) > submittedAt);
}
