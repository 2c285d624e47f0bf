import type { Interview, InterviewStatus, Revision, Video } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { DAY_MS } from '@muster/time';
import type { HydratedDocument } from 'mongoose';
import type { Span } from '../slots/spans';
import { ASSIGNMENT, idsOf, meetingFields, type Meeting } from './meeting';

/** A meeting as Zoom was last told of it. */
export interface ZoomMeeting {
  id: string;
  joinUrl: string;
  /** Null for the account's fallback host. */
  hostId: string | null;
  startTime: string;
  duration: number;
}

export interface InterviewRecord extends CompanyRecord, Meeting {
  /** Holds the candidate's link, also where a recruiter chose the time. */
  offerId: string;
  status: InterviewStatus;
  startsAt: Date;
  endsAt: Date;
  /** Raised by each move, which makes the earlier times' reminders void. */
  timing: number;
  zoomLink?: string;
  video: Video;
  zoomMeeting?: ZoomMeeting;
  /** A recruiter asked for a meeting, which counts where they are not created automatically. */
  useZoom?: boolean;
  /** Raised whenever work for Zoom is planned, which makes the earlier plans void. */
  zoomTurn?: number;
  candidateTimeZone?: string;
  cancellation?: Interview['cancellation'];
  /** What those invited have been told. A revision's index is its sequence number. */
  revisions: Revision[];
  /** By user, their latest scorecard that is known here. It only spares asking the applicants service. */
  scoredAt?: Record<string, Date>;
  createdAt: Date;
  version: number;
}

export type InterviewDocument = HydratedDocument<InterviewRecord>;

export const interviewCollection = companyCollection<InterviewRecord>('interviews', {
  fields: {
    ...meetingFields,
    offerId: String,
    status: String,
    startsAt: Date,
    endsAt: Date,
    timing: Number,
    zoomLink: String,
    video: Nested,
    zoomMeeting: Nested,
    useZoom: Boolean,
    zoomTurn: Number,
    candidateTimeZone: String,
    cancellation: Nested,
    revisions: Nested,
    scoredAt: Nested,
    createdAt: Date,
    version: Number,
  },
  assignment: ASSIGNMENT,
  indexes: [
    [{ companyId: 1, startsAt: 1, _id: 1 }],
    [{ companyId: 1, 'interviewers.userId': 1, startsAt: 1, _id: 1 }],
    [{ companyId: 1, jobId: 1, startsAt: 1, _id: 1 }],
    [{ companyId: 1, applicantId: 1 }],
    [{ companyId: 1, candidateId: 1 }],
    [{ companyId: 1, offerId: 1 }],
  ],
});

export const NOT_CANCELLED = { status: { $ne: 'cancelled' } } as const;

export const stillToCome = (): { status: 'scheduled'; startsAt: { $gt: Date } } => ({
  status: 'scheduled',
  startsAt: { $gt: new Date() },
});

/** The bound on the start keeps the index from walking through past interviews. */
export const notEnded = (
  now = Date.now(),
): { status: 'scheduled'; startsAt: { $gt: Date }; endsAt: { $gt: Date } } => ({
  status: 'scheduled',
  startsAt: { $gt: new Date(now - DAY_MS) },
  endsAt: { $gt: new Date(now) },
});

export const spanOf = ({ startsAt, endsAt }: Pick<InterviewRecord, 'startsAt' | 'endsAt'>): Span => ({
  start: startsAt.getTime(),
  end: endsAt.getTime(),
});

/** What any event about an interview may carry. */
export const eventDataOf = (
  interview: InterviewRecord,
): {
  applicantId: string;
  jobId: string;
  interviewId: string;
  startTime: string;
  status: InterviewStatus;
} => ({
  ...idsOf(interview),
  interviewId: interview._id,
  startTime: interview.startsAt.toISOString(),
  status: interview.status,
});

export function presentInterview({ startsAt, endsAt, createdAt, ...interview }: InterviewRecord): Interview {
  return {
    ...interview,
    id: interview._id,
    startTime: startsAt.toISOString(),
    endTime: endsAt.toISOString(),
    createdAt: createdAt.toISOString(),
  };
}
