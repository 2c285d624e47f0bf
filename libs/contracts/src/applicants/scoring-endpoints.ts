import { z } from 'zod';
import { admins, assignedMembers, hiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { applicantParams, blankable, id, jobParams, pathId, text } from '../core/fields';
import { VERDICTS } from '../plain';
import { runWorkflows } from './changes';
import { corrections } from './corrections';
import { aiEvaluation, evaluationBasis } from './evaluation';
import { applicant, parseStatus, scoreFreshness } from './schemas';

export const uploadResume = endpoint({
  id: 'applicants.uploadResume',
  method: 'POST',
  path: '/applicants/upload-resume',
  summary: 'Add an applicant to a job from a resume alone. They are sent no mail',
  access: hiringTeam,
  upload: 'anyResume',
  body: z.object({
    jobId: z
      .string('Please select a job position first')
      .min(1, 'Please select a job position first')
      .max(200),
  }),
  status: 201,
  output: z.object({ processorId: id }),
});

export const resumeStatus = endpoint({
  id: 'applicants.resumeStatus',
  method: 'GET',
  path: '/applicants/resume-status/:processorId',
  summary: 'How far an uploaded resume has come. It is known for a day after it has been read',
  access: hiringTeam,
  params: z.object({ processorId: pathId }),
  output: parseStatus.extend({
    message: z.string().optional(),
    applicantId: id.optional(),
    isRepeat: z
      .boolean()
      .describe(
        'The job already had this file, or an applicant with its name and email address, who keeps it as a further submission',
      ),
    extracted: z.object({ text: z.string() }).optional(),
  }),
});

export const recalculate = endpoint({
  id: 'applicants.recalculate',
  method: 'POST',
  path: '/applicants/:id/recalculate-score',
  summary:
    'Score an applicant again, keeping corrections and overrulings. An unread file is queued to be read again',
  access: hiringTeam,
  slow: true,
  params: applicantParams,
  body: z.object({ jobId: blankable(pathId).describe('The job that they applied to') }),
  output: data(applicant),
});

export const correct = endpoint({
  id: 'applicants.correct',
  method: 'PUT',
  path: '/applicants/:id/resume',
  summary:
    'Correct what was read from a resume. A list is replaced whole, and null restores what was read. The score follows',
  access: hiringTeam,
  params: applicantParams,
  body: corrections,
  output: data(applicant),
});

export const overrule = endpoint({
  id: 'applicants.overrule',
  method: 'PUT',
  path: '/applicants/:id/requirements/:requirementId',
  summary: 'Overrule the judgement of a requirement, or restore it with null. The score follows',
  access: hiringTeam,
  params: applicantParams.extend({ requirementId: pathId }),
  body: z.object({ verdict: z.enum(VERDICTS).nullable(), reason: text(500).default('') }),
  output: data(applicant),
});

export const listEvaluations = endpoint({
  id: 'applicants.listEvaluations',
  method: 'GET',
  path: '/applicants/:id/evaluations',
  summary: 'An applicant’s latest 20 evaluations, newest first, each with what it was made from',
  access: assignedMembers,
  params: applicantParams,
  output: data(z.array(z.object({ basis: evaluationBasis, aiEvaluation }))),
});

const modelUsage = z.object({
  calls: z.int().describe('Resumes sent'),
  failures: z.int(),
  inputTokens: z.int(),
  outputTokens: z.int(),
});

export const modelStatus = endpoint({
  id: 'applicants.modelStatus',
  method: 'GET',
  path: '/scoring-model',
  summary: 'The operator’s language model, and how much the company has used it for scoring',
  access: admins,
  output: data(
    z.object({
      model: z.object({ provider: z.string(), name: z.string() }).nullable(),
      dailyCalls: z.int().describe('The cap for each company, by UTC day'),
      today: modelUsage,
      last30Days: modelUsage,
    }),
  ),
});

export const freshness = endpoint({
  id: 'applicants.freshness',
  method: 'GET',
  path: '/jobs/:id/scores',
  summary: 'How many of a job’s scores are out of date, and how far scoring again has come',
  access: hiringTeam,
  params: jobParams,
  output: data(scoreFreshness),
});

export const rescore = endpoint({
  id: 'applicants.rescore',
  method: 'POST',
  path: '/jobs/:id/rescore',
  summary: 'Begin to score a job’s applicants again. A status that a person set stays',
  access: hiringTeam,
  params: jobParams,
  query: z.object({ runWorkflows: runWorkflows.default(false) }),
  output: data(scoreFreshness),
});
