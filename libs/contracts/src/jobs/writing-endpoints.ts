import { z } from 'zod';
import { hiringTeam } from '../core/access';
import { data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, prose, requiredText, text, textList, vocabulary } from '../core/fields';
import { DRAFT_FIELDS, EDUCATION_LEVELS, LIMITS, MODEL_FAILURES } from '../plain';
import { newJob } from './schemas';

/** A job that is still being written may have no description. */
const unfinishedJob = newJob
  .pick({ requirements: true, responsibilities: true, skills: true, experience: true, education: true })
  .extend({ description: prose(LIMITS.pastedCharacters).default('') });

export const generateContent = endpoint({
  id: 'jobs.generateContent',
  method: 'POST',
  path: '/jobs/generate-ai-content',
  summary: 'Draft one field of a job, with the operator’s model or else from a template. Nothing is saved',
  access: hiringTeam,
  slow: true,
  rateLimit: { counter: 'drafts', requests: 120, perMinutes: 60 },
  body: unfinishedJob.extend({
    field: vocabulary(DRAFT_FIELDS),
    jobTitle: requiredText(200, 'Enter the job’s title first'),
    existingContent: blankable(
      z.union([prose(LIMITS.pastedCharacters), textList(2000)]).describe('What the field holds now'),
    ),
    ...newJob.pick({ department: true, language: true, type: true, location: true, benefits: true }).shape,
  }),
  output: data(
    z.object({
      content: z.string().optional().describe('A description, as plain text'),
      contentHtml: z.string().optional().describe('The same description, as sanitised HTML'),
      items: z.array(z.string()).optional().describe('Requirements or responsibilities'),
      source: z.enum(['model', 'template']),
      model: z.string().optional().describe('The name of the model that wrote it'),
      reason: z
        .enum(['not-configured', ...MODEL_FAILURES])
        .optional()
        .describe('Why a template was used'),
    }),
  ),
});

export const suggestCriteria = endpoint({
  id: 'jobs.suggestCriteria',
  method: 'POST',
  path: '/jobs/suggest-criteria',
  summary: 'Read matching criteria from a job’s text, without a model. Nothing is saved',
  access: hiringTeam,
  rateLimit: { counter: 'criteria suggestions', requests: 600, perMinutes: 60 },
  body: unfinishedJob.extend({ title: text(200).default('') }),
  output: data(
    z.object({
      requiredSkills: z.array(z.string()).describe('The job’s own `skills` come first'),
      preferredSkills: z.array(z.string()),
      minYears: z.int().optional(),
      preferredYears: z.int().optional(),
      minimumLevel: z.enum(EDUCATION_LEVELS).optional(),
      preferredFields: z.array(z.string()),
    }),
  ),
});
