import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, type ApplicantRow, type Job, type Paged, type User } from '@muster/contracts';
import { ApiError, createClient, type Client } from '@muster/contracts/client';
import { UserError } from '../../bin/lib/terminal.js';
import type { Instance } from '../seed/instance';
import { applicationOf, emailOf } from './applications';
import { browse } from './browsing';
import { confirmAddress } from './confirm-address';
import { converse } from './conversations';
import { COMPANY, JOBS, RECRUITER } from './data/company';
import { EXCHANGES } from './data/conversations';
import { PEOPLE, type Person } from './data/people';
import { arrangeInterview } from './interviews';
import { ensurePast } from './past';
import { ensureTeam } from './team';
import { ensureWorkflows } from './workflows';

interface DemoOptions {
  instance: Instance;
  report: (line: string) => void;
}

const POLL_MS = 1000;
const SCORING_PATIENCE_MS = 180_000;

const failedWith = (error: unknown, code: ApiError['code']): boolean =>
  error instanceof ApiError && error.code === code;

async function signIn(visitor: Client): Promise<{ token: string; user: User }> {
  try {
    return await visitor('POST /auth/register', { body: RECRUITER });
  } catch (error) {
    if (!failedWith(error, 'EMAIL_TAKEN')) throw error;
  }
  const { email, password } = RECRUITER;
  return visitor('POST /auth/login', { body: { email, password } }).catch((error: unknown) => {
    if (!failedWith(error, 'INVALID_CREDENTIALS')) throw error;
    throw new UserError(
      `The demo signs in as ${email}, but that account has another password. Start without --demo.`,
    );
  });
}

type PageOf<T> = (query: { limit: number; cursor?: string }) => Promise<Paged<T>>;

async function everyPage<T>(pageOf: PageOf<T>, cursor?: string): Promise<T[]> {
  const { data, page } = await pageOf({ limit: LIMITS.maxPageSize, cursor });
  return page.nextCursor ? [...data, ...(await everyPage(pageOf, page.nextCursor))] : data;
}

async function ensureJobs(recruiter: Client, existing: Job[]): Promise<Map<string, Job>> {
  const jobs = new Map<string, Job>();
  // Lists show the newest first.
  for (const [key, body] of Object.entries(JOBS).reverse()) {
    jobs.set(
      key,
      existing.find(({ title }) => title === body.title) ?? (await recruiter('POST /jobs', { body })).data,
    );
  }
  return jobs;
}

async function applicantsOf(recruiter: Client): Promise<Map<Person, ApplicantRow>> {
  const rows = await everyPage((query) => recruiter('GET /applicants', { query }));
  const byEmail = new Map(rows.map((row) => [row.personalInfo.email, row]));
  return new Map(
    PEOPLE.flatMap((person) => {
      const row = byEmail.get(emailOf(person));
      return row ? [[person, row]] : [];
    }),
  );
}

const isSettled = ({ aiEvaluation, resume }: ApplicantRow): boolean =>
  aiEvaluation !== undefined || resume.parseStatus.status === 'failed';

async function untilScored(recruiter: Client): Promise<Map<Person, ApplicantRow>> {
  const deadline = Date.now() + SCORING_PATIENCE_MS;
  for (;;) {
    const applicants = await applicantsOf(recruiter);
    const waiting = [...applicants.values()].filter((row) => !isSettled(row)).length;
    if (waiting === 0) return applicants;
    if (Date.now() > deadline)
      throw new UserError(`${waiting} of the demo’s resumes are still not scored. Start again to finish it.`);
    await sleep(POLL_MS);
  }
}

/** Adds only what is not there yet, so a second run finishes an interrupted one. */
export async function seedDemo({
  instance,
  report,
}: DemoOptions): Promise<{ email: string; password: string }> {
  const baseUrl = new URL('/api', instance.url).href;
  const visitor = createClient({ baseUrl });
  const { token, user } = await signIn(visitor);
  const recruiter = createClient({ baseUrl, token: () => token });

  let { companyId } = user;
  if (!companyId) {
    report(`Creating the demo company, ${COMPANY.name}`);
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    companyId = (await recruiter('POST /companies', { body: { ...COMPANY, timeZone } })).data._id;
    await recruiter('PUT /analytics/fairness/settings', { body: { asksSelfIdentification: true } });
  }
  const existing = await everyPage((query) => recruiter('GET /jobs', { query }));
  const jobs = await ensureJobs(recruiter, existing);
  const team = await ensureTeam(recruiter, visitor);
  await ensurePast(recruiter, companyId, [...existing, ...jobs.values()], instance);
  await ensureWorkflows(recruiter);

  const applied = await applicantsOf(recruiter);
  const applications = PEOPLE.flatMap((person) => {
    const job = jobs.get(person.job);
    return job?.status === 'active' && !applied.has(person) ? [{ person, jobId: job._id }] : [];
  });
  if (applications.length > 0)
    report(`Sending ${applications.length} applications, and waiting for their scores`);
  for (const { person, jobId } of applications) {
    const application = await applicationOf(person, jobId);
    await browse(baseUrl, jobId, person, application.body.source?.platform);
    await visitor('POST /applicants/submit-application', application);
  }

  const applicants = [...(await untilScored(recruiter))];
  const arrangements = applicants.flatMap(([{ interview }, { _id, status }]) =>
    interview && status.current !== 'rejected' && status.current !== 'withdrawn'
      ? [{ applicantId: _id, plan: interview }]
      : [],
  );
  for (const [order, arrangement] of arrangements.entries()) {
    await arrangeInterview(recruiter, visitor, { ...arrangement, order, team });
  }
  for (const exchange of EXCHANGES) {
    const [, applicant] = applicants.find(([{ name }]) => name === exchange.name) ?? [];
    if (applicant) await converse(recruiter, visitor, applicant, exchange);
  }
  if (!user.emailVerified) await confirmAddress(visitor, user.email);
  return { email: RECRUITER.email, password: RECRUITER.password };
}
