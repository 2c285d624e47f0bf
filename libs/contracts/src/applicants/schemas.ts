import { z } from 'zod';
import {
  blankable,
  emailAddress,
  id,
  instant,
  jsonField,
  pathId,
  prose,
  requiredText,
  text,
} from '../core/fields';
import { APPLICANT_STATUSES, MOVE_CAUSES } from '../plain';
import { aiEvaluation, overallScore } from './evaluation';
import { parsedData, resumeContact, UNREADABLE_CAUSES } from './resume';

const PERSONAL_MESSAGE = 'Please fill in all required personal information';

const place = z.union([
  text(300),
  z
    .object({ city: text(100).nullable(), state: text(100).nullable(), country: text(100).nullable() })
    .partial()
    .transform(({ city, state, country }) => [city, state, country].filter(Boolean).join(', ')),
]);

const submittedPersonalInfo = z
  .object({
    firstName: requiredText(100, PERSONAL_MESSAGE),
    lastName: requiredText(100, PERSONAL_MESSAGE),
    email: emailAddress(PERSONAL_MESSAGE),
    phone: blankable(text(40)),
    phoneNumber: blankable(text(40)),
    location: blankable(place),
  })
  .refine(({ phone, phoneNumber }) => phone || phoneNumber, {
    path: ['phoneNumber'],
    message: PERSONAL_MESSAGE,
  })
  .transform(({ phone, phoneNumber, location, ...name }) => ({
    ...name,
    phone: phone || phoneNumber || '',
    location: location ?? '',
  }));
export type PersonalInfo = z.output<typeof submittedPersonalInfo>;

const submittedPosition = z
  .object({ id: pathId.optional(), jobId: pathId.optional() })
  .refine(({ id, jobId }) => id ?? jobId, { path: ['id'], message: 'The job’s id is required' })
  .transform(({ id, jobId }) => ({ jobId: id ?? jobId ?? '' }));

const source = z.object({
  type: text(100).default('direct_application'),
  platform: text(100).default('company_website'),
  details: z
    .preprocess(
      (value: string | { referrer?: string } | null) =>
        typeof value === 'string' ? { referrer: value } : (value ?? {}),
      z.object({ referrer: blankable(z.string().overwrite((address) => address.slice(0, 2000))) }),
    )
    .default({}),
});

export const application = z.object({
  personalInfo: jsonField(submittedPersonalInfo),
  position: jsonField(submittedPosition),
  source: jsonField(source).prefault({}),
  coverLetter: prose(20_000).default(''),
  screeningAnswers: jsonField(
    z.record(z.string().max(100), z.union([prose(5000), z.number(), z.boolean(), z.null()])),
  ).default({}),
});
export type Application = z.output<typeof application>;

const personalInfo = z.object({
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string(),
  phoneNumber: z.string().describe('The same as `phone`'),
  location: z.string(),
});

const statusName = z.enum(APPLICANT_STATUSES);

const status = z.object({
  current: statusName,
  awaitingConfirmation: z.boolean().describe('An automatic rejection that no person has confirmed yet'),
});

const statusMove = z.object({
  status: statusName,
  at: instant,
  by: z.object({ userId: id, name: z.string() }).nullable().describe('Null for Muster itself'),
  reason: z.string().describe('A person’s own words, or `cause` in English'),
  cause: z
    .object({ code: z.enum(MOVE_CAUSES), score: z.number().optional(), threshold: z.number().optional() })
    .optional(),
});
export type StatusMove = z.output<typeof statusMove>;

const parseStatus = z.object({
  status: z.enum(['processing', 'completed', 'failed']),
  cause: z.enum(UNREADABLE_CAUSES).optional(),
  error: z.string().optional().describe('Why the file could not be read'),
});
export type ParseStatus = z.output<typeof parseStatus>;

const file = z.object({
  url: z
    .string()
    .describe('A signed address that lasts at least 15 minutes. Add `?inline` to show a PDF in a page'),
  fileName: z.string(),
  contentType: z.string(),
  size: z.int(),
});

const screeningAnswer = z.object({ questionId: z.string(), question: z.string(), answer: z.string() });
export type ScreeningAnswer = z.output<typeof screeningAnswer>;

export const applicantRow = z
  .object({
    _id: id,
    candidateId: id,
    company: id,
    personalInfo,
    position: z.object({
      jobId: id,
      id: id.describe('The same as `jobId`'),
      title: z.string(),
      department: z.string(),
    }),
    status,
    tags: z.array(z.string()),
    source,
    resume: z.object({ parseStatus }),
    aiEvaluation: z.object({ overallScore }).optional(),
    createdAt: instant,
  })
  .meta({ id: 'ApplicantRow' });
export type ApplicantRow = z.output<typeof applicantRow>;

export const applicant = applicantRow
  .extend({
    status: status.extend({ history: z.array(statusMove) }),
    resume: file.extend({
      parseStatus,
      text: z.string().optional().describe('The text that evidence points into'),
      personalInfo: resumeContact.optional().describe('The contact details as the resume gives them'),
      parsedData: parsedData.optional(),
      warnings: z.array(z.string()),
    }),
    aiEvaluation: aiEvaluation.optional(),
    coverLetter: z.string(),
    screeningAnswers: z.array(screeningAnswer),
    furtherSubmissions: z
      .array(
        z.object({
          submittedAt: instant,
          personalInfo,
          resume: file,
          coverLetter: z.string(),
          screeningAnswers: z.array(screeningAnswer),
        }),
      )
      .describe('Other submissions to this job from the same address. They are kept but not scored'),
    version: z.int(),
  })
  .meta({ id: 'Applicant' });
export type Applicant = z.output<typeof applicant>;

const tally = z.object({ total: z.int(), byStatus: z.record(statusName, z.int()) });

export const applicantCounts = tally.extend({ byJob: z.array(tally.extend({ jobId: id })) });
export type ApplicantCounts = z.output<typeof applicantCounts>;
