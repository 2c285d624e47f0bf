import type { PublicQuestion, ResumeContact } from '@muster/contracts';
import type { CallInput } from '@muster/contracts/client';
import { countryCodeOf, DECLINED, ETHNICITIES, PRIVACY_NOTICE_VERSION, SEXES } from '@muster/contracts/plain';
import type { ShownJob } from '../job/job-text';
import { sourceIn, type Trail } from '../shared/trail';
import { parseNumber } from './numbers';

/**
 * What the candidate has typed, under the dotted paths by which the API names a field at fault. Ticked boxes are
 * a line each.
 */
export type Values = Record<string, string>;

export interface Draft {
  values: Values;
  resume?: File;
}

export const PERSONAL_FIELDS = {
  firstName: { path: 'personalInfo.firstName', maxLength: 100 },
  lastName: { path: 'personalInfo.lastName', maxLength: 100 },
  email: { path: 'personalInfo.email', maxLength: 254 },
  phoneNumber: { path: 'personalInfo.phoneNumber', maxLength: 40 },
  city: { path: 'personalInfo.location.city', maxLength: 100 },
  state: { path: 'personalInfo.location.state', maxLength: 100 },
  country: { path: 'personalInfo.location.country', maxLength: 100 },
} as const;
export type PersonalField = keyof typeof PERSONAL_FIELDS;

export const RESUME = 'resume';
export const HUMAN_REVIEW = 'humanReview';
export const KEEP_FOR_OTHER_JOBS = 'keepForOtherJobs';
/** A name that tempts a robot, and that no browser's autofill knows. */
export const HONEYPOT = 'referenceCode';
export const SELF_IDENTIFICATION = {
  sex: 'selfIdentification.sex',
  ethnicity: 'selfIdentification.ethnicity',
} as const;
export const COVER_LETTER = { path: 'coverLetter', maxLength: 20_000 } as const;

export const answerField = ({ id }: PublicQuestion): { path: string; maxLength: number } => ({
  path: `screeningAnswers.${id}`,
  maxLength: 5000,
});

/** Pasted text often brings spaces, and phones add invisible direction marks to copied numbers and addresses. */
export function valueAt(values: Values, { path }: { path: string }): string {
  return (values[path] ?? '').replace(/[\u200b\u202a-\u202e\ufeff]/g, '').trim();
}

export const tickedAt = (values: Values, path: string): string[] =>
  (values[path] ?? '').split('\n').filter(Boolean);

/** Nothing where there is no answer, or only an option that the question has lost since it was chosen. */
export function answerTo(
  question: PublicQuestion,
  values: Values,
  language: string,
): string | number | string[] | undefined {
  const field = answerField(question);
  const typed = valueAt(values, field);
  if (question.type === 'number') return parseNumber(typed, language);
  if (question.type === 'text' || question.type === 'date') return typed || undefined;
  const chosen = tickedAt(values, field.path).filter((value) => question.options.includes(value));
  return question.type === 'multi_select' && chosen.length > 0 ? chosen : chosen[0];
}

function placeIn(location = ''): Partial<Record<PersonalField, string>> {
  const parts = location.split(',').map((part) => part.trim());
  const code = countryCodeOf(parts.at(-1) ?? '');
  // After a city alone, Georgia is more often the state.
  const country = code && (code !== 'GE' || parts.length > 2) ? parts.pop() : undefined;
  const state = parts.length > 1 ? parts.pop() : undefined;
  return { city: parts.join(', '), state, country };
}

/** Fills only what is empty. The place is taken whole or not at all, since halves of two would be a third. */
export function withContact(values: Values, { phone, location, ...contact }: ResumeContact): Values {
  const isEmpty = (name: PersonalField): boolean => !valueAt(values, PERSONAL_FIELDS[name]);
  const hasNoPlace = (['city', 'state', 'country'] as const).every(isEmpty);
  const found = { ...contact, phoneNumber: phone, ...(hasNoPlace && placeIn(location)) };
  const filled = { ...values };
  for (const name of Object.keys(PERSONAL_FIELDS) as PersonalField[]) {
    const value = found[name];
    if (value && isEmpty(name)) filled[PERSONAL_FIELDS[name].path] = value;
  }
  return filled;
}

export function toSubmission(
  job: ShownJob,
  { values, resume }: Draft,
  trail: Trail,
  asksSelfIdentification = false,
): CallInput<'POST /applicants/submit-application'> {
  const personal = (name: PersonalField): string => valueAt(values, PERSONAL_FIELDS[name]);
  const answers = job.screeningQuestions.flatMap((question) => {
    const answer = answerTo(question, values, job.language);
    return answer === undefined ? [] : [[question.id, answer] as const];
  });
  const chosen = <Answer extends string>(
    among: readonly Answer[],
    path: string,
  ): Answer | typeof DECLINED | undefined =>
    ([...among, DECLINED] as const).find((answer) => answer === values[path]);
  return {
    resume,
    body: {
      personalInfo: {
        firstName: personal('firstName'),
        lastName: personal('lastName'),
        email: personal('email'),
        phoneNumber: personal('phoneNumber'),
        location: { city: personal('city'), state: personal('state'), country: personal('country') },
      },
      position: { id: job._id },
      source: {
        type: 'direct_application',
        platform: sourceIn(trail),
        details: { referrer: trail.referrer, utmMedium: trail.utm_medium, utmCampaign: trail.utm_campaign },
      },
      coverLetter: valueAt(values, COVER_LETTER),
      screeningAnswers: Object.fromEntries(answers),
      questionsVersion: job.questionsVersion,
      privacyNoticeVersion: PRIVACY_NOTICE_VERSION,
      humanReview: Boolean(values[HUMAN_REVIEW]),
      keepForOtherJobs: Boolean(values[KEEP_FOR_OTHER_JOBS]),
      selfIdentification: asksSelfIdentification
        ? {
            sex: chosen(SEXES, SELF_IDENTIFICATION.sex),
            ethnicity: chosen(ETHNICITIES, SELF_IDENTIFICATION.ethnicity),
          }
        : undefined,
      honeypot: values[HONEYPOT] ?? '',
    },
  };
}
