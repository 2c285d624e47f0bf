import { z } from 'zod';
import { blankable, calendarDate, flag, numeric, pathId, text, vocabulary } from '../core/fields';
import { APPLICANT_SORTS, APPLICANT_STATUSES, LIMITS, MAX_WAITING_DAYS } from '../plain';

const score = blankable(numeric(z.number().min(0).max(100)));
const moment = blankable(
  z.union([z.iso.datetime({ offset: true }), calendarDate], 'Expected a date or an instant'),
);

export const applicantFilters = z.object({
  search: blankable(
    z
      .string()
      .max(LIMITS.searchCharacters, `A search may be at most ${LIMITS.searchCharacters} characters`)
      .describe(
        'Words, "phrases", AND, OR, NOT, brackets, and skill:, title:, company:, tag:, name: or email:',
      ),
  ),
  jobId: blankable(pathId),
  status: blankable(vocabulary(APPLICANT_STATUSES)),
  stage: blankable(text(50)).describe('Its id'),
  minScore: score,
  maxScore: score,
  tag: blankable(text(LIMITS.tagCharacters)),
  source: blankable(text(100)).describe('`source.platform`'),
  from: moment.describe('Applied at or after. A date is a day in UTC'),
  to: moment.describe('Applied before this instant, or on or before this day'),
  question: blankable(text(100)).describe('A screening question’s id. Alone, it finds all who answered it'),
  answer: blankable(text(200)).describe('To `question`: an option’s value, or the whole answer in any case'),
  knockOut: blankable(flag).describe('Gave a knock-out answer'),
  awaitingConfirmation: blankable(flag),
  open: blankable(flag).describe('Is not hired, rejected or withdrawn'),
  toReview: blankable(flag).describe('Is `new` or `reviewing`'),
  waitingDays: blankable(numeric(z.int().min(1).max(MAX_WAITING_DAYS))).describe(
    'Has been in one stage for this many days or more, and is not hired, rejected or withdrawn',
  ),
  unreadable: blankable(flag).describe(
    'Has a resume that could not be read, and is not hired, rejected or withdrawn',
  ),
  test: blankable(flag).describe('Was sent as a test of an integration'),
  sort: z.enum(APPLICANT_SORTS).default('-createdAt'),
});
export type ApplicantFilters = z.output<typeof applicantFilters>;
