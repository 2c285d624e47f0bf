import type { LiveUpdate } from '@muster/contracts';
import { refresh, type ReadRoute } from '../queries';
import { coalesce } from './coalesce';

const REFRESH_PAUSE_MS = 500;

const APPLICANTS: ReadRoute[] = ['GET /applicants', 'GET /applicants/:id'];
const OFFERS: ReadRoute[] = ['GET /interviews/applicant/:applicantId'];
const INTERVIEWS: ReadRoute[] = [...OFFERS, 'GET /interviews/upcoming', 'GET /interviews/date/:date'];

/** What each event puts out of date. A new event in the contract does not compile until it is listed. */
const OUTDATED_BY: Record<LiveUpdate['type'], ReadRoute[]> = {
  'company.saved': [],
  'company.deleted': [],
  'team.changed': [],
  'team.invited': [],
  'account.notice-owed': [],
  'job.saved': ['GET /jobs', 'GET /jobs/:id', 'GET /jobs/company/:companyId/active'],
  'applicant.submitted': APPLICANTS,
  'applicant.resubmitted': APPLICANTS,
  'applicant.evaluated': APPLICANTS,
  'applicant.moved': APPLICANTS,
  'applicant.rejected': [...APPLICANTS, ...INTERVIEWS],
  'applicant.counted': ['GET /applicants/counts'],
  'interview.offered': OFFERS,
  'interview.other-times-requested': OFFERS,
  'interview.booked': INTERVIEWS,
};

const outdate = coalesce(refresh, REFRESH_PAUSE_MS);

/** The stream calls this. So does a screen after its own change, which then shows even while the stream is down. */
export function refreshAfter(event: LiveUpdate['type']): void {
  // A server that is newer than this page may send events that are not listed.
  if (event in OUTDATED_BY) outdate(OUTDATED_BY[event]);
}

export const refreshAfterMissedEvents = (): void => outdate(Object.values(OUTDATED_BY).flat());
