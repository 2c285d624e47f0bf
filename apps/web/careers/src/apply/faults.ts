import type { FieldIssue } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { EMAIL_PATTERN, LIMITS } from '@muster/contracts/plain';
import type { ShownJob } from '../job/job-text';
import type { StringKey, Translate } from '../shared/translate';
import {
  answerField,
  answerTo,
  COVER_LETTER,
  type Draft,
  PERSONAL_FIELDS,
  RESUME,
  valueAt,
  type Values,
} from './draft';

const REQUIRED_PERSONAL = ['firstName', 'lastName', 'email', 'phoneNumber'] as const;

const RESUME_REFUSALS: Partial<Record<ApiError['code'], StringKey>> = {
  RESUME_REQUIRED: 'apply.errors.resumeRequired',
  FILE_EMPTY: 'apply.errors.resumeEmpty',
  FILE_TOO_LARGE: 'apply.errors.resumeSize',
  FILE_TYPE_UNSUPPORTED: 'apply.errors.resumeType',
};

const REFUSALS: Partial<Record<ApiError['code'], StringKey>> = {
  ANSWERS_REQUIRED: 'apply.errors.answersRequired',
  VALIDATION_FAILED: 'apply.errors.checkFields',
  HIDDEN_FIELD_FILLED: 'apply.errors.hiddenField',
  RATE_LIMITED: 'common.rateLimited',
  UNAVAILABLE: 'apply.errors.unavailable',
  STORAGE_FULL: 'apply.errors.storageFull',
};

/** What keeps the candidate from going on. */
export interface Faults {
  /** The step on which they are shown. */
  step: 'personal' | 'materials';
  /** A message for each field, by its path. */
  fields: Record<string, string>;
  summary?: string;
  /** What helps where no field is at fault: sending again, or another job. */
  remedy?: 'retry' | 'other-jobs';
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

/** Only the server can judge the type, which it does by the content. */
export function resumeFault(resume: File | undefined, t: Translate): string | undefined {
  if (!resume) return t('apply.errors.resumeRequired');
  if (resume.size > LIMITS.resumeBytes) return t('apply.errors.resumeSize');
  return resume.size === 0 ? t('apply.errors.resumeEmpty') : undefined;
}

export function resumeRefusal(error: unknown, t: Translate): string | undefined {
  const key = error instanceof ApiError ? RESUME_REFUSALS[error.code] : undefined;
  return key && t(key);
}

export function materialsFaults(
  { values, resume }: Draft,
  { screeningQuestions: questions, language }: ShownJob,
  t: Translate,
): Faults | undefined {
  const fields = lengthFaults(values, [COVER_LETTER, ...questions.map(answerField)], t);
  const aboutResume = resumeFault(resume, t);
  if (aboutResume) fields[RESUME] = aboutResume;

  let summary: string | undefined;
  for (const question of questions.filter((each) => answerTo(each, values, language) === undefined)) {
    const field = answerField(question);
    if (question.type === 'number' && valueAt(values, field)) {
      fields[field.path] = t('apply.errors.number');
    } else if (question.required) {
      fields[field.path] = t('apply.errors.answerRequired');
      summary = t('apply.errors.answersRequired');
    }
  }
  return unlessEmpty({ step: 'materials', fields, summary });
}

function describeIssue({ code, limit }: FieldIssue, t: Translate): string {
  if (code === 'too_long' && limit) return t('apply.errors.limit', { limit });
  return t(code === 'required' ? 'apply.errors.required' : 'apply.errors.invalid');
}

/** Puts a failed send at the fields that the server names, or else beside the button, in the page's language. */
export function sendFaults(error: unknown, t: Translate): Faults {
  const general = (key: StringKey, remedy: Faults['remedy'] = 'retry'): Faults => ({
    step: 'materials',
    fields: {},
    summary: t(key),
    remedy,
  });
  if (!(error instanceof ApiError)) return general('apply.errors.failed');
  const { code, status, issues } = error;
  if (status === 0) return general('apply.errors.connection');
  if (code === 'JOB_CLOSED' || code === 'JOB_NOT_FOUND')
    return general('apply.errors.jobClosed', 'other-jobs');

  const aboutResume = resumeRefusal(error, t);
  if (aboutResume) return { step: 'materials', fields: { [RESUME]: aboutResume } };
  const summary = REFUSALS[code] ?? 'apply.errors.failed';
  if (issues.length === 0 || code === 'HIDDEN_FIELD_FILLED') return general(summary);
  return {
    step: issues.some(({ path }) => path.startsWith('personalInfo')) ? 'personal' : 'materials',
    fields: Object.fromEntries(issues.map((issue) => [issue.path, describeIssue(issue, t)])),
    summary: t(summary),
  };
}
