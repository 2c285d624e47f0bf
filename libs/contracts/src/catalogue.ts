import * as analytics from './analytics/endpoints';
import * as fairness from './analytics/fairness-endpoints';
import * as applicantsCalls from './applicants/calls';
import * as applicants from './applicants/endpoints';
import * as applications from './applicants/candidate-endpoints';
import * as scoring from './applicants/scoring-endpoints';
import * as views from './applicants/view-endpoints';
import * as bulk from './applicants/bulk-endpoints';
import * as archives from './applicants/archive-endpoints';
import * as imports from './applicants/import-endpoints';
import * as review from './applicants/review-endpoints';
import * as records from './applicants/record-endpoints';
import * as scorecards from './applicants/scorecard-endpoints';
import * as people from './applicants/people-endpoints';
import * as privacy from './privacy/endpoints';
import * as workflows from './applicants/workflow-endpoints';
import * as authCalls from './auth/calls';
import * as accounts from './auth/account-endpoints';
import * as apiKeys from './auth/api-key-endpoints';
import * as signIn from './auth/sign-in-endpoints';
import * as twoStep from './auth/two-step-endpoints';
import * as companies from './auth/company-endpoints';
import * as sessions from './auth/session-endpoints';
import * as team from './auth/team-endpoints';
import type { Endpoint } from './core/endpoint';
import type { AnswerOf, ClientInputOf } from './core/inference';
import * as dashboard from './dashboard/endpoints';
import * as jobBoards from './distribution/board-endpoints';
import * as deliveries from './distribution/delivery-endpoints';
import * as jobTarget from './distribution/jobtarget-endpoints';
import * as indeed from './distribution/indeed-endpoints';
import * as indeedTests from './distribution/indeed-test-endpoints';
import * as postings from './distribution/posting-endpoints';
import * as statusReports from './distribution/report-endpoints';
import * as boardResults from './distribution/result-endpoints';
import * as exporting from './gateway/export-endpoints';
import * as gateway from './gateway/endpoints';
import * as availability from './interviews/availability-endpoints';
import * as booking from './interviews/booking-endpoints';
import * as connections from './interviews/connection-endpoints';
import * as feeds from './interviews/feed-endpoints';
import * as interviewsCalls from './interviews/calls';
import * as interviews from './interviews/endpoints';
import * as zoom from './interviews/zoom-endpoints';
import * as jobsCalls from './jobs/calls';
import * as careers from './jobs/careers-endpoints';
import * as traffic from './jobs/traffic-endpoints';
import * as jobs from './jobs/endpoints';
import * as writing from './jobs/writing-endpoints';
import * as bell from './notifications/bell-endpoints';
import * as notificationsCalls from './notifications/calls';
import * as notifications from './notifications/endpoints';
import * as messages from './notifications/message-endpoints';
import * as replies from './notifications/reply-endpoints';
import * as templates from './notifications/template-endpoints';
import * as webhooks from './notifications/webhook-endpoints';

/** Every HTTP endpoint, by subject. Its `id` names the service that owns it. */
export const api = {
  sessions,
  accounts,
  signIn,
  twoStep,
  apiKeys,
  companies,
  team,
  jobs,
  careers,
  traffic,
  writing,
  jobBoards,
  postings,
  boardResults,
  statusReports,
  deliveries,
  jobTarget,
  indeed,
  indeedTests,
  applicants,
  applications,
  scoring,
  views,
  bulk,
  archives,
  imports,
  review,
  records,
  scorecards,
  people,
  privacy,
  workflows,
  analytics,
  fairness,
  dashboard,
  interviews,
  availability,
  zoom,
  connections,
  feeds,
  booking,
  notifications,
  bell,
  templates,
  messages,
  replies,
  webhooks,
  exporting,
  gateway,
};

/** Every question between services, by the service that answers it. */
export const calls = {
  auth: authCalls,
  jobs: jobsCalls,
  applicants: applicantsCalls,
  interviews: interviewsCalls,
  notifications: notificationsCalls,
};

export const endpoints: Endpoint[] = Object.values(api).flatMap((owned) => Object.values<Endpoint>(owned));

type Api = typeof api;
type AnyEndpoint = Extract<{ [Owner in keyof Api]: Api[Owner][keyof Api[Owner]] }[keyof Api], Endpoint>;

/**
 * The API by route, such as `'GET /jobs/:id'`. A client that names its calls this way is fully typed and
 * imports nothing from the contract at run time.
 */
export type Routes = {
  [E in AnyEndpoint as `${E['method']} ${E['path']}`]: { input: ClientInputOf<E>; answer: AnswerOf<E> };
};
export type Route = keyof Routes;
