import { z } from 'zod';
import { instant } from '../core/fields';
import { SYNC_FREQUENCIES } from '../plain';

export const indeedSettings = z.object({
  autoSync: z.boolean().describe('On at first. Without it, edits wait for `POST /indeed/sync`'),
  syncFrequency: z.enum(SYNC_FREQUENCIES).describe('How soon edits are sent. Daily at first'),
  jobPostingsEnabled: z.boolean().describe('On at first. Without it, Indeed gets jobs only from the feed'),
});
export type IndeedSettings = z.output<typeof indeedSettings>;

export const indeedIntegration = indeedSettings
  .extend({
    enabled: z.boolean().describe('An Indeed account is connected'),
    configured: z.boolean().describe('The company or the operator has given an Indeed app’s credentials'),
    needsReconnect: z.boolean().describe('Indeed no longer takes the refresh token'),
    credentialsRefused: z
      .boolean()
      .optional()
      .describe('Indeed refused the app’s credentials when the token was last refreshed'),
    employerName: z.string().optional(),
    email: z.string().optional(),
    tokenExpiry: instant.optional(),
    lastSyncDate: instant.optional().describe('When Indeed last took a job, a change or an expiry'),
  })
  .meta({ id: 'IndeedIntegration' });
export type IndeedIntegration = z.output<typeof indeedIntegration>;
