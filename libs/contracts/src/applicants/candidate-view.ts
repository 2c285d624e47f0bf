import { z } from 'zod';
import { instant } from '../core/fields';
import { employer } from '../jobs/careers';
import { requestStanding } from '../privacy/schemas';

/** All that a candidate is shown of their application: no score, and no stage. */
export const candidateView = employer
  .extend({
    firstName: z.string(),
    jobTitle: z.string(),
    submittedAt: instant,
    fileName: z.string(),
    state: z
      .enum(['received', 'not-selected', 'withdrawn'])
      .describe('`not-selected` only once a person has decided so'),
    isOpen: z.boolean().describe('It can still be withdrawn'),
    humanReview: z.boolean(),
    keepForOtherJobs: z.boolean(),
    canWithdrawSelfIdentification: z
      .boolean()
      .describe('The form asked for it, whether or not they answered, and they have not withdrawn it'),
    interview: z
      .object({
        schedulingLink: z.string(),
        startTime: instant.nullable().describe('Null while they have only been offered times'),
      })
      .optional()
      .describe('The next one, or an open offer of times. Only `GET` gives it, and only if it can be read'),
    erasesAt: instant.nullable().describe('From when the company’s policy erases the candidate, if it does'),
    requests: z.array(requestStanding).describe('Those for a copy or for erasure that have no answer yet'),
  })
  .meta({ id: 'CandidateView' });
export type CandidateView = z.output<typeof candidateView>;
