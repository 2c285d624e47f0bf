// Bundled into each remote that uses it. The shell does not share it, which keeps its first screen light.
export { ApplicantInterviews } from './applicant/applicant-interviews';
export { BookedNotice } from './applicant/booked-notice';
export { ConcernRow } from './concerns/concern-row';
export { useConcernsOf } from './concerns/use-concerns';
export { InterviewDialog } from './details/interview-dialog';
export { InterviewItem } from './details/interview-item';
export { InterviewTypeIcon } from './details/badges';
export { ApplicantField } from './dialog/applicant-field';
export { InterviewersField } from './dialog/interviewers-field';
export { ScheduleDialog } from './dialog/schedule-dialog';
export { subjectOf, type Subject } from './dialog/subject';
export { instantsAt, wallTimeOf } from './time/wall-time';
export { inOtherZone } from './time/windows';
export { useTimeWords } from './time/use-time-words';
export { useScheduling, type Scheduling } from './use-scheduling';
