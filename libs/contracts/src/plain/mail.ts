export const SECTION_TYPES = [
  'header',
  'greeting',
  'content',
  'details',
  'nextSteps',
  'button',
  'closing',
  'footer',
] as const;
export type SectionType = (typeof SECTION_TYPES)[number];

/** Their values are addresses, which a button may lead to. */
export const LINK_VARIABLES = ['schedulingLink', 'statusLink', 'replyLink', 'videoLink'] as const;

export const TEMPLATE_VARIABLES = [
  'applicantName',
  'firstName',
  'jobTitle',
  'companyName',
  'senderName',
  'title',
  'content',
  'when',
  'date',
  'startTime',
  'endTime',
  'timeZone',
  'previousTime',
  'duration',
  'interviewType',
  'interviewers',
  'location',
  ...LINK_VARIABLES,
] as const;
export type TemplateVariable = (typeof TEMPLATE_VARIABLES)[number];

/** Every mail that Muster itself sends to candidates. `message` frames what a member writes. */
export const BUILT_IN_TEMPLATES = [
  'application_received',
  'message',
  'interview_offer',
  'interview_offer_reminder',
  'interview_confirmed',
  'interview_moved',
  'interview_updated',
  'interview_cancelled',
  'interview_reminder',
  'rejection',
] as const;
export type BuiltInTemplate = (typeof BUILT_IN_TEMPLATES)[number];

export const isBuiltInTemplate = (key: string): key is BuiltInTemplate =>
  BUILT_IN_TEMPLATES.some((known) => known === key);

/** They speak of a calendar invitation, which only the interview's own change sends. */
export const needsInvitation = (key: string): boolean =>
  ['interview_confirmed', 'interview_moved', 'interview_updated', 'interview_cancelled'].includes(key);

/** Without it, the mail would be of no use. */
export const REQUIRED_VARIABLE: Partial<Record<BuiltInTemplate, TemplateVariable>> = {
  message: 'content',
  interview_offer: 'schedulingLink',
  interview_offer_reminder: 'schedulingLink',
};

export const VARIABLE_PATTERN = /\{\{([^{}]*)\}\}/g;

export const variablesIn = (text: string): string[] =>
  [...text.matchAll(VARIABLE_PATTERN)].map(([, name = '']) => name.trim());

export const unknownVariablesIn = (text: string): string[] =>
  variablesIn(text).filter((name) => !TEMPLATE_VARIABLES.some((known) => known === name));

/** `sent` means that the mail server accepted it. `received` is the only status of a candidate's message. */
export const MESSAGE_STATUSES = [
  'scheduled',
  'held',
  'queued',
  'sent',
  'failed',
  'bounced',
  'cancelled',
  'received',
] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

/** Why a mail is `held`, is still `queued`, `failed`, `bounced` or was `cancelled`, in that order. */
export const DELIVERY_PROBLEMS = [
  'unverified',
  'cap',
  'server-down',
  'deferred',
  'refused',
  'no-address',
  'bounced',
  'outdated',
  'called-off',
  'test-applicant',
] as const;
export type DeliveryProblem = (typeof DELIVERY_PROBLEMS)[number];

/** `active` leaves out conversations that hold only automatic mail which arrived. */
export const CONVERSATION_VIEWS = ['active', 'unread', 'failed', 'scheduled', 'blocked', 'all'] as const;
export type ConversationView = (typeof CONVERSATION_VIEWS)[number];

export const TRAY_REASONS = ['unmatched', 'blocked', 'no-resume', 'job-closed'] as const;
export type TrayReason = (typeof TRAY_REASONS)[number];
