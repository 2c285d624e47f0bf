import { z } from 'zod';
import { candidateView } from '../applicants/candidate-view';
import { admins, anyone } from '../core/access';
import { data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import {
  applicantParams,
  blankable,
  calendarDate,
  emailAddress,
  flag,
  jobParams,
  pathId,
  requiredProse,
  tokenParams,
} from '../core/fields';
import { REQUEST_KINDS } from '../plain';
import {
  applicantPrivacy,
  erasure,
  legalHold,
  namedApplicant,
  personalCopy,
  privacyRequest,
  requestView,
  retentionChanges,
  retentionNotice,
  retentionPolicy,
  retentionPreview,
} from './schemas';

const withReason = z.object({ reason: requiredProse(1000, 'Please give the reason') });
const requestParams = z.object({ requestId: pathId });
const byLink = {
  access: anyone,
  rateLimit: { counter: 'application links', requests: 600, perMinutes: 60 },
  params: tokenParams,
} as const;

export const getPolicy = endpoint({
  id: 'applicants.getPolicy',
  method: 'GET',
  path: '/privacy/policy',
  summary: 'The retention periods, and whether they are applied',
  access: admins,
  output: data(retentionPolicy),
});

export const savePolicy = endpoint({
  id: 'applicants.savePolicy',
  method: 'PUT',
  path: '/privacy/policy',
  summary: 'Change them. What is left out stays',
  access: admins,
  body: retentionChanges.extend({
    confirm: flag.describe('True erases what is past them, now and every day. False stops erasing by age'),
  }),
  output: data(retentionPolicy),
});

export const previewPolicy = endpoint({
  id: 'applicants.previewPolicy',
  method: 'GET',
  path: '/privacy/preview',
  summary: 'What the policy would erase now, with these changes. It changes nothing',
  access: admins,
  query: retentionChanges,
  slow: true,
  output: data(retentionPreview),
});

export const getRetention = endpoint({
  id: 'applicants.getRetention',
  method: 'GET',
  path: '/jobs/:id/retention',
  summary: 'The periods that an open job’s privacy notice is to state',
  access: anyone,
  params: jobParams,
  output: data(retentionNotice),
});

export const holdCompany = endpoint({
  id: 'applicants.holdCompany',
  method: 'PUT',
  path: '/privacy/hold',
  summary: 'Forbid erasing anyone',
  access: admins,
  body: withReason,
  output: data(retentionPolicy),
});

export const releaseCompany = endpoint({
  id: 'applicants.releaseCompany',
  method: 'DELETE',
  path: '/privacy/hold',
  summary: 'Lift that hold',
  access: admins,
  output: data(retentionPolicy),
});

export const listHolds = endpoint({
  id: 'applicants.listHolds',
  method: 'GET',
  path: '/privacy/holds',
  summary: 'The people under a legal hold, the latest first',
  access: admins,
  query: pageQuery,
  output: paged(legalHold.extend({ applicant: namedApplicant.nullable() })),
});

export const holdPerson = endpoint({
  id: 'applicants.holdPerson',
  method: 'PUT',
  path: '/applicants/:id/legal-hold',
  summary: 'Forbid erasing anything of the applicant’s person',
  access: admins,
  params: applicantParams,
  body: withReason,
  output: data(legalHold),
});

export const releasePerson = endpoint({
  id: 'applicants.releasePerson',
  method: 'DELETE',
  path: '/applicants/:id/legal-hold',
  summary: 'Lift that hold',
  access: admins,
  params: applicantParams,
  output: data(z.null()),
});

export const getPrivacy = endpoint({
  id: 'applicants.getPrivacy',
  method: 'GET',
  path: '/applicants/:id/privacy',
  summary: 'The person’s applications, hold, requests and date of erasure',
  access: admins,
  params: applicantParams,
  output: data(applicantPrivacy),
});

export const startCopy = endpoint({
  id: 'applicants.startCopy',
  method: 'POST',
  path: '/applicants/:id/copy',
  summary: 'Begin a ZIP of what is held of the person, without self-identification or others’ private notes',
  access: admins,
  params: applicantParams,
  status: 201,
  output: data(personalCopy),
});

export const erasePerson = endpoint({
  id: 'applicants.erasePerson',
  method: 'POST',
  path: '/applicants/:id/erase',
  summary: 'Erase the person for good, with all their applications, the deleted too',
  access: admins,
  params: applicantParams,
  output: data(erasure),
});

export const listErasures = endpoint({
  id: 'applicants.listErasures',
  method: 'GET',
  path: '/privacy/erasures',
  summary: 'Erasures, the latest first, with the services that have confirmed each',
  access: admins,
  query: pageQuery,
  output: paged(erasure),
});

export const listRequests = endpoint({
  id: 'applicants.listRequests',
  method: 'GET',
  path: '/privacy/requests',
  summary: 'Candidates’ requests: the open by deadline, the closed latest first',
  access: admins,
  query: pageQuery.extend({ state: z.enum(['open', 'closed']).default('open') }),
  output: paged(privacyRequest),
});

export const recordRequest = endpoint({
  id: 'applicants.recordRequest',
  method: 'POST',
  path: '/privacy/requests',
  summary: 'Record a request that came another way. One that is open already is given back',
  access: admins,
  body: z.object({
    email: emailAddress(),
    kind: z.enum(REQUEST_KINDS),
    receivedOn: blankable(calendarDate).describe('Today, unless given'),
  }),
  status: 201,
  output: data(privacyRequest),
});

export const fulfilRequest = endpoint({
  id: 'applicants.fulfilRequest',
  method: 'POST',
  path: '/privacy/requests/:requestId/fulfil',
  summary: 'Send the copy, or erase the person. They are told by mail',
  access: admins,
  params: requestParams,
  output: data(privacyRequest),
});

export const extendRequest = endpoint({
  id: 'applicants.extendRequest',
  method: 'POST',
  path: '/privacy/requests/:requestId/extend',
  summary: 'Take two more months, once. The candidate is mailed the reason',
  access: admins,
  params: requestParams,
  body: withReason,
  output: data(privacyRequest),
});

export const declineRequest = endpoint({
  id: 'applicants.declineRequest',
  method: 'POST',
  path: '/privacy/requests/:requestId/decline',
  summary: 'Decline it. The candidate is mailed the reason',
  access: admins,
  params: requestParams,
  body: withReason,
  output: data(privacyRequest),
});

export const makeRequest = endpoint({
  id: 'applicants.makeRequest',
  method: 'POST',
  path: '/applications/:token/privacy-requests',
  summary: 'Ask for a copy of one’s data, or for erasure. It counts once the mailed link has confirmed it',
  ...byLink,
  body: z.object({ kind: z.enum(REQUEST_KINDS) }),
  output: data(candidateView),
});

export const viewRequest = endpoint({
  id: 'applicants.viewRequest',
  method: 'GET',
  path: '/privacy-requests/:token',
  summary: 'A request as its candidate sees it, by the link in their mail',
  ...byLink,
  output: data(requestView),
});

export const confirmRequest = endpoint({
  id: 'applicants.confirmRequest',
  method: 'POST',
  path: '/privacy-requests/:token/confirm',
  summary: 'Confirm it',
  ...byLink,
  output: data(requestView),
});
