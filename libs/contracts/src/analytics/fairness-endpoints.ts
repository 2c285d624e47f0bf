import { z } from 'zod';
import { aiEvaluation, evaluationBasis } from '../applicants/evaluation';
import { file, statusMove } from '../applicants/schemas';
import { admins, anyone, hiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { applicantParams, blankable, id, instant, jobParams, numeric, signature } from '../core/fields';
import { ETHNICITIES, FAIRNESS_MEASURES, SEXES } from '../plain';

const fairnessSettings = z.object({
  asksSelfIdentification: z.boolean().describe('The application form ends with the optional questions'),
});

export const getFairnessSettings = endpoint({
  id: 'applicants.getFairnessSettings',
  method: 'GET',
  path: '/analytics/fairness/settings',
  summary: 'Whether applicants are asked for their sex and their race or ethnicity',
  access: admins,
  output: data(fairnessSettings),
});

export const saveFairnessSettings = endpoint({
  id: 'applicants.saveFairnessSettings',
  method: 'PUT',
  path: '/analytics/fairness/settings',
  summary: 'Begin or cease to ask. Earlier answers stay. The audit log records it',
  access: admins,
  body: fairnessSettings,
  output: data(fairnessSettings),
});

export const getSelfIdentification = endpoint({
  id: 'applicants.getSelfIdentification',
  method: 'GET',
  path: '/jobs/:id/self-identification',
  summary: 'Whether an open job’s application form is to ask for self-identification',
  access: anyone,
  params: jobParams,
  output: data(fairnessSettings),
});

const year = numeric(z.int().min(1970).max(2999)).describe('In which the applications came, by UTC');

const estimate = z.object({ value: z.number(), low: z.number(), high: z.number() });
export type Estimate = z.output<typeof estimate>;

const groupFigures = z.object({
  applicants: z.int(),
  selected: z.int().describe('Who reached the stage, or scored above the median'),
  rate: estimate.describe('From 0 to 1, with its 95% interval'),
  impactRatio: estimate.nullable().describe('Null under 2%, and where there is nothing to compare with'),
  isHighest: z.boolean().describe('The others are compared with this group'),
  isUnderTwoPercent: z.boolean(),
  isBelowFourFifths: z.boolean(),
});
export type GroupFigures = z.output<typeof groupFigures>;

const breakdown = z
  .object({
    groups: z.array(
      z.object({
        sex: z.enum(SEXES).optional(),
        ethnicity: z.enum(ETHNICITIES).optional(),
        figures: groupFigures.nullable().describe('Null if it is too small, or would give away one that is'),
      }),
    ),
    unknown: z
      .int()
      .nullable()
      .describe('Declined, skipped or never asked. Null if it would give away a group'),
    notShown: z.int().describe('The unknown and the hidden groups together'),
  })
  .meta({ id: 'FairnessBreakdown' });
export type Breakdown = z.output<typeof breakdown>;

const fairnessReport = z.object({
  year: z.int(),
  years: z.array(z.int()).describe('Those with applications, the latest first'),
  applicants: z.int().describe('Counted so far'),
  neverAsked: z.int().describe('Of those'),
  waiting: z.int().describe('Applicants with a change that waits for its batch'),
  medianScore: z.number().nullable(),
  measures: z.array(
    z.object({
      measure: z.enum(FAIRNESS_MEASURES),
      breakdowns: z
        .object({ sex: breakdown, ethnicity: breakdown, intersection: breakdown })
        .nullable()
        .describe('Null while it would tell of too few people'),
    }),
  ),
});
export type FairnessReport = z.output<typeof fairnessReport>;

export const getFairnessReport = endpoint({
  id: 'applicants.getFairnessReport',
  method: 'GET',
  path: '/analytics/fairness',
  summary: 'Scoring rates, selection rates and impact ratios of one year’s applications',
  access: admins,
  query: z.object({ year: blankable(year).describe('At first the latest with applications') }),
  output: data(fairnessReport),
});

const auditorExport = z
  .object({
    _id: id,
    year: z.int(),
    state: z.enum(['running', 'done', 'failed']),
    rows: z.int().optional(),
    file: file.optional().describe('As CSV'),
    createdAt: instant,
  })
  .meta({ id: 'AuditorExport' });
export type AuditorExport = z.output<typeof auditorExport>;

export const startAuditorExport = endpoint({
  id: 'applicants.startAuditorExport',
  method: 'POST',
  path: '/analytics/fairness/exports',
  summary:
    'Begin a file for an auditor, with a pseudonymous row for each application. The audit log records it',
  access: admins,
  body: z.object({ year }),
  status: 201,
  output: data(auditorExport),
});

export const listAuditorExports = endpoint({
  id: 'applicants.listAuditorExports',
  method: 'GET',
  path: '/analytics/fairness/exports',
  summary: 'One’s own exports of the last day, newest first, up to 5',
  access: admins,
  output: data(z.array(auditorExport)),
});

const decisionRecord = z.object({
  applicantId: id,
  name: z.string(),
  job: z.object({ jobId: id, title: z.string() }),
  appliedAt: instant,
  privacyNoticeVersion: z.string().nullable(),
  humanReview: z.boolean().describe('They asked that a person, not the score, decide'),
  resume: z.object({ fileName: z.string(), sha256: z.string() }).optional().describe('The present one'),
  corrected: z.array(z.string()).describe('The fields of its reading that a recruiter has corrected'),
  knockOuts: z.array(z.object({ question: z.string(), answer: z.string() })),
  evaluations: z
    .array(
      z.object({
        basis: evaluationBasis,
        ...aiEvaluation.pick({ overallScore: true, requirements: true, missedGates: true }).shape,
      }),
    )
    .describe('Newest first, up to 100'),
  hasEarlierEvaluations: z.boolean().describe('There are more than those'),
  moves: z.array(
    statusMove.extend({
      confirms: z.boolean().describe('A person confirmed an automatic rejection'),
      addedBy: signature.optional(),
    }),
  ),
  awaitingConfirmation: z.boolean(),
  madeAt: instant,
});
export type DecisionRecord = z.output<typeof decisionRecord>;

export const getDecisionRecord = endpoint({
  id: 'applicants.getDecisionRecord',
  method: 'GET',
  path: '/applicants/:id/decision-record',
  summary: 'What was scored, by which method and version, and who decided',
  access: hiringTeam,
  params: applicantParams,
  output: data(decisionRecord),
});
