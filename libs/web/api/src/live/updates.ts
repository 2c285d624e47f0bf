import type { LiveUpdate } from '@muster/contracts';
import { refresh, type ReadRoute } from '../cache';
import { announceSessionOutdated } from '../session-signals';
import { coalesce } from './coalesce';

const REFRESH_PAUSE_MS = 500;

const TIMELINE: ReadRoute = 'GET /applicants/:id/timeline';
const PEOPLE: ReadRoute[] = ['GET /applicants/:id/person', 'GET /applicants/:id/duplicates'];
const DASHBOARD: ReadRoute[] = ['GET /dashboard/applicants', 'GET /dashboard/interviews'];
const APPLICANTS: ReadRoute[] = [
  ...DASHBOARD,
  'GET /applicants',
  'GET /applicants/:id',
  'GET /applicants/:id/evaluations',
  'GET /applicants/:id/decision-record',
  'GET /applicants/:id/anonymous',
  TIMELINE,
  ...PEOPLE,
];
const OFFERS: ReadRoute[] = ['GET /interviews/applicant/:applicantId'];
const CONCERNS: ReadRoute[] = [...OFFERS, 'GET /interviews/concerns', 'GET /dashboard/interviews'];
const INTERVIEWS: ReadRoute[] = [
  ...CONCERNS,
  'GET /interviews',
  'GET /interviews/:interviewId',
  'GET /interviews/upcoming',
  'GET /interviews/date/:date',
];
const AVAILABILITY: ReadRoute[] = [
  'GET /interviews/availability/:companyId',
  'GET /interviews/interviewers',
  'GET /interviews/interviewers/:userId',
  'GET /interviews/me',
  'GET /interviews/me/calendars',
  'GET /interviews/me/feed',
  'GET /interviews/zoom',
];
const CONVERSATIONS: ReadRoute[] = [
  'GET /conversations',
  'GET /conversations/counts',
  'GET /conversations/:applicantId',
  'GET /conversations/:applicantId/messages',
  'GET /mail/status',
];
const WORKFLOWS: ReadRoute[] = [
  'GET /workflows',
  'GET /workflow-runs',
  'GET /workflow-runs/:runId',
  'GET /dashboard/applicants',
];
const FIGURES: ReadRoute[] = ['GET /jobs/company/:companyId/analytics', 'GET /jobs/:id/analytics'];
const ANALYTICS: ReadRoute[] = [
  'GET /analytics',
  'GET /analytics/summary',
  'GET /analytics/applicants',
  'GET /analytics/choices',
];
const POSTINGS: ReadRoute[] = [
  'GET /indeed/settings',
  'GET /jobs',
  'GET /jobs/:id',
  'GET /job-distribution/postings/:id',
  'GET /job-distribution/jobs/:id/status',
  'GET /job-distribution/recommendations',
];
const BOARD_RESULTS: ReadRoute[] = [
  'GET /dashboard/jobs',
  'GET /job-distribution/analytics',
  'GET /job-distribution/analytics/overview',
  'GET /job-distribution/stats',
  'GET /job-distribution/expenses',
];
const BOARDS: ReadRoute[] = [
  ...POSTINGS,
  ...BOARD_RESULTS,
  'GET /job-distribution/boards',
  'GET /job-target/companies/:companyId/status',
  'GET /job-distribution/credentials/:kind',
];
const PRIVACY: ReadRoute[] = [
  'GET /privacy/policy',
  'GET /privacy/holds',
  'GET /privacy/requests',
  'GET /privacy/erasures',
  'GET /applicants/:id/privacy',
  'GET /audit-log',
];
const SCORES: ReadRoute = 'GET /jobs/:id/scores';
const USAGE: ReadRoute = 'GET /companies/:companyId/usage';
const TEAM: ReadRoute[] = [
  'GET /team/members',
  'GET /team/invitations',
  'GET /team/colleagues',
  'GET /api-keys',
  'GET /sign-in-settings',
  'GET /auth/two-step',
  'GET /audit-log',
];
const COMPANY: ReadRoute[] = [
  'GET /companies/:companyId',
  'GET /companies/:companyId/settings',
  'GET /auth/preferences',
  'GET /audit-log',
  SCORES,
  USAGE,
];

/** The events that may change the user's own role, company or matching policy. */
const OUTDATING_SESSION: LiveUpdate['type'][] = ['company.saved', 'company.deleted', 'team.changed'];

