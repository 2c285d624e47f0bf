import { z } from 'zod';
import { providerFailure } from './schemas';

const switches = z.object({
  enabled: z.boolean().describe('Switching it off stops every JobTarget posting'),
  easyApplyEnabled: z.boolean().describe('Candidates may apply on a board’s own site, if the job allows it'),
  autoSync: z.boolean().describe('Edits of a job are sent at once, rather than when it is published again'),
  jobPostingsEnabled: z.boolean().describe('Without it no job is added and nothing is bought. Postings stay'),
});

const demo = z.boolean().describe('The company is registered as a demo. Fixed once it is set up');

export const premiumDistribution = switches
  .extend({
    setupComplete: z.boolean().describe('JobTarget knows the company. It cannot be set'),
    metadata: z.object({ demo, active: z.boolean().describe('Enabled and set up. It cannot be set') }),
  })
  .meta({ id: 'PremiumDistribution' });
export type PremiumDistribution = z.output<typeof premiumDistribution>;

export const premiumChanges = switches.extend({ metadata: z.object({ demo }).partial() }).partial();
export type PremiumChanges = z.output<typeof premiumChanges>;

export const jobTargetStatus = z
  .object({
    status: z
      .enum(['not-configured', 'disabled', 'needs-address', 'pending', 'failed', 'ready'])
      .describe('`ready` once JobTarget knows both the company and the caller'),
    jobTargetCompanyId: z.string().optional(),
    failure: providerFailure.optional(),
    settings: premiumDistribution,
  })
  .meta({ id: 'JobTargetStatus' });
export type JobTargetStatus = z.output<typeof jobTargetStatus>;

export const marketplaceVisit = z.object({
  sso: z.object({ marketplace: z.string().describe('Signs the caller in. Use it at once') }),
  completionMessage: z.string().describe('The `type` of the message that it posts when a purchase ends'),
});
export type MarketplaceVisit = z.output<typeof marketplaceVisit>;

export const jobTargetIntegration = z.object({
  enabled: z.boolean().describe('The job is at JobTarget, or on its way there'),
  easyApply: z.object({
    enabled: z.boolean().describe('As the job asks. The company’s switch can overrule it'),
    questionnaireWebhook: z.string().optional(),
    applicationDeliveryWebhook: z.string().optional(),
  }),
  postings: z.array(z.object({ siteName: z.string(), status: z.string() })),
});
