import type { InterviewType, Signature } from '@muster/contracts';
import { Nested } from '@muster/server/database';

/** The names are copies, which serve the calendar and the candidate's page. */
export interface Subject {
  applicantId: string;
  applicantName: string;
  jobId: string;
  jobTitle: string;
  organizerId: string;
}

export const subjectFields = {
  applicantId: String,
  applicantName: String,
  jobId: String,
  jobTitle: String,
  organizerId: String,
};

/** Who meets whom, about what: all that an offer and an interview share. */
export interface Meeting extends Subject {
  /** The person, who may be interviewing for other jobs too. */
  candidateId: string;
  interviewers: Signature[];
  duration: number;
  type: InterviewType;
  location: string;
  notes: string;
  pastedLink: string;
  timeZone: string;
}

export const meetingFields = {
  ...subjectFields,
  candidateId: String,
  interviewers: Nested,
  duration: Number,
  type: { type: String },
  location: String,
  notes: String,
  pastedLink: String,
  timeZone: String,
};

/** By which a hiring manager or an interviewer reaches a record. */
export const ASSIGNMENT = { job: 'jobId', applicant: 'applicantId' } as const;

export const idsOf = ({ applicantId, jobId }: Subject): { applicantId: string; jobId: string } => ({
  applicantId,
  jobId,
});
