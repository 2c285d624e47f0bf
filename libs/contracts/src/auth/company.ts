import { z } from 'zod';
import { branding } from '../core/branding';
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
import { indeedIntegration, indeedSettings } from '../distribution/indeed';
import { premiumChanges, premiumDistribution } from '../distribution/jobtarget';
import { schedulingPreferences } from '../interviews/availability';
import { COMPANY_SIZES, DEFAULT_COUNTRY, DEFAULT_PLAN, INDUSTRIES, PLAN_NAMES, THRESHOLDS } from '../plain';

export const shortlistThreshold = z.number().min(THRESHOLDS.shortlist.min).max(THRESHOLDS.shortlist.max);
export const rejectThreshold = z.number().min(THRESHOLDS.reject.min).max(THRESHOLDS.reject.max);

const weight = z.number().min(0).max(100);

const criteriaWeights = z.object({
  skills: weight,
  experience: weight,
  education: weight,
  certifications: weight,
  keywords: weight,
});

const scoringPolicy = z.object({
  automatchThreshold: shortlistThreshold.describe('A higher score is shortlisted'),
  autoRejectThreshold: rejectThreshold.describe('A lower score is rejected'),
  enableAutoApprove: z.boolean(),
  enableAutoReject: z.boolean(),
  criteriaWeights,
});
export type ScoringPolicy = z.output<typeof scoringPolicy>;

const scoringSettings = scoringPolicy.extend({
  enableModelScoring: z
    .boolean()
    .describe('Resumes, without personal details, go to the operator’s language model. Off at first'),
});
export type ScoringSettings = z.output<typeof scoringSettings>;

export const companySettings = scoringSettings
  .extend({
    schedulingPreferences: schedulingPreferences
      .optional()
      .describe('Left out of `/auth/me`, and while the interviews service is down'),
    premiumDistribution: premiumDistribution
      .optional()
      .describe('Left out of `/auth/me`, and while the jobs service is down'),
    indeedIntegration: indeedIntegration
      .optional()
      .describe('Left out of `/auth/me`, and while the jobs service is down'),
  })
  .meta({ id: 'CompanySettings' });
export type CompanySettings = z.output<typeof companySettings>;

export const settingsChanges = scoringSettings
  .extend({
    criteriaWeights: criteriaWeights.partial(),
    schedulingPreferences: schedulingPreferences.partial(),
    indeedIntegration: indeedSettings.partial(),
    premiumDistribution: premiumChanges,
  })
  .partial();
export type SettingsChanges = z.output<typeof settingsChanges>;

const companyLocation = z.object({
  address: text(200).default(''),
  city: text(100).default(''),
  state: text(100).default(''),
  country: text(100).default(DEFAULT_COUNTRY),
  zip: text(20).default(''),
});

export const company = z
  .object({
    _id: id,
    name: z.string(),
    domain: z.string(),
    industry: z.enum(INDUSTRIES),
    size: z.enum(COMPANY_SIZES),
    timeZone: z.string(),
    locations: z.array(companyLocation),
    branding,
    settings: companySettings,
    indeedIntegration: indeedIntegration.optional().describe('The same as in `settings`'),
    subscription: z.object({
      name: z.enum(PLAN_NAMES),
      maxApplicants: z.int().describe('-1 is unlimited'),
      maxJobs: z.int().describe('-1 is unlimited'),
      status: z.enum(['trial', 'active']).describe('A finished trial becomes active, and locks nothing'),
      startDate: instant,
      endDate: instant.describe('The end of the trial'),
      billingCycle: z.enum(['monthly']),
      autoRenew: z.boolean(),
      price: z.number(),
    }),
    active: z.boolean(),
    primaryContact: z.object({ email: z.string(), name: z.string(), title: z.string() }),
    createdAt: instant,
    version: z.int(),
  })
  .meta({ id: 'Company' });
export type Company = z.output<typeof company>;

const companyFields = z.object({
  name: requiredText(200),
  domain: requiredText(253),
  industry: vocabulary(INDUSTRIES),
  size: vocabulary(
    COMPANY_SIZES,
    Object.fromEntries(COMPANY_SIZES.map((size) => [`${size} employees`, size])),
  ),
  timeZone,
  locations: z.array(companyLocation).max(100),
  branding: z.object({
    color: text(7)
      .toLowerCase()
      .regex(/^#[0-9a-f]{6}$/, 'Expected a colour as #rrggbb')
      .nullable()
      .optional(),
  }),
  settings: settingsChanges,
  subscription: z.object({ name: vocabulary(PLAN_NAMES).optional().describe(`${DEFAULT_PLAN} at first`) }),
  primaryContact: z
    .object({ email: blankable(emailAddress()), name: blankable(text(200)), title: text(100).optional() })
    .describe('The creator at first'),
});

export const companyChanges = companyFields.partial();

export const newCompany = companyChanges.extend(
  companyFields.pick({ name: true, domain: true, industry: true, size: true }).shape,
);

const allowance = z.object({ used: z.int(), limit: z.int().describe('-1 is unlimited') });

export const usage = z.object({ activeJobs: allowance, applicants: allowance });
export type Usage = z.output<typeof usage>;
