import { z } from 'zod';
import { branding } from '../core/branding';
import { changesTo } from '../core/changes';
import {
  blankable,
  calendarDate,
  id,
  instant,
  numeric,
  requiredProse,
  requiredText,
  text,
  textList,
  vocabulary,
} from '../core/fields';
import { jobTargetIntegration } from '../distribution/jobtarget';
import { distribution, posting } from '../distribution/schemas';
import {
  DEFAULT_COUNTRY,
  EDUCATION_LEVELS,
  EXPERIENCE_LEVELS,
  JOB_STATUSES,
  JOB_TYPES,
  LANGUAGES,
  LIMITS,
  SALARY_TYPES,
  WORK_TYPES,
} from '../plain';
import { aiCriteria, EDUCATION_SPELLINGS, thresholds } from './criteria';
import { newPipeline, stage, stageId } from './pipeline';
import { newQuestion, publicQuestion, screeningQuestion } from './questions';

const REQUIRED_MESSAGE = 'Please fill in all required fields.';

const location = z.object({
  type: vocabulary(WORK_TYPES).default('onsite'),
  address: text(200).default(''),
  city: text(100).default(''),
  state: text(100).default(''),
  country: text(100).default(DEFAULT_COUNTRY),
  zipCode: text(20).default(''),
});

const amount = blankable(numeric(z.number().min(0).max(1e12)));

const salary = z
  .object({
    min: amount,
    max: amount,
    currency: text(3)
      .toUpperCase()
      .regex(/^[A-Z]{3}$/, 'Expected a currency code such as USD')
      .default('USD'),
    type: vocabulary(SALARY_TYPES, { yearly: 'annual' }).default('annual'),
    showSalary: z.boolean().default(true),
  })
  .refine(({ min = 0, max = Infinity }) => min <= max, {
    path: ['max'],
    message: 'The maximum cannot be below the minimum',
  });

/** A list, or text with an entry on each line. */
const lines = z.preprocess(
  (value: string | string[]) => (typeof value === 'string' ? value.split(/\r?\n/) : value),
  textList(2000),
);

const contactInfo = z.object({ name: text(200), email: text(254), phone: text(40) }).partial();

const jobFields = z.object({
  title: requiredText(200, REQUIRED_MESSAGE),
  // Far above what is kept, because most of what Word puts on the clipboard is styling.
  description: requiredProse(LIMITS.pastedCharacters, REQUIRED_MESSAGE).describe(
    `Plain text or HTML. Paragraphs, headings, lists, bold, italics and links are kept, up to ${LIMITS.descriptionCharacters} characters`,
  ),
  language: vocabulary(LANGUAGES).describe('Of the candidates’ pages and mail. English at first'),
  department: text(100),
  type: vocabulary(JOB_TYPES),
  status: vocabulary(JOB_STATUSES),
  location: blankable(location),
  salary: blankable(salary),
  requirements: lines,
  responsibilities: lines,
  benefits: lines,
  skills: textList(100),
  experience: blankable(vocabulary(EXPERIENCE_LEVELS)),
  education: blankable(vocabulary(EDUCATION_LEVELS, EDUCATION_SPELLINGS)),
  aiCriteria: blankable(aiCriteria),
  thresholds: blankable(thresholds),
  screeningQuestions: z.array(newQuestion).max(LIMITS.questions),
  contactInfo: blankable(contactInfo),
  distribution: blankable(distribution).describe('The boards that it goes to while it is active'),
  openings: numeric(z.int().min(1).max(10_000)),
  closingDate: blankable(calendarDate).describe('The last day for applications, in the company’s time zone'),
  hiringTeam: z.array(id).max(200).describe('The author at first'),
  pipeline: newPipeline,
});

export const newJob = jobFields.partial().extend(jobFields.pick({ title: true, description: true }).shape);

export const jobChanges = changesTo(
  newJob.extend({
    version: z
      .int()
      .optional()
      .describe('The version that was edited. If the job has changed since, nothing is saved'),
    stageMoves: z
      .record(stageId, stageId)
      .optional()
      .describe('For each stage that `pipeline` removes, the stage that its applicants go to'),
  }),
);
export type JobChanges = z.output<typeof jobChanges>;
export type NewJob = z.output<typeof newJob>;

export const publicJob = z
  .object({
    _id: id,
    title: z.string(),
    description: z.string().describe('Plain text as it was sent, or sanitised HTML'),
    descriptionHtml: z.string().describe('Always HTML, and safe to put in a page'),
    descriptionText: z.string().describe('Always plain text'),
    language: z.enum(LANGUAGES),
    department: z.string(),
    type: z.enum(JOB_TYPES),
    status: z.enum(JOB_STATUSES),
    location: location.optional(),
    salary: salary.optional(),
    requirements: z.array(z.string()),
    responsibilities: z.array(z.string()),
    benefits: z.array(z.string()),
    skills: z.array(z.string()),
    experience: z.enum(EXPERIENCE_LEVELS).optional().describe('Absent until someone chooses it'),
    education: z.enum(EDUCATION_LEVELS).optional().describe('Absent until someone chooses it'),
    screeningQuestions: z.array(publicQuestion),
    questionsVersion: z.int().describe('Sent back with an application, to name the wording that was shown'),
    openings: z.int(),
    closingDate: calendarDate.optional(),
    closesAt: instant.optional().describe('The end of `closingDate`'),
    company: id,
    companyWebsite: z.string().optional(),
    companyName: z.string(),
    branding,
    applyUrl: z.string(),
    jobUrl: z.string().describe('Its page on the careers site'),
    careersUrl: z.string().describe('The company’s board'),
    listedOnGoogle: z.boolean().describe('Its page carries the data that Google for Jobs reads'),
    createdAt: instant,
    publishedAt: instant.optional().describe('When it was first active'),
    updatedAt: instant,
  })
  .meta({ id: 'PublicJob' });
export type PublicJob = z.output<typeof publicJob>;

export const jobFigures = z.object({
  views: z.int(),
  clicks: z.int(),
  applications: z.int(),
  conversionRate: z.int().describe('Applications per 100 clicks, and 0 without clicks'),
});
export type JobFigures = z.output<typeof jobFigures>;

export const job = publicJob
  .extend({
    screeningQuestions: z.array(screeningQuestion),
    aiCriteria: aiCriteria.optional(),
    criteriaVersion: z.int().describe('Rises when anything changes that scores, or their effect, depend on'),
    thresholds: thresholds.optional(),
    contactInfo: contactInfo.optional(),
    distribution: distribution.extend({ jobBoards: z.array(z.string()) }).optional(),
    postings: z.array(posting).optional().describe('In lists, and when one job is read or saved'),
    jobTargetIntegration: jobTargetIntegration.optional().describe('Wherever `postings` is'),
    distributionError: z
      .string()
      .optional()
      .describe('When it is saved: why a chosen board does not have it'),
    createdBy: id,
    updatedBy: id.nullable().describe('Null when its closing date closed it'),
    hiringTeam: z.array(id).describe('The hiring managers among them reach this job and its applicants'),
    pipeline: z.array(stage),
    analytics: jobFigures.optional().describe('In lists, and when one job is read'),
    closedAt: instant.optional(),
    reopenedAt: instant.optional(),
    version: z.int(),
  })
  .meta({ id: 'Job' });
export type Job = z.output<typeof job>;

/** For a job that an import makes: a description is required, and any other words would be scored against. */
export const titleAsDescription = (title: string): string => title.replaceAll('<', '‹');
