export const NEWS_KINDS = [
  'applicant',
  'booking',
  'status',
  'mention',
  'reply',
  'scorecard',
  'concern',
  'mail-failed',
  'workflow-failed',
  'tray',
  'sms-failed',
  'privacy-request',
] as const;
export type NewsKind = (typeof NEWS_KINDS)[number];

/** Why a member gets no text messages. */
export const SMS_PROBLEMS = [
  'not-configured',
  'no-phone',
  'invalid-phone',
  'unverified',
  'capped',
  'opted-out',
  'refused-number',
  'refused-region',
  'refused-account',
  'undelivered',
  'unreachable',
] as const;
export type SmsProblem = (typeof SMS_PROBLEMS)[number];
