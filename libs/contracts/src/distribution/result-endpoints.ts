import { z } from 'zod';
import { admins, hiringTeam, recruiters } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, calendarDate, numeric, pathId, text, timeZone } from '../core/fields';
import { boardId, boardResults, dollars, expense } from './schemas';

const amount = z.number().max(1e9);

const totals = z.object({
  totalViews: z.int(),
  totalClicks: z.int(),
  totalApplications: z.int(),
  totalHires: z.int(),
  totalSpend: dollars,
  conversionRate: z.int().describe('Applications per 100 clicks, and 0 without clicks'),
});

export const analytics = endpoint({
  id: 'jobs.getBoardResults',
  method: 'GET',
  path: '/job-distribution/analytics',
  summary: 'Views, clicks, applications, hires and cost by board, for one job or for all',
  access: hiringTeam,
  query: z.object({
    jobId: blankable(pathId),
    from: blankable(calendarDate).describe('The first day. Without it, from the beginning'),
    to: blankable(calendarDate).describe('The last day. With `from` alone, today'),
    timeZone: blankable(timeZone).describe('In which days are cut. At first, the company’s'),
  }),
  output: data(
    totals.extend({
      byBoard: z.array(boardResults).describe('Those with a posting or a result'),
      previous: totals
        .extend({ from: calendarDate, to: calendarDate })
        .optional()
        .describe('With `from`: as many days, ending on the day before it'),
    }),
  ),
});

const overviewAnswer = data(
  z.object({
    totalSpend: dollars,
    monthSpend: dollars.describe('In this calendar month, in the company’s time zone'),
    monthlyBudget: dollars.describe('0 while none is set'),
    jobsPosted: z.int().describe('Jobs that are out on a board other than Google'),
    applicationsReceived: z.int().describe('From boards'),
  }),
);

export const overview = endpoint({
  id: 'jobs.getDistributionOverview',
  method: 'GET',
  path: '/job-distribution/analytics/overview',
  summary: 'What was spent on boards, against the budget',
  access: hiringTeam,
  output: overviewAnswer,
});

export const stats = endpoint({
  id: 'jobs.getDistributionStats',
  method: 'GET',
  path: '/job-distribution/stats',
  summary: 'A summary of distribution',
  access: hiringTeam,
  output: data(
    z.object({
      totalJobBoards: z.int().describe('Those that are available'),
      totalPostings: z.int().describe('Those that are out now'),
      averageReach: z.int().describe('Views for each of those postings'),
      responseTime: z.number().describe('Median hours from such a posting to its first application'),
      totalSavings: dollars.describe('What is left of this month’s budget'),
      setupComplete: z.boolean().describe('A board has fetched its feed, or a provider is connected'),
    }),
  ),
});

export const setBudget = endpoint({
  id: 'jobs.setBudget',
  method: 'PUT',
  path: '/job-distribution/budget',
  summary: 'Set the monthly budget, which spending is shown against. It stops nothing',
  access: admins,
  body: z.object({ monthlyBudget: numeric(amount.min(0)) }),
  output: overviewAnswer,
});

export const listExpenses = endpoint({
  id: 'jobs.listExpenses',
  method: 'GET',
  path: '/job-distribution/expenses',
  summary: 'What was paid to boards, the latest first',
  access: recruiters,
  query: pageQuery.extend({ jobId: blankable(pathId) }),
  output: paged(expense),
});

export const addExpense = endpoint({
  id: 'jobs.addExpense',
  method: 'POST',
  path: '/job-distribution/expenses',
  summary: 'Record a payment to a board',
  access: recruiters,
  body: z.object({
    board: boardId,
    jobId: blankable(pathId),
    amount: numeric(amount.min(0.01)),
    date: blankable(calendarDate).describe('Today at first'),
    note: text(200).default(''),
  }),
  status: 201,
  output: data(expense),
});

export const removeExpense = endpoint({
  id: 'jobs.removeExpense',
  method: 'DELETE',
  path: '/job-distribution/expenses/:expenseId',
  summary: 'Remove a payment that a member recorded',
  access: recruiters,
  params: z.object({ expenseId: pathId }),
  output: acknowledgement,
});
