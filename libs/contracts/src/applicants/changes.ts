import { z } from 'zod';
import { blankable, emailAddress, flag, prose, requiredText, text, vocabulary } from '../core/fields';
import { APPLICANT_STATUSES, LIMITS } from '../plain';
import { claimedSource, place, submittedPosition } from './schemas';

export const tagName = z.preprocess(
  (tag: string | { name: string }) => (typeof tag === 'object' && tag && 'name' in tag ? tag.name : tag),
  text(Number.MAX_SAFE_INTEGER)
    .min(1, 'Tag cannot be empty')
    .max(LIMITS.tagCharacters, `Tag must be ${LIMITS.tagCharacters} characters or less`),
);

export const tagNames = z
  .array(tagName)
  .max(LIMITS.tags, `An applicant may have at most ${LIMITS.tags} tags`)
  .refine(
    (tags) => new Set(tags.map((tag) => tag.toLowerCase())).size === tags.length,
    'This tag already exists',
  );

export const runWorkflows = flag.describe('Whether this sets off workflows. By default it does not');

export const moveFields = {
  current: vocabulary(APPLICANT_STATUSES).optional(),
  stage: z
    .union([text(50), z.object({ id: text(50) }).transform(({ id }) => id)])
    .optional()
    .describe('Its id. It is passed over if it is not of the status `current`'),
  reason: text(500).default(''),
  notify: z
    .boolean()
    .optional()
    .describe(
      'Whether a rejection is mailed. By default it is, to anyone who applied or has been written to',
    ),
  rejectionReason: blankable(text(50)).describe('The id of one of the company’s'),
};

const move = z
  .object({
    ...moveFields,
    awaitingConfirmation: z
      .boolean()
      .optional()
      .describe('Sent back as true, it leaves an automatic rejection unconfirmed'),
    from: text(50)
      .optional()
      .describe('The stage that the caller saw them in. From any other, the move is refused'),
    undoable: z
      .boolean()
      .default(false)
      .describe('A rejection’s outward effects wait out the company’s undo period'),
  })
  .refine(({ current, stage }) => current ?? stage, {
    path: ['current'],
    message: 'A status or a stage is required',
  });

const details = z.object({
  firstName: requiredText(100),
  lastName: text(100).optional(),
  email: z.union([z.literal(''), emailAddress()], 'Please enter a valid email address').optional(),
  phone: text(40).optional(),
  phoneNumber: text(40).optional(),
  location: place.optional(),
});

export const newApplicant = z.object({
  personalInfo: details,
  position: submittedPosition,
  status: move.optional(),
  tags: tagNames.default([]),
  source: claimedSource.prefault({ type: 'manual', platform: 'manual' }),
  coverLetter: prose(20_000).default(''),
  keepForOtherJobs: z.boolean().default(false).describe('They have agreed to be considered for other jobs'),
});

export const applicantChanges = z
  .object({
    personalInfo: details.partial(),
    position: z
      .object({ id: text(200), jobId: text(200) })
      .partial()
      .describe('Only the job that they applied to'),
    status: move,
    tags: tagNames,
    source: z.object({ type: text(100), platform: requiredText(100) }).partial(),
    coverLetter: prose(20_000),
    version: z.int().describe('If it is given and is not the record’s, nothing is changed'),
  })
  .partial();
export type ApplicantChanges = z.output<typeof applicantChanges>;
