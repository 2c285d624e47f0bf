import type { ApplicantRow, JobWithPast } from '@muster/contracts';
import type { DOUBTS } from './concerns';

/** Why an applicant is out of the running, as far as the world may know. */
export function doubtAbout(applicant: ApplicantRow | null): (typeof DOUBTS)[number] | undefined {
  if (!applicant) return 'deleted';
  const { current, awaitingConfirmation, undoUntil } = applicant.status;
  if (current === 'withdrawn') return 'withdrawn';
  return current === 'rejected' && !awaitingConfirmation && !undoUntil ? 'rejected' : undefined;
}

/** What was arranged after this moment was arranged in the knowledge that the job is closed. */
export function closureOf(job: JobWithPast | null): Date | undefined {
  const at = job?.status === 'closed' && (job.closedAt ?? job.deletedAt ?? job.closesAt);
  return at ? new Date(at) : undefined;
}
