import { z } from 'zod';
import {
  blankable,
  emailAddress,
  id,
  instant,
  requiredText,
  text,
  timeZone,
  vocabulary,
} from '../core/fields';
import { schedulingPreferences } from '../interviews/schemas';
import {
  COMPANY_SIZES,
  DEFAULT_COUNTRY,
  DEFAULT_WEIGHTS,
  INDUSTRIES,
  PASSWORD_RULES,
  PLAN_NAMES,
  ROLES,
} from '../plain';

export const newPassword = PASSWORD_RULES.reduce(
  (schema, { pattern, message }) => schema.regex(pattern, message),
  z.string().max(256),
);

export const user = z
  .object({
    _id: id,
    firstName: z.string(),
    lastName: z.string(),
    email: z.string(),
    title: z.string(),
    phone: z.string(),
    phoneNumber: z.string().describe('The same as `phone`'),
    location: z.string(),
    department: z.string(),
    bio: z.string(),
    companyId: id.nullable(),
    company: id.nullable().describe('The same as `companyId`'),
    role: z.enum(ROLES).nullable(),
  })
  .meta({ id: 'User' });
export type User = z.output<typeof user>;

export const profileChanges = z
  .object({
    firstName: requiredText(100),
    lastName: requiredText(100),
    title: text(100),
    phone: text(40),
    phoneNumber: text(40),
    location: text(200),
    department: text(100),
    bio: text(2000),
  })
  .partial();

const weight = z.number().min(0).max(100);

const criteriaWeights = z
  .object({
    skills: weight.default(DEFAULT_WEIGHTS.skills),
    experience: weight.default(DEFAULT_WEIGHTS.experience),
    education: weight.default(DEFAULT_WEIGHTS.education),
    certifications: weight.default(DEFAULT_WEIGHTS.certifications),
    keywords: weight.default(DEFAULT_WEIGHTS.keywords),
  })
  .refine((weights) => Object.values(weights).some(Boolean), 'At least one weight must be above 0');

const scoringPolicy = z.object({
  automatchThreshold: z.number().min(50).max(95).default(70).describe('A higher score is shortlisted'),
  autoRejectThreshold: z.number().min(10).max(50).default(30).describe('A lower score is rejected'),
  enableAutoApprove: z.boolean().default(true),
  enableAutoReject: z.boolean().default(true),
  criteriaWeights: criteriaWeights.prefault({}),
});
export type ScoringPolicy = z.output<typeof scoringPolicy>;

const companyLocation = z.object({
  address: text(200).default(''),
  city: text(100).default(''),
  state: text(100).default(''),
  country: text(100).default(DEFAULT_COUNTRY),
  zip: text(20).default(''),
});

const primaryContact = z.object({ email: z.string(), name: z.string(), title: z.string() });

export const company = z
  .object({
    _id: id,
    name: z.string(),
    domain: z.string(),
    industry: z.enum(INDUSTRIES),
    size: z.enum(COMPANY_SIZES),
    timeZone: z.string(),
    locations: z.array(companyLocation),
    settings: scoringPolicy.extend({
      schedulingPreferences: schedulingPreferences
        .optional()
        .describe('Left out of `/auth/me`, and while the interviews service is down'),
    }),
    subscription: z.object({
      name: z.enum(PLAN_NAMES),
      maxApplicants: z.int().describe('-1 is unlimited'),
      maxJobs: z.int().describe('-1 is unlimited'),
      status: z.enum(['trial']),
      startDate: instant,
      endDate: instant,
      billingCycle: z.enum(['monthly']),
      autoRenew: z.boolean(),
      price: z.number(),
    }),
    active: z.boolean(),
    primaryContact,
    createdAt: instant,
  })
  .meta({ id: 'Company' });
export type Company = z.output<typeof company>;

export const newCompany = z.object({
  name: requiredText(200),
  domain: requiredText(253),
  industry: vocabulary(INDUSTRIES),
  size: vocabulary(
    COMPANY_SIZES,
    Object.fromEntries(COMPANY_SIZES.map((size) => [`${size} employees`, size])),
  ),
  timeZone: timeZone.default('UTC'),
  locations: z.array(companyLocation).max(100).default([]),
  settings: scoringPolicy
    .extend({ schedulingPreferences: schedulingPreferences.partial().optional() })
    .prefault({}),
  subscription: z.object({ name: vocabulary(PLAN_NAMES).default('Professional') }).prefault({}),
  primaryContact: z
    .object({ email: blankable(emailAddress()), name: blankable(text(200)), title: blankable(text(100)) })
    .optional()
    .describe('The creator, where not given'),
});
