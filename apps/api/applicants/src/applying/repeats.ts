import { isDeepStrictEqual } from 'node:util';
import { isContactField, type ApplicantStatus, type Job } from '@muster/contracts';
import type { ApplicantRecord, Submission } from '../applicant/applicant';
import { isLeftToScore } from '../applicant/statuses';

const contentOf = (submission: Submission): unknown[] => [
  submission.personalInfo,
  submission.file?.sha256,
  submission.coverLetter,
  submission.screeningAnswers,
  submission.consent.keepForOtherJobs,
];

export const isSameSubmission = (one: Submission, other: Submission): boolean =>
  isDeepStrictEqual(contentOf(one), contentOf(other));

/** Anyone can type an address, so an applicant who has come this far is never replaced. */
const IN_GOOD_STANDING: ApplicantStatus[] = ['interview', 'offer', 'hired'];

const isAmended = ({ rulings: { corrections = {}, overrulings = [] } }: ApplicantRecord): boolean =>
  overrulings.length > 0 || !Object.keys(corrections).every(isContactField);

/** After a withdrawal, once the job has been reopened, or in place of an upload or a missing or unreadable file that nobody has acted on. */
export function startsAfresh(applicant: ApplicantRecord, next: Submission, { reopenedAt }: Job): boolean {
  const { status, submittedAt, parseStatus, file, uploaded } = applicant;
  // A recruiter's upload never replaces what a candidate sent, nor undoes their withdrawal.
  if (IN_GOOD_STANDING.includes(status) || next.uploaded) return false;
  const lacksResume = ['failed', 'none'].includes(parseStatus.status) && next.file?.sha256 !== file?.sha256;
  // One without a resume is no better than one with.
  const isStopgap = (uploaded || lacksResume) && (next.file !== undefined || !file);
  const isBareImport = applicant.imported !== undefined && applicant.history.length === 1 && !file;
  return (
    status === 'withdrawn' ||
    (isStopgap && (isLeftToScore(applicant) || isBareImport) && !isAmended(applicant)) ||
    (reopenedAt !== undefined && new Date(reopenedAt) > submittedAt)
  );
}
