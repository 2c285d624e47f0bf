import { z } from 'zod';
import { blankable, calendarDate, id, pathId, text, timeZone } from '../core/fields';
import { APPLICANT_STATUSES, NO_DEPARTMENT, TREND_INTERVALS, UNSTATED_REASONS } from '../plain';

export const reportFilters = z.object({
  from: blankable(calendarDate).describe('The first day. At first, the start of the fifth month before `to`'),
  to: blankable(calendarDate).describe('The last day. At first, today'),
  timeZone: blankable(timeZone).describe('In which days are cut. At first, the caller’s'),
  jobId: blankable(pathId),
  department: blankable(text(100)).describe(`"${NO_DEPARTMENT}" for the jobs that have none`),
  source: blankable(text(100)),
  recruiterId: blankable(pathId).describe('The jobs whose hiring team this member is on'),
});
export type ReportFilters = z.output<typeof reportFilters>;

const days = z.object({ from: calendarDate, to: calendarDate });

const period = days.extend({
  timeZone: z.string(),
  before: days.describe('As many days, ending on the day before `from`'),
});
export type ReportPeriod = z.output<typeof period>;

const counted = z
  .object({
    count: z.int(),
    list: z
      .object({
        figure: z.string(),
        from: calendarDate.optional(),
        to: calendarDate.optional(),
        department: z.string().optional(),
        source: z.string().optional(),
      })
      .describe('Laid over the report’s filters, it is the query for `/analytics/applicants`'),
  })
  .meta({ id: 'Counted' });
export type Counted = z.output<typeof counted>;

const percent = z.number().nullable().describe('In percent. Null without a denominator');
const score = z.number().nullable().describe('Null if nobody was scored');
const span = z.number().nullable();

const duration = counted
  .extend({ median: span, lowerQuartile: span, upperQuartile: span })
  .describe('In days, each time rounded to the hour below two days and to the day above. Null without any')
  .meta({ id: 'Duration' });
export type Duration = z.output<typeof duration>;

const headline = z
  .object({
    applications: counted.describe('Received in the period'),
    scored: counted,
    averageScore: score,
    hires: counted.describe('Made in the period, and still standing'),
    hireRate: percent.describe('`hires` in percent of `applications`. Null without applications'),
    timeToHire: duration,
    timeToFill: duration,
    offers: z
      .object({
        made: counted,
        accepted: counted,
        declined: counted,
        pending: counted,
        rescinded: counted,
        acceptanceRate: percent.describe('In percent of those accepted or declined. Null without any'),
      })
      .describe('Made in the period'),
  })
  .meta({ id: 'Headline' });
export type Headline = z.output<typeof headline>;

export const summary = z.object({ period, current: headline, previous: headline });

const step = z.object({
  status: z.enum(APPLICANT_STATUSES),
  stage: z
    .object({ id: z.string(), name: z.string() })
    .optional()
    .describe('With `jobId`, each stage is a step'),
  reached: counted.describe('Got this far or further. The first step holds all applications'),
  open: counted.describe('Are here now'),
  rejected: counted.describe('From here'),
  withdrawn: counted.describe('From here'),
  passRate: percent.describe('The next step’s `reached` in percent of this one’s. Null at the last step'),
  stay: duration.describe('Of those who were here and have moved on'),
});
export type FunnelStep = z.output<typeof step>;

const intake = z.object({ applications: counted, hires: counted });

const sourceRow = intake.extend({
  source: z.string(),
  scored: counted,
  averageScore: score,
  interviewed: counted.describe('Got as far as an interview'),
  interviewRate: percent,
  cost: z.number().nullable().describe('US dollars paid in the period. Null while the jobs service is down'),
  costPerHire: z.number().nullable().describe('Null without a hire, or if `cost` is'),
});
export type SourceRow = z.output<typeof sourceRow>;

export const report = summary.extend({
  trend: z.object({
    interval: z.enum(TREND_INTERVALS),
    points: z.array(intake.extend(days.shape)).describe('Oldest first. Weeks start on Monday'),
  }),
  sources: z.array(sourceRow).describe('The 100 largest, largest first'),
  departments: z.array(intake.extend({ department: z.string() })).describe('Largest first'),
  funnel: z.array(step).describe('Of the applications received in the period, like all below'),
  rejections: z
    .array(
      counted.extend({
        reason: z.object({ id: z.string(), name: z.string() }).optional(),
        unstated: z.enum(UNSTATED_REASONS).optional().describe('In place of `reason`'),
      }),
    )
    .describe('Largest first'),
  agreement: z.object({
    bands: z.array(
      z.object({ from: z.int(), to: z.int(), advanced: counted, rejected: counted, advanceRate: percent }),
    ),
    decided: counted,
    agreed: counted.describe('Advanced with a score of 60 or more, or rejected with less'),
    rate: percent,
  }),
  interviewers: z
    .array(z.object({ userId: id, name: z.string(), interviews: counted, minutes: z.int() }))
    .describe('Interviews that start in the period and are not cancelled. Busiest first'),
});
export type AnalyticsReport = z.output<typeof report>;
