import { z } from 'zod';
import { admins } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { id, instant } from '../core/fields';
import { APPLICANT_STATUSES, REPORTED_PROVIDERS } from '../plain';
import { providerFailure } from './schemas';

export const get = endpoint({
  id: 'jobs.getStatusReports',
  method: 'GET',
  path: '/job-distribution/status-reports/:provider',
  summary: 'What a provider has been told of its applicants’ statuses, and what it has not',
  access: admins,
  params: z.object({ provider: z.enum(REPORTED_PROVIDERS) }),
  output: data(
    z.object({
      sent: z.int(),
      lastSentAt: instant.optional(),
      waiting: z.int(),
      failure: providerFailure.optional().describe('Why they wait'),
      refused: z.int().describe('Applications whose status the provider would not take'),
      refusals: z
        .array(
          z.object({ applicantId: id, status: z.enum(APPLICANT_STATUSES), detail: z.string(), at: instant }),
        )
        .describe('The latest ten'),
    }),
  ),
});

export const retry = endpoint({
  ...get,
  id: 'jobs.retryStatusReports',
  method: 'POST',
  path: '/job-distribution/status-reports/:provider/retry',
  summary: 'Send what is waiting or was refused, without delay unless the provider asked for a pause',
});
