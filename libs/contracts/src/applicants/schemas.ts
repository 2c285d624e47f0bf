import { z } from 'zod';
import {
  blankable,
  emailAddress,
  flag,
  numeric,
  id,
  instant,
  jsonField,
  pathId,
  prose,
  requiredText,
  signature,
  text,
} from '../core/fields';
import {
  APPLICANT_STATUSES,
  DEFAULT_SOURCE,
  isDeliveredSource,
  LANGUAGES,
  LIMITS,
  MOVE_CAUSES,
  QUESTION_TYPES,
} from '../plain';
import { stage } from '../jobs/pipeline';
import { corrections } from './corrections';
import { aiEvaluation, evaluationBasis, overallScore } from './evaluation';
import { parsedData, resumeContact, span, UNREADABLE_CAUSES } from './resume';
import { selfIdentification } from './self-identification';

const PERSONAL_MESSAGE = 'Please fill in all required personal information';

export const place = z.union([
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

export const submittedPosition = z
  .object({ id: pathId.optional(), jobId: pathId.optional() })
  .refine(({ id, jobId }) => id ?? jobId, { path: ['id'], message: 'The job’s id is required' })
  .transform(({ id, jobId }) => ({ jobId: id ?? jobId ?? '' }));

/** What a link brought along is cut rather than refused: the candidate could not mend it. */
const cutAt = (length: number): z.ZodOptional<z.ZodType<string | undefined, string | null>> =>
  blankable(z.string().overwrite((value) => value.slice(0, length)));

export const source = z.object({
  type: text(100).default('direct_application'),
  platform: text(100).default(DEFAULT_SOURCE),
  details: z
    .preprocess(
      (value: string | { referrer?: string; utmMedium?: string; utmCampaign?: string } | null) =>
        typeof value === 'string' ? { referrer: value } : (value ?? {}),
      z.object({ referrer: cutAt(2000), utmMedium: cutAt(200), utmCampaign: cutAt(200) }),
    )
    .default({}),
});

/** Only a delivery may say that it is one, since a test's mail is never sent. */
export const claimedSource = source.overwrite((given) =>
  isDeliveredSource(given) ? { ...given, type: 'direct_application' } : given,
);

export const application = z.object({
  personalInfo: jsonField(submittedPersonalInfo),
  position: jsonField(submittedPosition),
  source: jsonField(claimedSource).prefault({}),
  coverLetter: prose(20_000).default(''),
  screeningAnswers: jsonField(
    z.record(
      z.string().max(100),
      z.union([
        prose(5000),
        z.number(),
        z.boolean(),
        z.null(),
        z.array(z.union([text(200), z.number()])).max(LIMITS.questionOptions),
      ]),
    ),
  ).default({}),
  questionsVersion: blankable(numeric(z.int())).describe('From the job that the form showed'),
  privacyNoticeVersion: blankable(text(40)).describe('Of the notice that the form showed, if it showed one'),
  humanReview: flag.default(false).describe('No score will move this applicant'),
  keepForOtherJobs: flag.default(false),
  selfIdentification: blankable(jsonField(selfIdentification)).describe(
    'Only from a form that asked, and `{}` if nothing was chosen. Ignored unless the company has switched it on',
  ),
  honeypot: z.string().default('').describe('A field that people do not see. It must be empty'),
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

const stageName = z.object({ id: z.string(), name: z.string() });

const status = z.object({
  current: statusName,
  stage: stageName,
  awaitingConfirmation: z.boolean().describe('An automatic rejection that no person has confirmed yet'),
  since: instant.describe('When they entered the stage'),
  undoUntil: instant.optional().describe('Of a rejection whose outward effects are still waiting'),
});

export const statusMove = z.object({
  status: statusName,
  stage: stageName,
  at: instant,
  by: signature.nullable().describe('Null for Muster itself, or the candidate'),
  reason: z.string().describe('A person’s own words, or `cause` in English'),
  rejectionReason: z.object({ id: z.string(), name: z.string() }).optional(),
  undone: z.object({ at: instant, by: signature }).optional().describe('The move was taken back'),
  cause: z
    .object({
      code: z.enum(MOVE_CAUSES),
      score: z.number().optional(),
      threshold: z.number().optional(),
      subject: z.string().optional().describe('The knock-out question, the removed stage or the workflow'),
    })
    .optional(),
});
export type StatusMove = z.output<typeof statusMove>;

export const parseStatus = z.object({
  status: z.enum(['processing', 'completed', 'failed', 'none']).describe('`none` without a resume'),
  cause: z.enum(UNREADABLE_CAUSES).optional(),
  error: z.string().optional().describe('Why the file could not be read'),
});
export type ParseStatus = z.output<typeof parseStatus>;

export const file = z.object({
  url: z
    .string()
    .describe('A signed address that lasts at least 15 minutes. Add `?inline` to show a PDF in a page'),
  fileName: z.string(),
  contentType: z.string(),
  size: z.int(),
});

export const applicantDocument = z
  .object({
    id,
    name: z.string(),
    type: z.string(),
    size: z.int(),
    uploadDate: instant,
    by: signature,
    url: file.shape.url,
  })
  .meta({ id: 'Document' });
export type AttachedDocument = z.output<typeof applicantDocument>;

const screeningAnswer = z.object({
  questionId: z.string(),
  question: z.string().describe('As it was asked'),
  type: z.enum(QUESTION_TYPES),
  answer: z.string().describe('Several choices are joined by commas; a date is yyyy-MM-dd'),
  values: z.array(z.string()).describe('The `optionValues` chosen'),
  knockOut: z.boolean().describe('It blocks automatic shortlisting'),
});
export type ScreeningAnswer = z.output<typeof screeningAnswer>;

export const applicantRow = z
  .object({
    _id: id,
    candidateId: id.describe('The person, after any merge'),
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
    language: z.enum(LANGUAGES).describe('The one that they applied in'),
    humanReview: z.boolean().describe('They asked that a person, not the score, decide'),
    source,
    jobTargetIntegration: z
      .object({
        sourceAttribution: z.object({ source: z.string() }),
        easyApply: z.object({ isEasyApply: z.boolean() }),
      })
      .optional()
      .describe('Of an application that Indeed or JobTarget delivered: the site that it was made on'),
    resume: z.object({ parseStatus }),
    aiEvaluation: z.object({ overallScore }).optional(),
    matches: z
      .array(
        z.object({
          field: z.enum(['name', 'email', 'phone', 'tag', 'resume']),
          text: z.string(),
          spans: z.array(span),
        }),
      )
      .optional()
      .describe('With a search: where its words were found. Of the resume, `text` is a short passage'),
    createdAt: instant,
    version: z.int(),
  })
  .meta({ id: 'ApplicantRow' });
export type ApplicantRow = z.output<typeof applicantRow>;

export const applicant = applicantRow
  .extend({
    status: status.extend({ history: z.array(statusMove) }),
    resume: file.partial().extend({
      parseStatus,
      text: z.string().optional().describe('The text that evidence points into'),
      personalInfo: resumeContact.optional().describe('The contact details as the resume gives them'),
      parsedData: parsedData.optional(),
      warnings: z.array(z.string()),
      hiddenText: z
        .array(z.string())
        .describe('White, tiny or off the page. It is not in `text`, and not scored'),
      corrected: z.array(corrections.keyof()).describe('The fields that a recruiter has corrected'),
    }),
    aiEvaluation: aiEvaluation.optional(),
    evaluationBasis: evaluationBasis.optional(),
    pipeline: z.array(stage).describe('The stages of the job'),
    documents: z.array(applicantDocument).describe('Empty for an interviewer'),
    coverLetter: z.string(),
    screeningAnswers: z.array(screeningAnswer),
    consent: z.object({
      privacyNoticeVersion: z.string().nullable().describe('Null if it came through a form that showed none'),
      keepForOtherJobs: z.boolean(),
      at: instant.describe('When they last gave or withdrew it'),
    }),
    furtherSubmissions: z
      .array(
        z.object({
          submittedAt: instant,
          personalInfo,
          resume: file.optional(),
          coverLetter: z.string(),
          screeningAnswers: z.array(screeningAnswer),
        }),
      )
      .describe('Other submissions to this job from the same address. They are kept but not scored'),
  })
  .meta({ id: 'Applicant' });
export type Applicant = z.output<typeof applicant>;

const tally = z.object({ total: z.int(), byStatus: z.record(statusName, z.int()) });

export const applicantCounts = tally.extend({
  byJob: z.array(tally.extend({ jobId: id, byStage: z.record(z.string(), z.int()) })),
});
export type ApplicantCounts = z.output<typeof applicantCounts>;

export const scoreFreshness = z.object({
  scored: z.int(),
  outdated: z.int().describe('Scored with earlier criteria, weights or an earlier method'),
  rescoring: z.object({ done: z.int(), total: z.int() }).nullable().describe('Null unless it is under way'),
});
