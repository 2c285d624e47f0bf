import { z } from 'zod';
import { assignedMembers, hiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import {
  applicantParams,
  id,
  instant,
  jobParams,
  pathId,
  prose,
  requiredText,
  signature,
} from '../core/fields';
import { stageId } from '../jobs/pipeline';
import { LIMITS, RECOMMENDATIONS } from '../plain';

const item = z.object({ id: z.string(), text: z.string() });
const newItems = z
  .array(z.object({ id: stageId.optional().describe('Left out for a new one'), text: requiredText(300) }))
  .max(30);

const scorecardForm = z
  .object({ stageId: z.string(), attributes: z.array(item), questions: z.array(item) })
  .meta({ id: 'ScorecardForm' });
export type ScorecardForm = z.output<typeof scorecardForm>;

const rating = z.int().min(1).max(5);
const recommendation = z.enum(RECOMMENDATIONS).nullable();

const scorecard = z
  .object({
    _id: id,
    stage: z.object({ id: z.string(), name: z.string() }),
    by: signature,
    ratings: z.array(item.extend({ rating })).describe('In the words that they were asked in'),
    answers: z.array(item.extend({ answer: z.string() })),
    recommendation,
    comment: z.string(),
    savedAt: instant,
    submittedAt: instant.nullable().describe('Null for a draft, which only its author sees'),
  })
  .meta({ id: 'Scorecard' });
export type Scorecard = z.output<typeof scorecard>;

const scorecards = z.object({
  forms: z.array(scorecardForm),
  mine: z.array(scorecard),
  others: z.array(scorecard),
  withheld: z.int().describe('Colleagues’ scorecards that an interviewer sees once their own is submitted'),
  summary: z
    .object({
      recommendations: z.record(z.enum(RECOMMENDATIONS), z.int()),
      attributes: z.array(z.object({ text: z.string(), mean: z.number(), count: z.int() })),
    })
    .describe('Of the submitted ones that the caller sees'),
});
export type Scorecards = z.output<typeof scorecards>;

export const getScorecardForms = endpoint({
  id: 'applicants.getScorecardForms',
  method: 'GET',
  path: '/jobs/:id/scorecard-forms',
  summary: 'What is rated and asked at each of a job’s stages',
  access: hiringTeam,
  params: jobParams,
  output: data(z.array(scorecardForm)),
});

export const saveScorecardForm = endpoint({
  id: 'applicants.saveScorecardForm',
  method: 'PUT',
  path: '/jobs/:id/scorecard-forms/:stageId',
  summary: 'Set them for one stage',
  access: hiringTeam,
  params: jobParams.extend({ stageId: pathId }),
  body: z.object({ attributes: newItems.default([]), questions: newItems.default([]) }),
  output: data(scorecardForm),
});

export const listScorecards = endpoint({
  id: 'applicants.listScorecards',
  method: 'GET',
  path: '/applicants/:id/scorecards',
  summary: 'An applicant’s scorecards, with their summary',
  access: assignedMembers,
  params: applicantParams,
  output: data(scorecards),
});

export const saveScorecard = endpoint({
  id: 'applicants.saveScorecard',
  method: 'PUT',
  path: '/applicants/:id/scorecards/:stageId',
  summary: 'Save one’s own scorecard for a stage as a draft, or submit it, which is final',
  access: assignedMembers,
  params: applicantParams.extend({ stageId: pathId }),
  body: z
    .object({
      ratings: z.record(z.string().max(50), rating).default({}),
      answers: z.record(z.string().max(50), prose(5000)).default({}),
      recommendation: recommendation.default(null),
      comment: prose(LIMITS.noteCharacters).default(''),
      submit: z.boolean().default(false),
    })
    .refine(({ submit, recommendation }) => !submit || recommendation, {
      path: ['recommendation'],
      message: 'Please give a recommendation',
    }),
  output: data(scorecard),
});
