import { z } from 'zod';
import { anyone } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { tokenParams } from '../core/fields';
import { candidateView } from './candidate-view';

const byLink = {
  access: anyone,
  rateLimit: { counter: 'application links', requests: 600, perMinutes: 60 },
  params: tokenParams,
  output: data(candidateView),
} as const;

export const view = endpoint({
  ...byLink,
  id: 'applicants.view',
  method: 'GET',
  path: '/applications/:token',
  summary: 'An application as its candidate sees it, by the link in their confirmation mail',
});

export const choose = endpoint({
  ...byLink,
  id: 'applicants.choose',
  method: 'PUT',
  path: '/applications/:token',
  summary:
    'Ask for human review, give or withdraw consent to be kept for other jobs, or withdraw self-identification',
  body: z.object({
    humanReview: z.literal(true).optional(),
    keepForOtherJobs: z.boolean().optional(),
    withdrawSelfIdentification: z.literal(true).optional().describe('Erases the answers for good'),
    renewConsent: z
      .literal(true)
      .optional()
      .describe('Gives that consent anew, which starts the retention period again'),
  }),
});

export const withdraw = endpoint({
  ...byLink,
  id: 'applicants.withdraw',
  method: 'POST',
  path: '/applications/:token/withdraw',
  summary: 'Withdraw an application',
});
