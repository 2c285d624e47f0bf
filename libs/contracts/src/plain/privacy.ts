/** In months. */
export const DEFAULT_RETENTION = {
  applicationMonths: 24,
  communicationMonths: 12,
  analyticsMonths: 36,
} as const;
export const RETENTION_MONTHS = { least: 1, most: 240 } as const;
export type RetentionPeriod = keyof typeof DEFAULT_RETENTION;
export const RETENTION_PERIODS = Object.keys(DEFAULT_RETENTION) as RetentionPeriod[];

/** How long someone who is asked to renew their consent has to answer. */
export const RENEWAL_DAYS = 30;
/** How long the link that confirms a request works, and how long a copy can be fetched. */
export const PRIVACY_LINK_DAYS = 7;

export const ERASURE_REASONS = ['request', 'admin', 'retention', 'import-undone'] as const;
export type ErasureReason = (typeof ERASURE_REASONS)[number];

export const REQUEST_KINDS = ['copy', 'erasure'] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

/** `working` lasts while the copy is made or the services erase. */
export const REQUEST_STATES = ['unconfirmed', 'open', 'working', 'done', 'declined'] as const;
export type RequestState = (typeof REQUEST_STATES)[number];
