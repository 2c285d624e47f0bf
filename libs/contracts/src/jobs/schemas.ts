import { z } from 'zod';
import { branding } from '../core/branding';
import { changesTo } from '../core/changes';
import {
  blankable,
  id,
  instant,
  numeric,
  requiredProse,
  requiredText,
  text,
  textList,
  vocabulary,
} from '../core/fields';
import {
  DEFAULT_COUNTRY,
  EDUCATION_LEVELS,
  EXPERIENCE_LEVELS,
  JOB_STATUSES,
  JOB_TYPES,
  QUESTION_TYPES,
  SALARY_TYPES,
  WORK_TYPES,
} from '../plain';

const REQUIRED_MESSAGE = 'Please fill in all required fields.';
const EDUCATION_SPELLINGS = { high_school: 'high-school', bachelors: 'bachelor', masters: 'master' } as const;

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

const years = numeric(z.int().min(0).max(60));
const percentage = numeric(z.int().min(0).max(100));

const aiCriteria = z
  .object({
    customCriteria: z
      .object({
        skills: textList(100).default([]),
        experience: z
          .object({
            requiredTechnologies: textList(100).default([]),
            preferredTechnologies: textList(100).default([]),
            minYears: years.default(0),
            preferredYears: years.default(0),
          })
          .prefault({}),
        education: z
          .object({
            minimumLevel: vocabulary(['any', ...EDUCATION_LEVELS], EDUCATION_SPELLINGS).default('any'),
            preferredFields: textList(100).default([]),
          })
          .prefault({}),
        location: z
          .object({
            remotePreference: vocabulary([...WORK_TYPES, 'flexible']).default('flexible'),
            travelRequired: z.boolean().default(false),
            travelPercentage: percentage.default(0),
            preferredLocations: textList(100).default([]),
          })
          .prefault({}),
      })
      .prefault({}),
    matchingPreferences: z
      .object({
        mustMeetAllRequired: z.boolean().default(false),
        experienceYears: z.boolean().default(false).describe('Whether the minimum years are a gate'),
        skillMatchPercentage: percentage.default(60),
      })
      .prefault({}),
  })
  .meta({ id: 'AiCriteria' });
export type AiCriteria = z.output<typeof aiCriteria>;

const questionId = z.union([requiredText(100), z.int()]).transform(String);

const option = z.union([
  text(200).transform((label) => ({ label, value: label })),
  z
    .object({ label: text(200), value: z.union([text(200), z.number(), z.boolean()]).optional() })
    .transform(({ label, value }) => ({ label, value: String(value ?? label) })),
]);

const newQuestion = z
  .object({
    id: questionId.optional(),
    _id: questionId.optional(),
    question: requiredText(500),
    required: z.boolean().default(false),
    type: vocabulary(QUESTION_TYPES, {
      select: 'multiple_choice',
      boolean: 'yes_no',
      textarea: 'text',
      free_text: 'text',
    }).default('text'),
    options: z.array(option).max(50).default([]),
  })
  .refine(({ type, options }) => type !== 'multiple_choice' || options.some(({ label }) => label), {
    path: ['options'],
    message: 'A choice needs at least one option',
  });
export type NewQuestion = z.output<typeof newQuestion>;

const screeningQuestion = z.object({
  id: z.string(),
  _id: z.string().describe('The same as `id`'),
  question: z.string(),
  required: z.boolean(),
  type: z.enum(QUESTION_TYPES),
  options: z.array(z.string()),
  optionValues: z.array(z.string()).describe('Each may be sent as an answer in place of its option'),
});
export type ScreeningQuestion = z.output<typeof screeningQuestion>;

/** A list, or text with an entry on each line. */
const lines = z.preprocess(
  (value: string | string[]) => (typeof value === 'string' ? value.split(/\r?\n/) : value),
  textList(2000),
);

const contactInfo = z.object({ name: text(200), email: text(254), phone: text(40) }).partial();

const jobFields = z.object({
  title: requiredText(200, REQUIRED_MESSAGE),
  description: requiredProse(50_000, REQUIRED_MESSAGE),
  department: text(100),
  type: vocabulary(JOB_TYPES),
  status: vocabulary(JOB_STATUSES),
  location,
  salary,
  requirements: lines,
  responsibilities: lines,
  benefits: lines,
  skills: textList(100),
  experience: blankable(vocabulary(EXPERIENCE_LEVELS)),
  education: blankable(vocabulary(EDUCATION_LEVELS, EDUCATION_SPELLINGS)),
  aiCriteria,
  screeningQuestions: z.array(newQuestion).max(50),
  contactInfo,
});

export const newJob = jobFields.partial().extend(jobFields.pick({ title: true, description: true }).shape);

export const jobChanges = changesTo(newJob);
export type NewJob = z.output<typeof newJob>;

export const publicJob = z
  .object({
    _id: id,
    title: z.string(),
    description: z.string(),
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
    screeningQuestions: z.array(screeningQuestion),
    company: id,
    companyName: z.string(),
    branding,
    applyUrl: z.string(),
    createdAt: instant,
  })
  .meta({ id: 'PublicJob' });
export type PublicJob = z.output<typeof publicJob>;

export const job = publicJob
  .extend({
    aiCriteria: aiCriteria.optional(),
    contactInfo: contactInfo.optional(),
    createdBy: id,
    hiringTeam: z
      .array(id)
      .describe('The users who reach this job whatever their role. It starts with its author'),
    reopenedAt: instant.optional(),
    updatedAt: instant,
    version: z.int(),
  })
  .meta({ id: 'Job' });
export type Job = z.output<typeof job>;
