import { APPLICANT_SORTS, type ApplicantRow, type ApplicantSort } from '@muster/contracts';
import type { Answer, CallInput } from '@muster/contracts/client';
import { DAY_MS, utcDayAt } from '@muster/time';
import type { Company } from './company';

export type ListQuery = NonNullable<CallInput<'GET /applicants'>['query']>;

/** What the queries are made from, all taken from the company itself. */
export interface Material {
  /** From all over its two years. */
  people: ApplicantRow[];
  /** The largest, first. */
  jobIds: string[];
  /** Each leads to another place in the list, anywhere from its top to its end. */
  cursors: { sort: ApplicantSort; cursor: string | undefined }[];
  choices: Answer<'GET /analytics/choices'>['data'];
}

const PEOPLE = 211;
const JOBS = 11;
const CURSORS_PER_SORT = 12;
const HISTORY_DAYS = 700;

export const daysAgo = (days: number): string => utcDayAt(Date.now() - days * DAY_MS);

/** A cursor holds only an order and a place in it, so that of a narrowed list also serves the whole one. */
function startingAt(
  { createdAt, personalInfo }: ApplicantRow,
  sort: ApplicantSort,
  share: number,
): ListQuery {
  const score = Math.round(10 + 70 * share);
  if (sort.endsWith('name')) return { search: `name:"${personalInfo.firstName}"` };
  if (sort.endsWith('score')) return sort === 'score' ? { minScore: score } : { maxScore: score };
  return sort === 'createdAt' ? { from: createdAt } : { to: createdAt };
}

export async function materialOf({ call }: Company): Promise<Material> {
  const people: ApplicantRow[] = [];
  for (let index = 0; index < PEOPLE; index++) {
    const to = daysAgo((((index * 89) % PEOPLE) / PEOPLE) * HISTORY_DAYS);
    people.push(...(await call('GET /applicants', { query: { to, limit: 1 } })).data);
  }
  const cursors: Material['cursors'] = [];
  for (const [index, person] of people.slice(0, CURSORS_PER_SORT).entries())
    for (const sort of APPLICANT_SORTS) {
      const query = { ...startingAt(person, sort, index / CURSORS_PER_SORT), sort, limit: 1 };
      cursors.push({ sort, cursor: (await call('GET /applicants', { query })).page.nextCursor ?? undefined });
    }
  const { byJob } = (await call('GET /applicants/counts')).data;
  return {
    people,
    cursors,
    jobIds: byJob
      .toSorted((one, other) => other.total - one.total)
      .slice(0, JOBS)
      .map(({ jobId }) => jobId),
    choices: (await call('GET /analytics/choices')).data,
  };
}
