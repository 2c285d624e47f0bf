/** What a webhook can subscribe to. These names are a promise to other programs, unlike those of the events inside. */
export const WEBHOOK_EVENTS = [
  'applicant.created',
  'applicant.scored',
  'applicant.moved',
  'applicant.hired',
  'applicant.rejected',
  'applicant.deleted',
  'applicant.erased',
  'interview.booked',
  'interview.moved',
  'interview.cancelled',
  'message.received',
  'job.saved',
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const WEBHOOK_FORMATS = ['standard', 'slack'] as const;

export const WEBHOOK_DELIVERY_STATES = ['pending', 'delivered', 'failed'] as const;

/** Why an attempt brought no answer. */
export const WEBHOOK_FAILURES = [
  'invalid-url',
  'forbidden-address',
  'unknown-host',
  'unreachable',
  'certificate',
  'timeout',
  'too-large',
  'redirect',
  'switched-off',
] as const;

export const WEBHOOK_LIMITS = { webhooks: 20, logDays: 30, oldSecretHours: 24 } as const;
