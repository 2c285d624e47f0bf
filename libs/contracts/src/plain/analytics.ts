export const TREND_INTERVALS = ['day', 'week', 'month'] as const;
export type TrendInterval = (typeof TREND_INTERVALS)[number];

/** The `department` filter's value for the jobs that have none. */
export const NO_DEPARTMENT = '-';

/** Where a rejection has none of the company's reasons: nobody gave one, Muster made it, or it awaits a person. */
export const UNSTATED_REASONS = ['none', 'automatic', 'unconfirmed'] as const;

export const MAX_REPORT_DAYS = 3660;
export const MAX_TREND_POINTS = 400;