/** What each event puts out of date. A new event in the contract does not compile until it is listed. */
const OUTDATED_BY: Record<LiveUpdate['type'], ReadRoute[]> = {
  'company.created': [],
  'company.saved': [...COMPANY, ...AVAILABILITY, 'GET /job-target/companies/:companyId/status'],
  'company.deleted': [],
  'team.changed': [...TEAM, ...AVAILABILITY],
  'team.invited': TEAM,
  'account.notice-owed': [],
  'account.mail-times-chosen': [],
  'notification.changed': ['GET /notifications', 'GET /notifications/unread', 'GET /notifications/sms'],
  'job.posting-changed': [...POSTINGS, ...BOARD_RESULTS],
  'job.boards-changed': [...BOARDS, 'GET /analytics'],
  'job.reports-changed': ['GET /job-distribution/status-reports/:provider'],
  'job.credentials-saved': BOARDS,
  'job.saved': [
    ...POSTINGS,
    ...BOARD_RESULTS,
    'GET /jobs/company/:companyId/active',
    'GET /workflows/choices',
    ...ANALYTICS,
    'GET /applicants/:id',
    ...FIGURES,
    SCORES,
    USAGE,
  ],
  'job.employer-saved': ['GET /careers-site', 'GET /pipelines/default', ...POSTINGS],
  'applicant.stages-renamed': APPLICANTS,
  'applicant.chose': APPLICANTS,
  'applicant.rescoring-advanced': [SCORES],
  'applicant.submitted': APPLICANTS,
  'applicant.edited': APPLICANTS,
  'applicant.resubmitted': APPLICANTS,
  'applicant.evaluated': [...APPLICANTS, SCORES],
  'applicant.moved': APPLICANTS,
  'applicant.rejected': [...APPLICANTS, ...INTERVIEWS],
  'applicant.deleted': [...APPLICANTS, ...INTERVIEWS, SCORES],
  'applicant.restored': [...APPLICANTS, ...INTERVIEWS, SCORES],
  'applicant.erased': [...PRIVACY, ...APPLICANTS, ...ANALYTICS, 'GET /applicants/facets', SCORES],
  'privacy.erasure-confirmed': [
    ...INTERVIEWS,
    ...CONVERSATIONS,
    ...WORKFLOWS,
    'GET /mail/tray',
    'GET /notifications',
    'GET /notifications/unread',
  ],
  'privacy.changed': PRIVACY,
  'privacy.request-waiting': [],
  'privacy.mail-owed': [],
  'applicant.tagged': [...APPLICANTS, 'GET /applicants/facets'],
  'applicant.recorded': [
    'GET /applicants/:id',
    TIMELINE,
    'GET /applicants/:id/scorecards',
    'GET /applicants/:id/offer',
    'GET /dashboard/interviews',
  ],
  'applicant.member-mentioned': [],
  'applicant.people-changed': APPLICANTS,
  'applicant.scorecard-submitted': [],
  'applicant.scorecard-form-saved': ['GET /jobs/:id/scorecard-forms', 'GET /applicants/:id/scorecards'],
  'applicant.figures-counted': [...ANALYTICS, 'GET /analytics/fairness'],
  'applicant.counted': [
    'GET /applicants/counts',
    'GET /dashboard/applicants',
    ...FIGURES,
    ...BOARD_RESULTS,
    USAGE,
  ],
  'applicant.import-advanced': [
    'GET /imports',
    'GET /imports/:importId',
    'GET /applicants/counts',
    'GET /applicants/facets',
    'GET /audit-log',
    ...APPLICANTS,
    ...FIGURES,
    USAGE,
  ],
  'applicant.scored-high': [],
  'workflow.saved': WORKFLOWS,
  'workflow.advanced': WORKFLOWS,
  'workflow.failed': [],
  'message.conversation-changed': CONVERSATIONS,
  'message.received': [],
  'message.failed': [],
  'message.tray-changed': ['GET /mail/tray', 'GET /conversations/counts'],
  'message.template-saved': ['GET /settings/emailTemplates'],
  'interview.offered': CONCERNS,
  'interview.other-times-requested': CONCERNS,
  'interview.offer-unanswered': OFFERS,
  'interview.offer-withdrawn': CONCERNS,
  'interview.booked': INTERVIEWS,
  'interview.moved': INTERVIEWS,
  'interview.concluded': INTERVIEWS,
  'interview.edited': INTERVIEWS,
  'interview.erased': INTERVIEWS,
  'interview.revised': [],
  'interview.reminder-due': [],
  'interview.ended': INTERVIEWS,
  'interview.concern-raised': CONCERNS,
  'interview.concern-settled': CONCERNS,
  'interview.availability-saved': [...AVAILABILITY, 'GET /companies/:companyId/settings'],
};

const outdate = coalesce(refresh, REFRESH_PAUSE_MS);

/** The stream calls this. So does a screen after its own change, which then shows even while the stream is down. */
export function refreshAfter(event: LiveUpdate['type']): void {
  // A server that is newer than this page may send events that are not listed.
  if (event in OUTDATED_BY) new Set(OUTDATED_BY[event]).forEach(outdate);
  if (OUTDATING_SESSION.includes(event)) announceSessionOutdated();
}

export function refreshAfterMissedEvents(): void {
  new Set(Object.values(OUTDATED_BY).flat()).forEach(outdate);
  announceSessionOutdated();
}
