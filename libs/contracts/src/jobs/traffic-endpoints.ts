import { z } from 'zod';
import { anyone, hiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, calendarDate, companyParams, id, jobParams, numeric, timeZone } from '../core/fields';
import { DEFAULT_SOURCE, JOB_STATUSES } from '../plain';
import { jobFigures } from './schemas';

export const countVisit = endpoint({
  id: 'jobs.countVisit',
  method: 'POST',
  path: '/jobs/:id/visits',
  summary:
    'Count a view of a job, or a click to apply. A crawler is left out, and a visitor counts once a day',
  access: anyone,
  rateLimit: { counter: 'visits', requests: 600, perMinutes: 60 },
  params: jobParams,
  body: z.object({ kind: z.enum(['view', 'click']), source: z.string().max(2000).default(DEFAULT_SOURCE) }),
  output: z.object({}),
});

export const listTotals = endpoint({
  id: 'jobs.listTotals',
  method: 'GET',
  path: '/jobs/company/:companyId/analytics',
  summary: 'Views, clicks and applications for each of the company’s jobs',
  access: hiringTeam,
  params: companyParams,
  output: data(
    z.array(
      z.object({
        jobId: id,
        status: z.enum(JOB_STATUSES),
        totalViews: z.int(),
        totalClicks: z.int(),
        totalApplications: z.int(),
        conversionRate: jobFigures.shape.conversionRate,
      }),
    ),
  ),
});

export const getTraffic = endpoint({
  id: 'jobs.getTraffic',
  method: 'GET',
  path: '/jobs/:id/analytics',
  summary: 'One job’s views, clicks and applications in a period, by source and by day',
  access: hiringTeam,
  params: jobParams,
  query: z.object({
    days: numeric(z.int().min(1).max(366)).default(30).describe('The period’s length, without `from`'),
    from: blankable(calendarDate).describe('The first day'),
    to: blankable(calendarDate).describe('The last day. At first, today'),
    timeZone: blankable(timeZone).describe('In which days are cut. At first, the company’s'),
  }),
  output: data(
    z.object({
      timeZone: z.string().describe('In which the days are cut'),
      total: jobFigures,
      bySource: z.array(jobFigures.extend({ source: z.string() })).describe('The 50 busiest'),
      byDay: z.array(jobFigures.extend({ date: calendarDate })).describe('Every day, oldest first'),
    }),
  ),
});
