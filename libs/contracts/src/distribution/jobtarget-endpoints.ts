import { z } from 'zod';
import { admins, hiringTeam, wholeHiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, companyParams, jobParams } from '../core/fields';
import { job, newJob } from '../jobs/schemas';
import { JOB_STATUSES } from '../plain';
import { jobTargetStatus, marketplaceVisit, premiumChanges } from './jobtarget';
import { providerFailure, site } from './schemas';

const ignored = z.object({}).prefault({}).describe('Ignored: the company and the user are the session’s');

export const autoSetUp = endpoint({
  id: 'jobs.setUpJobTarget',
  method: 'POST',
  path: '/jobtarget/auto-setup',
  summary: 'Register the company and the caller with JobTarget, unless that is done',
  access: wholeHiringTeam,
  slow: true,
  body: ignored,
  output: data(jobTargetStatus),
});

export const createCompany = endpoint({ ...autoSetUp, path: '/job-target/companies/create' });

export const retrySetUp = endpoint({
  ...autoSetUp,
  path: '/job-target/companies/:companyId/retry-setup',
  params: companyParams,
});

export const setUpPremium = endpoint({
  ...autoSetUp,
  id: 'jobs.setUpPremiumDistribution',
  path: '/companies/premium-distribution/setup',
  summary: 'Switch JobTarget on, with any other switches given, and register the company and the caller',
  access: admins,
  body: premiumChanges.prefault({}),
});

export const setUpStatus = endpoint({
  id: 'jobs.getJobTargetStatus',
  method: 'GET',
  path: '/job-target/companies/:companyId/status',
  summary: 'How far the set-up with JobTarget has come. It does not call JobTarget',
  access: wholeHiringTeam,
  params: companyParams,
  output: data(jobTargetStatus),
});

export const signOn = endpoint({
  id: 'jobs.getPremiumStatus',
  method: 'GET',
  path: '/job-distribution/status',
  summary: 'Whether JobTarget is in use, with fresh sign-on addresses for an admin or a recruiter',
  access: wholeHiringTeam,
  slow: true,
  output: data(
    z.object({
      enabled: z.boolean(),
      status: jobTargetStatus.shape.status,
      accountType: z.string().nullable(),
      ssoUrls: z.object({ marketplace: z.string().optional(), jobManager: z.string().optional() }),
      failure: providerFailure.optional().describe('Why set-up failed, or why there are no addresses'),
    }),
  ),
});

export const createJob = endpoint({
  id: 'jobs.createWithDistribution',
  method: 'POST',
  path: '/jobs/create-with-distribution',
  summary:
    'Create a job and hand it to JobTarget. The job is kept whatever fails, as a draft at the plan’s limit',
  access: hiringTeam,
  slow: true,
  body: newJob.extend({
    jobTargetIntegration: blankable(z.object({ enabled: z.boolean().optional() })),
  }),
  status: 201,
  output: z.object({
    message: z.string(),
    data: job.extend({ jobTargetResponse: marketplaceVisit.optional() }),
  }),
});

export const openMarketplace = endpoint({
  id: 'jobs.openMarketplace',
  method: 'POST',
  path: '/jobtarget/jobs/:id/marketplace',
  summary: 'A fresh address at which the caller can buy postings for a job that JobTarget holds',
  access: hiringTeam,
  slow: true,
  params: jobParams,
  output: data(marketplaceVisit),
});

export const checkPostings = endpoint({
  id: 'jobs.checkJobTargetPostings',
  method: 'POST',
  path: '/jobtarget/jobs/:id/refresh',
  summary: 'Ask JobTarget what was posted, and at what cost. A draft with a posting becomes active',
  access: hiringTeam,
  slow: true,
  params: jobParams,
  output: data(
    z.object({
      outcome: z.enum(['live', 'ordered', 'none']).describe('The furthest that any current posting has come'),
      postings: z.array(site),
      jobStatus: z.enum(JOB_STATUSES).describe('Still `draft` if the plan has no room for it'),
    }),
  ),
});
