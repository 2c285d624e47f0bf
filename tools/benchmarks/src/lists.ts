// `npm run bench:lists -- EMAIL PASSWORD`: how long a seeded company's lists and reports take, and how much MongoDB reads for them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { ApplicantRow } from '@muster/contracts';
import { createClient, type CallInput } from '@muster/contracts/client';
import mongoose from 'mongoose';

type Query = NonNullable<CallInput<'GET /applicants'>['query']>;

interface Profiled {
  docsExamined?: number;
  keysExamined?: number;
  planSummary?: string;
}

const RUNS = 15;
const DEEP_PAGES = 50;

const [email, password] = process.argv.slice(2);
if (!email || !password) {
  console.error('Give the sign-in that "muster seed" printed, with Muster running on MUSTER_DATA');
  process.exit(2);
}
const settingOf = (file: string, name: string): string =>
  (
    JSON.parse(readFileSync(path.join(process.env.MUSTER_DATA ?? '.muster', file), 'utf8')) as Record<
      string,
      string
    >
  )[name] ?? '';

const baseUrl = `${settingOf('run.json', 'url')}/api`;
const { token } = await createClient({ baseUrl })('POST /auth/login', { body: { email, password } });
const call = createClient({ baseUrl, token: () => token });
const client = await mongoose.mongo.MongoClient.connect(settingOf('environment.json', 'MONGODB_URL'));
const database = client.db('muster_applicants');

async function measure(name: string, request: () => Promise<unknown>, runs = RUNS): Promise<void> {
  const since = new Date();
  await database.command({ profile: 2 });
  await request().finally(() => database.command({ profile: 0 }));
  const queries = await database
    .collection<Profiled>('system.profile')
    .find({ ns: /^muster_applicants\.(applicants|analytics_(entries|tallies))$/, ts: { $gte: since } })
    .toArray();
  const sum = (field: 'docsExamined' | 'keysExamined'): number =>
    queries.reduce((total, query) => total + (query[field] ?? 0), 0);

  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await request();
    times.push(performance.now() - start);
  }
  const median = Math.round(times.sort((a, b) => a - b)[runs >> 1] ?? NaN);
  const scans = queries.some(({ planSummary }) => planSummary?.includes('COLLSCAN')) ? ' COLLSCAN' : '';
  console.log(
    `${String(median).padStart(5)} ms ${String(sum('docsExamined')).padStart(7)} records ${String(sum('keysExamined')).padStart(7)} keys  ${name}${scans}`,
  );
}

const list = (query: Query): ReturnType<typeof call<'GET /applicants'>> => call('GET /applicants', { query });

const { data: counts } = await call('GET /applicants/counts');
const jobId = counts.byJob.toSorted((a, b) => b.total - a.total)[0]?.jobId ?? '';
const someone = (await list({ jobId, sort: 'name' })).data.at(-1) as ApplicantRow;
const { firstName, lastName, phone } = someone.personalInfo;
const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
let cursor: string | undefined;
for (let page = 0; page < DEEP_PAGES; page += 1)
  cursor = (await list({ sort: '-score', cursor, limit: 200 })).page.nextCursor ?? undefined;

const QUERIES: Query[] = [
  {},
  { sort: 'name' },
  { sort: '-score', cursor },
  { status: 'rejected', sort: '-score' },
  { awaitingConfirmation: true },
  { jobId },
  { jobId, stage: 'reviewing', sort: '-score' },
  { jobId, question: 'shift', answer: 'Nights' },
  { tag: 'Strong' },
  { source: 'indeed', sort: 'name' },
  { minScore: 90 },
  { from: daysAgo(400), to: daysAgo(300), sort: '-score' },
  { status: 'hired', tag: 'Strong', source: 'linkedin' },
  ...[
    `${firstName} ${lastName}`,
    someone.personalInfo.email,
    phone,
    'a',
    'nurs',
    'zzz',
    '"medication administration"',
    'skill:typescript AND (aws OR kubernetes) NOT java',
    'nurse NOT icu',
    'title:electrician accountant',
    'kubernetes ventilator',
  ].map((search) => ({ search })),
  { search: 'patients', jobId, sort: '-score' },
];

console.log(
  `${counts.total} applicants in ${counts.byJob.length} jobs. The median of ${RUNS} requests, and what MongoDB read for one`,
);
for (const query of QUERIES)
  await measure(
    JSON.stringify({ ...query, jobId: query.jobId && 'largest', cursor: query.cursor && 'deep' }),
    () => list(query),
  );
const params = { id: someone._id };
await measure('one applicant', () => call('GET /applicants/:id', { params }));
await measure('their timeline', () => call('GET /applicants/:id/timeline', { params }));
await measure('their duplicates', () => call('GET /applicants/:id/duplicates', { params }));
await measure('their other applications', () => call('GET /applicants/:id/person', { params }));
await measure('tags and sources', () => call('GET /applicants/facets'));
await measure('counts', () => call('GET /applicants/counts'));
await measure('past candidates', () => call('GET /jobs/:id/past-candidates', { params: { id: jobId } }), 3);

const timeZone = 'America/Chicago';
const { data: choices } = await call('GET /analytics/choices');
const [department, recruiterId] = [
  choices.jobs.find(({ _id }) => _id === jobId)?.department,
  choices.recruiters[0]?.userId,
];
const REPORTS = [
  {},
  { from: daysAgo(29) },
  { from: daysAgo(730) },
  { jobId },
  { source: 'indeed' },
  { department },
  { department, source: 'indeed' },
  { recruiterId },
];
await measure('summary of 30 days', () =>
  call('GET /analytics/summary', { query: { from: daysAgo(29), timeZone } }),
);
for (const filters of REPORTS)
  await measure(`report ${JSON.stringify(filters)}`, () =>
    call('GET /analytics', { query: { ...filters, timeZone } }),
  );
for (const figure of ['applied', 'hired', 'reached:interview'])
  await measure(`applicants behind ${figure}`, () =>
    call('GET /analytics/applicants', { query: { figure, timeZone } }),
  );
await measure('a report’s choices', () => call('GET /analytics/choices'));
for (const part of ['applicants', 'jobs', 'interviews'] as const)
  await measure(`dashboard’s ${part}`, () => call(`GET /dashboard/${part}`));
await measure('fairness', () => call('GET /analytics/fairness'));
await client.close();
