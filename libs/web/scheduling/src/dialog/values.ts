import type { Interview, InterviewType, SlotOffer, TimeWindow } from '@muster/contracts';
import type { Staffing } from '@muster/contracts/plain';
import { entryOf, type TimeEntry } from '../time/wall-time';
import type { Subject } from './subject';

/** What the dialog starts from. */
export interface ScheduleRequest {
  /** Without one, the dialog asks for the applicant. */
  subject?: Subject;
  /** Changes this interview instead of making one. */
  interviewId?: string;
  /** Starts from the applicant's last offer or interview. */
  again?: boolean;
  /** A wall time in the user's zone. */
  time?: string;
  jobId?: string;
  interviewerId?: string;
}

export interface Values extends TimeEntry {
  interviewerIds: string[];
  staffing: Staffing;
  type: InterviewType;
  duration: string;
  location: string;
  videoLink: string;
  notes: string;
  /** The first date of the times to offer, where that is not today. */
  offerFrom: string;
  /** In the user's zone. If there are any, they are offered in place of the company's hours. */
  offerWindows: TimeWindow[];
}

export const blankValues = (duration: number, interviewerId?: string): Values => ({
  time: '',
  isRepeat: false,
  interviewerIds: interviewerId ? [interviewerId] : [],
  staffing: 'panel',
  type: 'video',
  duration: String(duration),
  location: '',
  videoLink: '',
  notes: '',
  offerFrom: '',
  offerWindows: [],
});

/** All but the time. */
export const valuesLike = (meeting: Interview | SlotOffer): Values => ({
  ...blankValues(meeting.duration),
  interviewerIds: meeting.interviewers.map(({ userId }) => userId),
  staffing: 'staffing' in meeting ? meeting.staffing : 'panel',
  type: meeting.type,
  location: meeting.location,
  videoLink: 'video' in meeting && meeting.video.source === 'pasted' ? (meeting.zoomLink ?? '') : '',
  notes: meeting.notes,
});

export const valuesOf = (interview: Interview, timeZone: string): Values => ({
  ...valuesLike(interview),
  ...entryOf(interview.startTime, timeZone),
});

export type Arrangement = Pick<Values, 'interviewerIds' | 'type' | 'location' | 'videoLink' | 'notes'> & {
  duration: number;
  dateTime?: string;
};

/** The entries of `after` that differ, so that saving leaves a colleague's other changes alone. */
export const differences = (before: Arrangement, after: Arrangement): Partial<Arrangement> =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => String(value) !== String(before[name as keyof Arrangement]),
    ),
  );

/** What is typed for one type of interview is not sent with another. */
export const arrangementOf = (values: Values, dateTime?: string): Arrangement => ({
  dateTime,
  interviewerIds: values.interviewerIds,
  type: values.type,
  duration: Number(values.duration),
  location: values.type === 'video' ? '' : values.location.trim(),
  videoLink: values.type === 'video' ? values.videoLink.trim() : '',
  notes: values.notes,
});
