export const DEFAULT_BOARDS = ['indeed', 'linkedin', 'glassdoor'];

/** How a board gets a job: from its page, from a feed, from a person who posts a link, or from a marketplace. */
export const BOARD_KINDS = ['page', 'feed', 'link', 'marketplace'] as const;

/** What a company must do before a board shows its jobs. */
export const BOARD_STEPS = [
  'nothing',
  'sign-agreement',
  'enter-account-id',
  'send-feed',
  'connect-instead',
  'post-by-hand',
  'enter-credentials',
  'buy-postings',
] as const;
export type BoardStep = (typeof BOARD_STEPS)[number];

/** Only `live` is a board's own word that it shows the job. */
export const POSTING_STATES = [
  'draft',
  'incomplete',
  'on-page',
  'in-feed',
  'link',
  'pending',
  'live',
  'failed',
  'stopped',
] as const;
export type PostingState = (typeof POSTING_STATES)[number];

/** The states in which a board can have the job. */
export const OUT_STATES: readonly PostingState[] = ['on-page', 'in-feed', 'link', 'live'];

/** What a board needs and a job, or its company, does not give. */
export const LACKS = [
  'city',
  'state',
  'country',
  'postal-code',
  'longer-description',
  'shorter-description',
  'contact-email',
  'account-id',
  'recent-date',
] as const;
export type Lack = (typeof LACKS)[number];

export const PROVIDER_FAILURES = [
  'not-configured',
  'credentials',
  'rate-limited',
  'unreachable',
  'refused',
] as const;
export type ProviderFailure = (typeof PROVIDER_FAILURES)[number];

/** Each is a pair of an id and a secret. */
export const CREDENTIAL_KINDS = ['indeed', 'indeed-apply', 'jobtarget'] as const;
export type CredentialKind = (typeof CREDENTIAL_KINDS)[number];

/** Where the operator gives each pair for all companies. */
export const OPERATOR_SETTINGS = {
  indeed: ['INDEED_CLIENT_ID', 'INDEED_CLIENT_SECRET'],
  'indeed-apply': ['INDEED_APPLY_TOKEN', 'INDEED_APPLY_SECRET'],
  jobtarget: ['JOBTARGET_CLIENT_ID', 'JOBTARGET_CLIENT_SECRET'],
} as const;

export const SYNC_FREQUENCIES = ['realtime', 'hourly', 'daily'] as const;

/** Muster's OAuth states have the form of an id, which may come back wrapped, as in `ObjectId("…")`. */
export const bareState = (state: string): string => /\b[0-9a-f]{24}\b/.exec(state)?.[0] ?? state;

/** Those that hear what became of their applicants. */
export const REPORTED_PROVIDERS = ['indeed', 'jobtarget'] as const;
export type ReportedProvider = (typeof REPORTED_PROVIDERS)[number];

export const RECOMMENDATION_REASONS = [
  'hires-in-department',
  'hires',
  'applications-in-department',
  'applications',
  'cost-per-hire',
  'spent-without-hire',
  'no-applications',
  'no-sign-up',
  'reads-feed',
  'connected',
  'has-all',
  'needs-set-up',
] as const;
export type RecommendationReason = (typeof RECOMMENDATION_REASONS)[number];

/** The `source.type` of an applicant whom the Indeed test suite made. No figure counts one. */
export const TEST_SOURCE_TYPE = 'test';
