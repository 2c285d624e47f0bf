import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import type { SeedBatch, Signature, User } from '@muster/contracts';
import { createClient } from '@muster/contracts/client';
import { report, UserError } from '../../bin/lib/terminal.js';
import { COMPANY, RECRUITER } from '../demo/data/company';
import type { Environment } from '../servers/server';
import { Crowd } from './applicants';
import { openingsFor } from './jobs';
import { Random } from './random';

export interface Instance {
  root: string;
  url: string;
  environment: Environment;
}

const REPORTS = 10;

const signatureOf = ({ _id: userId, firstName, lastName }: User): Signature => ({
  userId,
  name: `${firstName} ${lastName}`,
});

/** The applicants service's own program stores them, since only it knows their records. */
async function store(
  batches: Iterable<string>,
  total: number,
  { root, environment }: Instance,
): Promise<void> {
  const writer = spawn(process.execPath, [path.join(root, 'dist/api/applicants/seed.js')], {
    env: environment,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  let reported = 0;
  createInterface({ input: writer.stdout }).on('line', (line) => {
    if (Number(line) - reported >= total / REPORTS) report(`Stored ${(reported = Number(line))} of ${total}`);
  });
  const [, [code]] = (await Promise.all([pipeline(batches, writer.stdin), once(writer, 'close')])) as [
    unknown,
    unknown[],
  ];
  if (code !== 0) throw new UserError('The applicants could not all be stored.');
}

/** Adds a new company each time, and gives its admin's sign-in. */
export async function seedCompany(
  applicants: number,
  instance: Instance,
): Promise<{ email: string; password: string }> {
  const baseUrl = new URL('/api', instance.url).href;
  const signIn = {
    email: `seed-${randomBytes(3).toString('hex')}@example.com`,
    password: `Seed-1-${randomBytes(8).toString('hex')}`,
  };
  const { token, user } = await createClient({ baseUrl })('POST /auth/register', {
    body: { ...RECRUITER, ...signIn },
  });
  const admin = createClient({ baseUrl, token: () => token });
  const { data: company } = await admin('POST /companies', {
    body: { ...COMPANY, subscription: { name: 'Enterprise' } },
  });

  const random = new Random();
  const openings = openingsFor(applicants, random);
  report(`Creating ${openings.length} jobs`);
  const jobs: SeedBatch['job'][] = [];
  for (const { body, days } of openings) {
    const { data: job } = await admin('POST /jobs', { body });
    jobs.push(job);
    if (days.to > 0) await admin('PUT /jobs/:id', { params: { id: job._id }, body: { status: 'closed' } });
  }

  const crowd = new Crowd(random, [signatureOf(user)], new Date());
  function* batches(): Generator<string> {
    for (const [index, opening] of openings.entries()) {
      const job = jobs[index] as SeedBatch['job'];
      for (const batch of crowd.batchesFor(opening, job))
        yield `${JSON.stringify({ job, policy: company.settings, ...batch } satisfies SeedBatch)}\n`;
    }
  }
  await store(batches(), applicants, instance);
  return signIn;
}
