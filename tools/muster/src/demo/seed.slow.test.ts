import { expect, test } from '@jest/globals';
import { createClient } from '@muster/contracts/client';
import { eventually, stack, stackSettings } from '@muster/testing';
import { PEOPLE } from './data/people';
import { PAST_APPLICANTS } from './past';
import { seedDemo } from './seed';

async function contentsOf(credentials) {
  const baseUrl = `${stack().url}/api`;
  const { token } = await createClient({ baseUrl })('POST /auth/login', { body: credentials });
  const api = createClient({ baseUrl, token: () => token });
  const routes = ['GET /jobs', 'GET /interviews/upcoming', 'GET /conversations', 'GET /analytics'];
  const [jobs, interviews, conversations, report] = await Promise.all(
    routes.map(async (route) => (await api(route)).data),
  );
  const { data: applicants, page } = await api('GET /applicants', { query: { limit: PEOPLE.length } });
  return {
    jobs,
    applicants,
    total: page.total,
    report,
    interviews,
    unread: conversations.map(({ unread }) => unread).sort(),
  };
}

test('an interrupted demo is completed by the next run, and a third adds nothing', async () => {
  const instance = { root: process.cwd(), url: stack().url, environment: stackSettings() };
  const interrupt = (line) => {
    if (line.startsWith('Sending')) throw new Error('Interrupted');
  };
  // An instance that already has its demo sends nothing, and so is not interrupted.
  await seedDemo({ instance, report: interrupt }).catch((error) => expect(error.message).toBe('Interrupted'));

  const credentials = await seedDemo({ instance, report: () => {} });
  const demo = await eventually(async () => {
    const contents = await contentsOf(credentials);
    expect(contents.applicants.filter(({ status }) => status.current === 'interview')).toHaveLength(5);
    expect(contents.jobs.reduce((sum, { analytics }) => sum + analytics.applications, 0)).toBe(
      PEOPLE.length + PAST_APPLICANTS,
    );
    expect(contents.report.funnel[0].open.count).toBe(0);
    return contents;
  });

  expect(demo.jobs.filter(({ status }) => status === 'active')).toHaveLength(4);
  expect(demo.total).toBe(PEOPLE.length + PAST_APPLICANTS);
  const { trend, previous, current, sources, departments, rejections, interviewers } = demo.report;
  expect(trend.points.slice(0, -1).filter(({ applications }) => applications.count === 0)).toEqual([]);
  for (const { hires, offers } of [current, previous])
    expect(hires.count * offers.declined.count).toBeGreaterThan(0);
  for (const rows of [sources, departments, rejections, interviewers]) expect(rows.length).toBeGreaterThan(2);
  expect(demo.applicants.filter(({ aiEvaluation }) => !aiEvaluation)).toEqual([]);
  expect(new Set(demo.applicants.map(({ status }) => status.current))).toEqual(
    new Set(['interview', 'shortlisted', 'reviewing', 'rejected']),
  );
  expect(demo.interviews).toHaveLength(5);
  expect(demo.unread).toEqual([0, 0, 1, 1]);

  await seedDemo({ instance, report: () => {} });
  expect(await contentsOf(credentials)).toEqual(demo);
}, 240_000);
