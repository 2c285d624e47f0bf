import { isDeepStrictEqual } from 'node:util';
import type { ApplicantStatus, Job } from '@muster/contracts';
import type { ApplicantRecord, Submission } from '../applicant/applicant';
import { isLeftToScore } from '../applicant/statuses';

const contentOf = (submission: Submission): unknown[] => [
  submission.personalInfo,
  submission.file.sha256,
  submission.coverLetter,
  submission.screeningAnswers,
  submission.consent.keepForOtherJobs,
];

export const isSameSubmission = (one: Submission, other: Submission): boolean =>
  isDeepStrictEqual(contentOf(one), contentOf(other));

/** Anyone can type an address, so an applicant who has come this far is never replaced. */
const IN_GOOD_STANDING: ApplicantStatus[] = ['interview', 'offer', 'hired'];

/** After a withdrawal, once the job has been reopened, or to replace a file that nobody could read or has acted on. */
export function startsAfresh(applicant: ApplicantRecord, next: Submission, { reopenedAt }: Job): boolean {
  const { status, submittedAt, parseStatus, file } = applicant;
  if (IN_GOOD_STANDING.includes(status)) return false;
  const replacesUnreadable =
    parseStatus.status === 'failed' && isLeftToScore(applicant) && next.file.sha256 !== file.sha256;
  return (
    status === 'withdrawn' ||
    replacesUnreadable ||
    (reopenedAt !== undefined && new Date(reopenedAt) > submittedAt)
  );
}
