import type { Interview, InterviewType } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';

/** Who meets whom, about what. The names are copies, which serve the calendar and the candidate's page. */
export interface Meeting {
  applicantId: string;
  applicantName: string;
  jobId: string;
  jobTitle: string;
  interviewerId: string;
  duration: number;
  type: InterviewType;
  timeZone: string;
}

export const meetingFields = {
  applicantId: String,
  applicantName: String,
  jobId: String,
  jobTitle: String,
  interviewerId: String,
  duration: Number,
  type: { type: String },
  timeZone: String,
};

export interface InterviewRecord extends CompanyRecord, Meeting {
  offerId: string;
  startsAt: Date;
  endsAt: Date;
  candidateTimeZone?: string;
  version: number;
}

export const interviewCollection = companyCollection<InterviewRecord>('interviews', {
  fields: {
    ...meetingFields,
    offerId: String,
    startsAt: Date,
    endsAt: Date,
    candidateTimeZone: String,
    version: Number,
  },
  assignment: { job: 'jobId', applicant: 'applicantId' },
  indexes: [
    [{ companyId: 1, startsAt: 1, _id: 1 }],
    [{ companyId: 1, interviewerId: 1, endsAt: 1 }],
    [{ companyId: 1, applicantId: 1 }],
    [{ companyId: 1, offerId: 1 }],
  ],
});

export function presentInterview({ startsAt, endsAt, ...interview }: InterviewRecord): Interview {
  return {
    ...interview,
    id: interview._id,
    startTime: startsAt.toISOString(),
    endTime: endsAt.toISOString(),
  };
}
