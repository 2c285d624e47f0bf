import type { PublicJob, ScreeningQuestion } from '@muster/contracts';
import type { CallInput } from '@muster/contracts/client';

/** What the candidate has typed, under the dotted paths by which the API names a field at fault. */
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
/** Kept among the values, because the browser may forget it on a reload. */
export const REFERRER = 'source.details.referrer';
export const COVER_LETTER = { path: 'coverLetter', maxLength: 20_000 } as const;

export const answerField = ({ id }: ScreeningQuestion): { path: string; maxLength: number } => ({
  path: `screeningAnswers.${id}`,
  maxLength: 5000,
});

/** Pasted text often brings spaces, and phones add invisible direction marks to copied numbers and addresses. */
export function valueAt(values: Values, { path }: { path: string }): string {
  return (values[path] ?? '').replace(/[\u200b\u202a-\u202e\ufeff]/g, '').trim();
}

export function toSubmission(
  job: PublicJob,
  { values, resume }: Draft,
): CallInput<'POST /applicants/submit-application'> {
  const personal = (name: PersonalField): string => valueAt(values, PERSONAL_FIELDS[name]);
  const answers = job.screeningQuestions.map(
    (question) => [question.id, valueAt(values, answerField(question))] as const,
  );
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
        platform: 'company_website',
        details: { referrer: values[REFERRER] },
      },
      coverLetter: valueAt(values, COVER_LETTER),
      screeningAnswers: Object.fromEntries(answers.filter(([, answer]) => answer)),
    },
  };
}
