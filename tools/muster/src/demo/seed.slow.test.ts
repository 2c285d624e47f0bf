import { expect, test } from '@jest/globals';
import { createClient } from '@muster/contracts/client';
import { eventually, stack } from '@muster/testing';
import { PEOPLE } from './data/people';
import { seedDemo } from './seed';

async function contentsOf(credentials) {
  const baseUrl = `${stack().url}/api`;
  const { token } = await createClient({ baseUrl })('POST /auth/login', { body: credentials });
  const api = createClient({ baseUrl, token: () => token });
  const routes = ['GET /jobs', 'GET /applicants', 'GET /interviews/upcoming', 'GET /conversations'];
  const [jobs, applicants, interviews, conversations] = await Promise.all(
    routes.map(async (route) => (await api(route)).data),
  );
  return { jobs, applicants, interviews, unread: conversations.map(({ unread }) => unread).sort() };
}

test('an interrupted demo is completed by the next run, and a third adds nothing', async () => {
  const { url } = stack();
  const interrupt = (line) => {
    if (line.startsWith('Sending')) throw new Error('Interrupted');
  };
  // An instance that already has its demo sends nothing, and so is not interrupted.
  await seedDemo({ url, report: interrupt }).catch((error) => expect(error.message).toBe('Interrupted'));

  const credentials = await seedDemo({ url, report: () => {} });
  const demo = await eventually(async () => {
    const contents = await contentsOf(credentials);
    expect(contents.applicants.filter(({ status }) => status.current === 'interview')).toHaveLength(5);
    expect(contents.jobs.reduce((sum, { analytics }) => sum + analytics.applications, 0)).toBe(PEOPLE.length);
    return contents;
  });

  expect(demo.jobs.map(({ status }) => status)).toEqual(['active', 'active', 'active', 'active', 'draft']);
  expect(demo.applicants).toHaveLength(PEOPLE.length);
  expect(demo.applicants.filter(({ aiEvaluation }) => !aiEvaluation)).toEqual([]);
  expect(new Set(demo.applicants.map(({ status }) => status.current))).toEqual(
    new Set(['interview', 'shortlisted', 'reviewing', 'rejected']),
  );
  expect(demo.interviews).toHaveLength(5);
  expect(demo.unread).toEqual([0, 0, 1, 1]);

  await seedDemo({ url, report: () => {} });
  expect(await contentsOf(credentials)).toEqual(demo);
}, 240_000);
