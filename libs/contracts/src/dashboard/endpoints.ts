import { z } from 'zod';
import { assignedMembers, hiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, id, instant, timeZone } from '../core/fields';
import { dollars } from '../distribution/schemas';
import { interview } from '../interviews/schemas';
import { LONG_WAIT_DAYS, RECENT_DAYS } from '../plain';

// One route for each service, so that an outage spoils only its part of the dashboard.

const capped = z
  .object({ total: z.int(), totalIsExact: z.boolean().describe('False where counting stopped at 1,000') })
  .meta({ id: 'CappedCount' });
const tally = z.object({ total: z.int(), shortlisted: z.int() });
const inZone = z.object({
  timeZone: blankable(timeZone).describe('In which days are cut. At first, the company’s'),
});

export const getApplicants = endpoint({
  id: 'applicants.getDashboard',
  method: 'GET',
  path: '/dashboard/applicants',
  summary: 'How many applicants there are, and how many need a person',
  access: hiringTeam,
  output: data(
    z.object({
      total: z.int().describe('Without test applicants, like `byJob`'),
      tests: z.int(),
      byJob: z.array(tally.extend({ jobId: id })),
      toReview: capped.describe('As `/applicants?toReview=true`'),
      awaitingConfirmation: capped.describe('As `/applicants?awaitingConfirmation=true`'),
      waiting: capped.describe(`As \`/applicants?waitingDays=${LONG_WAIT_DAYS}\``),
      unreadable: capped.describe('As `/applicants?unreadable=true`'),
      failedRuns: capped.describe('As `/workflow-runs?state=failed`'),
    }),
  ),
});

export const getJobs = endpoint({
  id: 'jobs.getDashboard',
  method: 'GET',
  path: '/dashboard/jobs',
  summary: 'The active jobs in outline, and how their distribution stands',
  access: hiringTeam,
  query: inZone,
  output: data(
    z.object({
      active: z
        .array(
          z.object({
            _id: id,
            title: z.string(),
            department: z.string(),
            boards: z.array(z.string()).describe('The names of those that it is out on'),
          }),
        )
        .describe('Newest first'),
      newest: z
        .object({ _id: id, title: z.string(), applyUrl: z.string() })
        .nullable()
        .describe('The newest active job, or else the newest of any status'),
      published: z
        .object({ current: z.int(), previous: z.int() })
        .describe(`Jobs first published in the last ${RECENT_DAYS} days, and in as many before`),
      isShared: z
        .boolean()
        .describe('A job’s page has had a visit, or a job is out on a board other than Google'),
      failedJobs: z.int().describe('Jobs with a posting that failed'),
      distribution: z
        .object({
          boards: z.int().describe('Those that a job is out on'),
          postings: z.int().describe('Those that are out now'),
          views: z.int(),
          clicks: z.int(),
          applications: z.int(),
          conversionRate: z.int().nullable().describe('Applications per 100 clicks. Null without clicks'),
          monthSpend: dollars,
          monthlyBudget: dollars.describe('0 while none is set'),
        })
        .describe('Views, clicks and applications are from boards, for all time'),
    }),
  ),
});

export const getInterviews = endpoint({
  id: 'interviews.getDashboard',
  method: 'GET',
  path: '/dashboard/interviews',
  summary: 'The next interviews, and what the caller has to attend and to score',
  access: assignedMembers,
  query: inZone,
  output: data(
    z.object({
      next: z.array(interview).describe('The first five of `/interviews/upcoming`'),
      upcoming: z.int(),
      withinWeek: z.int().describe('Of those, the ones that start today or in the six days after'),
      today: z.int().describe('The caller’s own, without the cancelled'),
      concerns: z.int().describe('As `/interviews/concerns`. 0 for an interviewer'),
      scorecardsOwed: z
        .array(
          z.object({ applicantId: id, applicantName: z.string(), jobTitle: z.string(), startTime: instant }),
        )
        .nullable()
        .describe('The caller’s own, oldest first. Null while the applicants service is down'),
    }),
  ),
});
