// The inputs that Indeed's mutations take. Like GraphQL, they refuse any field that they do not know.
import { z } from 'zod';

const name = z.string().min(1);
const webUrl = z.url({ protocol: /^https?$/ });
const requirement = z.enum(['YES', 'OPTIONAL', 'NO']).optional();

const salary = z
  .strictObject({
    currency: z.string().regex(/^[A-Z]{3}$/),
    minimumMinor: z.int().positive(),
    maximumMinor: z.int().positive().optional(),
    period: z.enum(['HOUR', 'DAY', 'WEEK', 'MONTH', 'YEAR']),
  })
  .refine(({ minimumMinor, maximumMinor = minimumMinor }) => maximumMinor >= minimumMinor);

const contact = z.strictObject({
  contactType: z.array(name).min(1),
  contactInfo: z.strictObject({ contactEmail: z.email(), contactName: name.optional() }),
});

const indeedApply = z.strictObject({
  apiToken: name,
  postUrl: webUrl,
  jobMeta: name.optional(),
  applyQuestions: webUrl.optional(),
  resumeRequired: requirement,
  phoneRequired: requirement,
  coverLetterRequired: requirement,
  nameFormat: z.enum(['FULL_NAME', 'FIRST_LAST_NAME']).optional(),
});

const jobPosting = z.strictObject({
  body: z.strictObject({
    title: name,
    description: name.refine((html) => Buffer.byteLength(html) <= 65_000),
    descriptionFormatting: z.enum(['TEXT', 'RICH_FORMATTING']).optional(),
    location: z.strictObject({ country: z.string().regex(/^[A-Z]{2}$/), cityRegionPostal: name }),
    benefits: z.array(name),
    salary: salary.optional(),
  }),
  metadata: z.strictObject({
    jobSource: z.strictObject({ companyName: name, sourceName: name, sourceType: z.literal('Employer') }),
    jobPostingId: name,
    jobRequisitionId: name.optional(),
    datePublished: z.iso.datetime(),
    url: webUrl,
    contacts: z.array(contact).min(1),
  }),
  applyMethod: z.strictObject({ indeedApply }).optional(),
});

const disposition = z.strictObject({
  identifiedBy: z.strictObject({ indeedApplyID: name }),
  dispositionStatus: z.enum(
    'NEW REVIEW LIKED CONTACTED SCREEN INTERVIEW OFFER_MADE OFFER_DECLINED HIRED NOT_SELECTED WITHDRAWN JOB_CLOSED UNABLE_TO_MAP'.split(
      ' ',
    ),
  ),
  rawDispositionStatus: name,
  rawDispositionDetails: z.string().optional(),
  atsName: name,
  statusChangeDateTime: z.iso.datetime(),
});

/** By the path of each mutation. */
export const INDEED_INPUTS = {
  'jobsIngest.createSourcedJobPostings': z.strictObject({ jobPostings: z.array(jobPosting).min(1).max(100) }),
  'jobsIngest.expireSourcedJobsBySourcedPostingId': z.strictObject({
    jobs: z.array(z.strictObject({ sourcedPostingId: name })).min(1),
  }),
  'partnerDisposition.send': z.strictObject({ dispositions: z.array(disposition).min(1).max(25) }),
};
