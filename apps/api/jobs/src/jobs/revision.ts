// What follows from an edit. Plain rules, handed the job as it was and the time.
import { isDeepStrictEqual } from 'node:util';
import { ERRORS, LIMITS, type NewJob } from '@muster/contracts';
import { cleanDescription } from '@muster/rich-text';
import { Refusal, refusalAt } from '@muster/server/runtime';
import { DAY_MS } from '@muster/time';
import { closesAtOf } from './closing-date';
import { sizeOf } from './full-text';
import type { JobRecord } from './job';
import { toQuestions } from './questions';
import { searchTextOf } from './search';

export type Content = Omit<NewJob, 'hiringTeam' | 'pipeline'>;

/** How long a form may stay open, and through how many edits, and still be read in the wording that it shows. */
const EARLIER_QUESTIONS = { keptMs: 7 * DAY_MS, count: 10 };

/** What scores depend on, and what decides their effect. */
const scoredPartOf = (job: JobRecord): unknown[] => [
  job.title,
  job.description,
  job.requirements,
  job.responsibilities,
  job.skills,
  job.experience,
  job.education,
  job.aiCriteria,
  Object.entries(job.thresholds ?? {}).filter(([, value]) => value !== undefined),
  job.screeningQuestions.flatMap(({ id, knockOut }) => (knockOut ? [id, knockOut] : [])),
];

function descriptionOf(given: string): string {
  const description = cleanDescription(given);
  const limit = LIMITS.descriptionCharacters;
  if (!description)
    throw refusalAt('description', 'Please fill in all required fields.', { code: 'required' });
  if (description.length > limit)
    throw refusalAt('description', `The description may have at most ${limit} characters`, {
      code: 'too_long',
      limit,
    });
  return description;
}

function placeOf(location: JobRecord['location']): string {
  if (!location) return '';
  const { type, city, state, country } = location;
  // Alone, the country of a job that is not remote is only the default.
  if (!city && !state) return type === 'remote' ? country : '';
  return [city, state || country].filter(Boolean).join(', ');
}

function withQuestions(before: JobRecord, job: JobRecord, now: Date): JobRecord {
  if (isDeepStrictEqual(before.screeningQuestions, job.screeningQuestions)) return job;
  const replaced = {
    version: before.questionsVersion,
    questions: before.screeningQuestions,
    replacedAt: now,
  };
  const earlierQuestions = [...before.earlierQuestions, ...(before.publishedAt ? [replaced] : [])]
    .filter(({ replacedAt }) => now.getTime() - replacedAt.getTime() < EARLIER_QUESTIONS.keptMs)
    .slice(-EARLIER_QUESTIONS.count);
  return { ...job, questionsVersion: before.questionsVersion + 1, earlierQuestions };
}

function withLifeCycle(before: JobRecord, job: JobRecord, now: Date): JobRecord {
  if (job.status === 'closed') return { ...job, closedAt: before.closedAt ?? now };
  const reopens = before.status === 'closed';
  const next = { ...job, closedAt: undefined, reopenedAt: reopens ? now : before.reopenedAt };

  const isOver = job.closesAt !== undefined && job.closesAt <= now;
  // The date that closed the job has done its work. Any other date in the past is a mistake.
  const isSpent = isOver && reopens && job.closingDate === before.closingDate;
  if (isOver && !isSpent && job.status === 'active') {
    const { message } = ERRORS.CLOSING_DATE_PASSED;
    throw new Refusal('CLOSING_DATE_PASSED', { issues: [{ path: 'closingDate', code: 'invalid', message }] });
  }
  return {
    ...next,
    ...(isSpent && { closingDate: undefined, closesAt: undefined }),
    publishedAt: before.publishedAt ?? (job.status === 'active' ? now : undefined),
  };
}

export function searchFieldsOf(job: JobRecord): Pick<JobRecord, 'place' | 'searchText' | 'size'> {
  const { title, department, location, skills } = job;
  return {
    place: placeOf(location),
    searchText: searchTextOf(title, department, placeOf(location), location?.country ?? '', ...skills),
    size: sizeOf(job),
  };
}

/** The job with this content, and with all that is derived from it. */
export function revise(before: JobRecord, content: Content, timeZone: string, now: Date): JobRecord {
  const { screeningQuestions = [], description, ...fields } = content;
  const edited = { ...before, ...fields, description: descriptionOf(description) };
  const { language, closingDate } = edited;
  const job: JobRecord = {
    ...edited,
    screeningQuestions: toQuestions(screeningQuestions, language),
    ...searchFieldsOf(edited),
    closesAt: closesAtOf(closingDate, timeZone),
  };
  if (!isDeepStrictEqual(scoredPartOf(before), scoredPartOf(job))) job.criteriaVersion += 1;
  return withLifeCycle(before, withQuestions(before, job, now), now);
}
