export const INTERVIEW_STATUSES = ['scheduled', 'held', 'missed', 'cancelled'] as const;
export type InterviewStatus = (typeof INTERVIEW_STATUSES)[number];

/** All of a `panel` attend. Of a `pool`, the free member with the fewest interviews does. */
export const STAFFINGS = ['panel', 'pool'] as const;
export type Staffing = (typeof STAFFINGS)[number];

/** What stands against a time. All but `outside-hours` must be overridden to schedule it. */
export const CONFLICT_KINDS = [
  'past',
  'candidate-busy',
  'interview',
  'calendar',
  'buffer',
  'daily-cap',
  'calendar-unreadable',
  'outside-hours',
] as const;
export type ConflictKind = (typeof CONFLICT_KINDS)[number];

export const needsOverride = ({ kind }: { kind: ConflictKind }): boolean => kind !== 'outside-hours';

/** What waits for a recruiter. From `rejected` to `job-closed`, the question is whether a booked interview stays. */
export const CONCERN_KINDS = [
  'other-times',
  'candidate-cancelled',
  'no-slots',
  'rejected',
  'withdrawn',
  'deleted',
  'job-closed',
  'interviewer-left',
  'calendar-unchecked',
  'video-failed',
] as const;
export type ConcernKind = (typeof CONCERN_KINDS)[number];

export const VIDEO_FAILURES = ['unreachable', 'rate-limited', 'credentials', 'host', 'refused'] as const;
export type VideoFailure = (typeof VIDEO_FAILURES)[number];

/** Why a member's calendar cannot be read. Each is an error code too. */
export const CALENDAR_FAILURES = [
  'CALENDAR_ADDRESS_PRIVATE',
  'CALENDAR_UNREACHABLE',
  'CALENDAR_UNTRUSTED',
  'CALENDAR_SERVER_FAILED',
  'CALENDAR_PASSWORD_REFUSED',
  'CALENDAR_SIGN_IN_UNSUPPORTED',
  'CALENDAR_MOVED',
  'CALENDAR_GONE',
  'CALENDAR_NOT_ICS',
  'CALENDAR_NOT_CALDAV',
  'CALENDAR_INCOMPLETE',
  'CALENDAR_TOO_LARGE',
  'CALENDAR_EVENT_UNREADABLE',
  'CALENDAR_ZONE_UNKNOWN',
  'CALENDAR_SECRET_LOST',
] as const;
export type CalendarFailure = (typeof CALENDAR_FAILURES)[number];

/** Ends the UID of every event that Muster writes, by which it knows its own in a member's calendar. */
export const EVENT_UID_SUFFIX = '@muster';

interface Hours {
  startTime: string;
  endTime: string;
}

export interface HoursFault {
  index: number;
  field: keyof Hours;
  fault: 'backward' | 'overlap';
}

/** The ranges of one day that end before they start, or start inside another. Ranges may touch. */
export function faultsInHours(ranges: Hours[]): HoursFault[] {
  return ranges.flatMap(({ startTime, endTime }, index): HoursFault[] => {
    if (endTime <= startTime) return [{ index, field: 'endTime', fault: 'backward' }];
    const startsInsideAnother = ranges.some(
      (other, place) =>
        (other.startTime < startTime || (other.startTime === startTime && place < index)) &&
        startTime < other.endTime,
    );
    return startsInsideAnother ? [{ index, field: 'startTime', fault: 'overlap' }] : [];
  });
}
