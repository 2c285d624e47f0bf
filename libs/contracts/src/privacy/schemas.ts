import { z } from 'zod';
import { file } from '../applicants/schemas';
import { SERVICES } from '../core/endpoint';
import { flag, id, instant, numeric, signature } from '../core/fields';
import { employer } from '../jobs/careers';
import { ERASURE_REASONS, REQUEST_KINDS, REQUEST_STATES, RETENTION_MONTHS } from '../plain';

const months = numeric(z.int().min(RETENTION_MONTHS.least).max(RETENTION_MONTHS.most));

export const retentionChanges = z
  .object({
    applicationMonths: months,
    communicationMonths: months,
    analyticsMonths: months,
    keepsHired: flag,
    asksToRenew: flag,
  })
  .partial();

const retentionTerms = z.object({
  applicationMonths: z.int().describe('From a person’s last activity until they are erased'),
  communicationMonths: z.int().describe('From a message until it is erased'),
  analyticsMonths: z.int().describe('For how long erased people still count in the figures'),
  keepsHired: z.boolean().describe('Nobody who is hired is erased by age'),
  asksToRenew: z.boolean().describe('Those who consented to be kept are first asked to renew that'),
});
export type RetentionTerms = z.output<typeof retentionTerms>;

export const legalHold = z
  .object({ reason: z.string(), by: signature, at: instant })
  .meta({ id: 'LegalHold' });
export type LegalHold = z.output<typeof legalHold>;

export const retentionPolicy = retentionTerms
  .extend({
    confirmed: z
      .object({ by: signature, at: instant })
      .nullable()
      .describe('While null, nothing is erased by age'),
    hold: legalHold.nullable().describe('Over the whole company'),
    appliedAt: instant.nullable().describe('When the last daily round ended'),
  })
  .meta({ id: 'RetentionPolicy' });
export type RetentionPolicy = z.output<typeof retentionPolicy>;

export const retentionNotice = retentionTerms.extend({
  isApplied: z.boolean().describe('Otherwise nothing is erased by age'),
});
export type RetentionNotice = z.output<typeof retentionNotice>;

/** An application that stands for its person. */
export const namedApplicant = z.object({
  applicantId: id,
  name: z.string(),
  email: z.string(),
  jobTitle: z.string(),
  isDeleted: z.boolean(),
});
export type NamedApplicant = z.output<typeof namedApplicant>;

export const retentionPreview = z.object({
  people: z.int().describe('Who would be erased now'),
  applications: z.int().describe('Theirs'),
  toAsk: z.int().describe('Who would first be asked to renew their consent'),
  held: z.int().describe('Who are past the period, and under a legal hold'),
  isExact: z.boolean().describe('Otherwise those four stop at the 5,000 oldest candidates'),
  oldest: z.array(namedApplicant.extend({ lastActiveAt: instant })).describe('Up to 20 of the people'),
  messages: z.int().describe('Past their own period'),
  totals: z.int().describe('Anonymous entries in the figures that are past theirs'),
});
export type RetentionPreview = z.output<typeof retentionPreview>;

export const erasure = z
  .object({
    _id: id,
    reason: z.enum(ERASURE_REASONS),
    by: signature.optional(),
    peopleCount: z.int(),
    applicationCount: z.int(),
    services: z.array(z.object({ name: z.enum(SERVICES), isDone: z.boolean() })),
    startedAt: instant,
    completedAt: instant.optional(),
  })
  .meta({ id: 'Erasure' });
export type ErasureReport = z.output<typeof erasure>;

export const requestStanding = z.object({
  kind: z.enum(REQUEST_KINDS),
  state: z.enum(REQUEST_STATES),
  dueAt: instant,
});

export const privacyRequest = requestStanding
  .extend({
    _id: id,
    applicant: namedApplicant.nullable().describe('Null once they are erased'),
    isHeld: z.boolean().describe('A legal hold forbids erasing them'),
    copyUntil: instant
      .optional()
      .describe('They can download a copy until then, unless they are erased first'),
    receivedAt: instant,
    recordedBy: signature.optional().describe('Absent if the candidate confirmed it by mail'),
    isExtended: z.boolean(),
    hasFailed: z.boolean().describe('The last attempt to make the copy did'),
    reason: z.string().optional().describe('Why it was extended or declined'),
    answeredBy: signature.optional(),
    closedAt: instant.optional(),
  })
  .meta({ id: 'PrivacyRequest' });
export type PrivacyRequest = z.output<typeof privacyRequest>;

export const requestView = employer.extend({
  ...requestStanding.shape,
  reason: z.string().optional().describe('Why it was extended or declined'),
  copy: file.extend({ expiresAt: instant }).optional().describe('While it can be fetched'),
});
export type RequestView = z.output<typeof requestView>;

export const personalCopy = z.object({
  state: z.enum(['running', 'done', 'failed']),
  file: file.optional().describe('A ZIP'),
  createdAt: instant,
});

export const applicantPrivacy = z.object({
  applications: z.array(namedApplicant).describe('All of the person’s, which an erasure takes'),
  hold: legalHold.nullable(),
  companyHold: legalHold.nullable(),
  requests: z.array(privacyRequest).describe('Those that await an answer'),
  erasesAt: instant.nullable().describe('From when the policy erases them, if it does'),
  copy: personalCopy.nullable().describe('One’s own latest, for a day'),
});
export type ApplicantPrivacy = z.output<typeof applicantPrivacy>;
