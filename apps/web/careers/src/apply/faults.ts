import type { ScreeningQuestion } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { EMAIL_PATTERN, LIMITS } from '@muster/contracts/plain';
import type { StringKey, Translate } from '../shared/translate';
import {
  answerField,
  COVER_LETTER,
  type Draft,
  PERSONAL_FIELDS,
  RESUME,
  valueAt,
  type Values,
} from './application';

export const RESUME_TYPES: readonly string[] = [
  '.pdf',
  '.doc',
  '.docx',
  'application/pdf',
  'application/msword',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
];

const REQUIRED_PERSONAL = ['firstName', 'lastName', 'email', 'phoneNumber'] as const;

const RESUME_REFUSALS: Partial<Record<ApiError['code'], StringKey>> = {
  RESUME_REQUIRED: 'apply.errors.resumeRequired',
  FILE_EMPTY: 'apply.errors.resumeEmpty',
  FILE_TOO_LARGE: 'apply.errors.resumeSize',
  FILE_TYPE_UNSUPPORTED: 'apply.errors.resumeType',
};

/** What keeps the candidate from going on. */
export interface Faults {
  /** The step on which they are shown. */
  step: 'personal' | 'materials';
  /** A message for each field, by its path. */
  fields: Record<string, string>;
  summary?: string;
}

function lengthFaults(
  values: Values,
  fields: { path: string; maxLength: number }[],
  t: Translate,
): Faults['fields'] {
  const faults: Faults['fields'] = {};
  for (const field of fields) {
    const { length } = valueAt(values, field);
    if (length > field.maxLength)
      faults[field.path] = t('apply.errors.tooLong', { limit: field.maxLength, length });
  }
  return faults;
}

const unlessEmpty = (faults: Faults): Faults | undefined =>
  Object.keys(faults.fields).length > 0 ? faults : undefined;

export function personalFaults({ values }: Draft, t: Translate): Faults | undefined {
  const fields = lengthFaults(values, Object.values(PERSONAL_FIELDS), t);
  const email = valueAt(values, PERSONAL_FIELDS.email);
  if (email && !EMAIL_PATTERN.test(email))
    fields[PERSONAL_FIELDS.email.path] = t('apply.errors.emailInvalid');

  const missing = REQUIRED_PERSONAL.filter((name) => !valueAt(values, PERSONAL_FIELDS[name]));
  for (const name of missing) fields[PERSONAL_FIELDS[name].path] = t(`apply.errors.${name}`);
  const summary = missing.length > 0 ? t('apply.errors.personalRequired') : undefined;
  return unlessEmpty({ step: 'personal', fields, summary });
}

/** A first look, to save a useless upload. The server judges the file by its content. */
export function resumeFault(resume: File | undefined, t: Translate): string | undefined {
  if (!resume) return t('apply.errors.resumeRequired');
  const name = resume.name.toLowerCase();
  if (!RESUME_TYPES.some((type) => type === resume.type || name.endsWith(type)))
    return t('apply.errors.resumeType');
  if (resume.size > LIMITS.resumeBytes) return t('apply.errors.resumeSize');
  return resume.size === 0 ? t('apply.errors.resumeEmpty') : undefined;
}

export function materialsFaults(
  { values, resume }: Draft,
  questions: ScreeningQuestion[],
  t: Translate,
): Faults | undefined {
  const fields = lengthFaults(values, [COVER_LETTER, ...questions.map(answerField)], t);
  const aboutResume = resumeFault(resume, t);
  if (aboutResume) fields[RESUME] = aboutResume;

  const unanswered = questions.filter(
    (question) => question.required && !valueAt(values, answerField(question)),
  );
  for (const question of unanswered) fields[answerField(question).path] = t('apply.errors.answerRequired');
  const summary = unanswered.length > 0 ? t('apply.errors.answersRequired') : undefined;
  return unlessEmpty({ step: 'materials', fields, summary });
}

/** Puts a failed send at the fields that the server names, or else above the form. */
export function sendFaults(error: unknown, t: Translate): Faults {
  const general = (summary: string): Faults => ({ step: 'materials', fields: {}, summary });
  if (!(error instanceof ApiError) || error.code === 'NO_ANSWER' || error.status >= 500) {
    return general(t('apply.errors.failed'));
  }
  if (error.code === 'JOB_CLOSED' || error.code === 'JOB_NOT_FOUND')
    return general(t('apply.errors.jobClosed'));

  const aboutResume = RESUME_REFUSALS[error.code];
  if (aboutResume) return { step: 'materials', fields: { [RESUME]: t(aboutResume) } };
  const isPersonal = error.issues.some(({ path }) => path.startsWith('personalInfo'));
  const fields = Object.fromEntries(error.issues.map(({ path, message }) => [path, message]));
  return { step: isPersonal ? 'personal' : 'materials', fields, summary: error.message };
}
