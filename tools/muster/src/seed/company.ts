import { randomBytes } from 'node:crypto';
import { createClient } from '@muster/contracts/client';
import { report } from '../../bin/lib/terminal.js';
import { COMPANY, RECRUITER } from '../demo/data/company';
import { Crowd } from './applicants';
import { Fates, signatureOf } from './fates';
import { writeHistory } from './history';
import type { Instance } from './instance';
import { openingsFor } from './jobs';
import { Random } from './random';

const REPORTS = 10;
/** Those of a large employer, who sees few of its many applicants. */
const ODDS = { interview: 0.12, offer: 0.15, hired: 0.7 };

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
    body: COMPANY,
  });

  await admin('PUT /analytics/fairness/settings', { body: { asksSelfIdentification: true } });

  const random = new Random();
  const planned = openingsFor(applicants, random);
  report(`Creating ${planned.length} jobs`);
  const openings = [];
  for (const opening of planned)
    openings.push({ ...opening, job: (await admin('POST /jobs', { body: opening.body })).data });

  const fates = new Fates(random, { team: [signatureOf(user)], timeZone: company.timeZone, odds: ODDS });
  let reported = 0;
  const onStored = (count: number): void => {
    if (count - reported >= applicants / REPORTS) report(`Stored ${(reported = count)} of ${applicants}`);
  };
  await writeHistory({ company, crowd: new Crowd(random, fates), openings, onStored }, instance);
  return signIn;
}
