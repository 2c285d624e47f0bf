import { z } from 'zod';
import { applicantRow } from '../applicants/schemas';
import { hiringTeam } from '../core/access';
import { data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, id, instant, requiredText } from '../core/fields';
import { TREND_INTERVALS } from '../plain';
import { report, reportFilters, summary } from './schemas';

export const getSummary = endpoint({
  id: 'applicants.getSummary',
  method: 'GET',
  path: '/analytics/summary',
  summary: 'The main hiring figures of a period, and of the period before',
  access: hiringTeam,
  query: reportFilters,
  output: data(summary),
});

export const getReport = endpoint({
  id: 'applicants.getReport',
  method: 'GET',
  path: '/analytics',
  summary: 'All hiring figures of a period',
  access: hiringTeam,
  query: reportFilters.extend({
    interval: blankable(z.enum(TREND_INTERVALS)).describe('Of the trend. At first it suits the period'),
  }),
  output: data(report),
});

export const listBehind = endpoint({
  id: 'applicants.listBehind',
  method: 'GET',
  path: '/analytics/applicants',
  summary: 'The applicants behind a figure, the latest first. `page.total` is the figure’s count',
  access: hiringTeam,
  query: pageQuery.extend({
    ...reportFilters.shape,
    figure: requiredText(300).describe('From a figure’s `list`'),
  }),
  output: paged(
    z.object({
      _id: z.string().describe('Of the row. An applicant has one for each interview'),
      at: instant.describe('Of the application, hire, offer or interview that was counted'),
      applicant: applicantRow,
    }),
  ).extend({ erased: z.int().describe('How many of the total were erased, and so have no row') }),
});

export const getChoices = endpoint({
  id: 'applicants.getReportChoices',
  method: 'GET',
  path: '/analytics/choices',
  summary: 'What a report can be filtered by',
  access: hiringTeam,
  output: data(
    z.object({
      jobs: z.array(z.object({ _id: id, title: z.string(), department: z.string() })),
      departments: z.array(z.string()),
      sources: z.array(z.string()).describe('Up to 200'),
      recruiters: z.array(z.object({ userId: id, name: z.string() })),
    }),
  ),
});
