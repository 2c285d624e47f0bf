import type { ActivityKind, Caller } from '@muster/contracts';
import type { QueryFilter } from 'mongoose';
import type { ActivityRecord } from './activity';

/** Listed by what they may see, so that a new kind is hidden until someone decides otherwise. */
const FOR_INTERVIEWERS: ActivityKind[] = [
  'tagged',
  'untagged',
  'details-edited',
  'resume-replaced',
  'resubmitted',
  'slots-offered',
  'interview-booked',
  'interview-moved',
  'interview-cancelled',
  'interview-held',
  'interview-missed',
  'asked-for-review',
];

const OF_OTHER_JOBS: ActivityKind[] = ['merged', 'unmerged', 'added-to-job'];

export function activityFor({ role, userId }: Caller): QueryFilter<ActivityRecord> {
  if (role === 'interviewer')
    return {
      $or: [{ kind: { $in: FOR_INTERVIEWERS } }, { kind: 'scorecard-submitted', 'by.userId': userId }],
    };
  return role === 'hiring_manager' ? { kind: { $nin: OF_OTHER_JOBS } } : {};
}
