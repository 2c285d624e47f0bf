import type { ApplicantRow, Interview } from '@muster/contracts';

/** Whom an interview is with, and for what. */
export type Subject = Pick<Interview, 'applicantId' | 'applicantName' | 'jobId' | 'jobTitle'>;

export const subjectOf = ({
  _id,
  personalInfo,
  position,
}: Pick<ApplicantRow, '_id' | 'personalInfo' | 'position'>): Subject => ({
  applicantId: _id,
  applicantName: `${personalInfo.firstName} ${personalInfo.lastName}`.trim(),
  jobId: position.jobId,
  jobTitle: position.title,
});
