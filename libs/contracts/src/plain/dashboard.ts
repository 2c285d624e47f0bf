import type { ApplicantStatus } from './hiring';

/** Nobody has decided on these applicants yet. */
export const TO_REVIEW_STATUSES: readonly ApplicantStatus[] = ['new', 'reviewing'];

/** These applicants still wait for an outcome. */
export const OPEN_STATUSES: readonly ApplicantStatus[] = [
  ...TO_REVIEW_STATUSES,
  'shortlisted',
  'interview',
  'offer',
];

/** In one stage, after which the dashboard says that a candidate has waited too long. */
export const LONG_WAIT_DAYS = 14;
export const MAX_WAITING_DAYS = 3650;

/** How far back the dashboard's trends and owed scorecards reach. */
export const RECENT_DAYS = 30;
