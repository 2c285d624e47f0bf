export const ROLES = ['admin', 'recruiter', 'hiring_manager', 'interviewer'] as const;
export type Role = (typeof ROLES)[number];

/** The roles that work on jobs and decide on applicants. A hiring manager does so only for their own jobs. */
export const HIRING_ROLES = ['admin', 'recruiter', 'hiring_manager'] as const satisfies readonly Role[];

/** What a company's rules may ask of a member before their session can do anything else. */
export const OWED_STEPS = ['single-sign-on', 'two-step'] as const;
export type OwedStep = (typeof OWED_STEPS)[number];

export const API_KEY_PREFIX = 'muster_';

export const INDUSTRIES = [
  'Technology',
  'Healthcare',
  'Finance',
  'Education',
  'Manufacturing',
  'Retail',
  'Consulting',
  'Real Estate',
  'Other',
] as const;

export const COMPANY_SIZES = ['1-10', '11-50', '51-200', '201-500', '501-1000', '1000+'] as const;

export const PLAN_NAMES = ['Starter', 'Professional', 'Enterprise'] as const;
export type PlanName = (typeof PLAN_NAMES)[number];

export const UNLIMITED = -1;
export const DEFAULT_PLAN: PlanName = 'Professional';
export const TRIAL_DAYS = 30;

/** The price is in dollars a month. It is shown, and never charged. */
export const PLANS: Record<PlanName, { price: number; maxApplicants: number; maxJobs: number }> = {
  Starter: { price: 49, maxApplicants: 50, maxJobs: 3 },
  Professional: { price: 99, maxApplicants: 200, maxJobs: 10 },
  Enterprise: { price: 199, maxApplicants: UNLIMITED, maxJobs: UNLIMITED },
};

export const THRESHOLDS = {
  shortlist: { min: 50, max: 95, default: 70 },
  reject: { min: 10, max: 50, default: 30 },
} as const;

export const LANGUAGES = ['en', 'es', 'fr', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DATE_FORMATS = ['MM/DD/YYYY', 'DD/MM/YYYY', 'YYYY-MM-DD'] as const;
export type DateFormat = (typeof DATE_FORMATS)[number];

export const usualDateFormat = (language: Language): DateFormat =>
  language === 'en' ? 'MM/DD/YYYY' : 'DD/MM/YYYY';

export const THEME_MODES = ['light', 'dark', 'system'] as const;

export const AUDIT_ACTIONS = [
  'session.signed-in',
  'session.sign-in-failed',
  'session.signed-in-by-sso',
  'session.code-refused',
  'session.signed-out',
  'session.revoked',
  'account.password-changed',
  'account.password-reset',
  'account.password-set-by-operator',
  'account.email-changed',
  'account.two-step-on',
  'account.two-step-off',
  'account.two-step-removed-by-operator',
  'account.recovery-codes-renewed',
  'account.recovery-code-used',
  'account.sso-linked',
  'team.invited',
  'team.invitation-resent',
  'team.invitation-revoked',
  'team.joined',
  'team.role-changed',
  'team.removed',
  'team.left',
  'team.two-step-reset',
  'team.sso-unlinked',
  'sign-in.rules-changed',
  'sign-in.provider-saved',
  'sign-in.provider-removed',
  'api-key.created',
  'api-key.revoked',
  'company.created',
  'company.details-changed',
  'company.logo-changed',
  'company.settings-changed',
  'company.plan-changed',
  'import.started',
  'import.undone',
  'fairness.switched-on',
  'fairness.switched-off',
  'fairness.exported',
  'privacy.policy-confirmed',
  'privacy.policy-stopped',
  'privacy.hold-placed',
  'privacy.hold-lifted',
  'privacy.company-held',
  'privacy.company-released',
  'privacy.copied',
  'privacy.erased',
  'privacy.request-recorded',
  'privacy.copy-sent',
  'privacy.request-extended',
  'privacy.request-declined',
  'webhook.created',
  'webhook.changed',
  'webhook.secret-rotated',
  'webhook.deleted',
  'export.list',
  'export.report',
  'export.company',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

export const DEFAULT_COUNTRY = 'United States';

export const PASSWORD_RULES = [
  { name: 'length', pattern: /^.{8,}$/su, message: 'Password must be at least 8 characters long' },
  { name: 'uppercase', pattern: /\p{Lu}/u, message: 'Password must contain at least one uppercase letter' },
  { name: 'lowercase', pattern: /\p{Ll}/u, message: 'Password must contain at least one lowercase letter' },
  { name: 'number', pattern: /\p{Nd}/u, message: 'Password must contain at least one number' },
  {
    name: 'special',
    pattern: /[^\p{L}\p{Nd}]/u,
    message: 'Password must contain at least one special character',
  },
] as const;

/** One mailbox, in any script. It leaves out the characters that would let an address name a second recipient. */
export const EMAIL_PATTERN = /^[^\s\p{Cc}@<>,;:"()[\]\\]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;
