export const ROLES = ['admin', 'recruiter', 'hiring_manager', 'interviewer'] as const;
export type Role = (typeof ROLES)[number];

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
