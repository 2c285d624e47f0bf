import { expect, test } from '@jest/globals';
import { eventually, http, newCompany, newPanel, withDatabase } from '@muster/testing';

const inAWeek = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);

test('a new company’s counts are 0 and its rates null, and a faulty question is refused by name', async () => {
  const { call, token } = await newCompany();
  const { data } = await call('GET /analytics');
  expect(data.current).toMatchObject({
    applications: { count: 0 },
    averageScore: null,
    hireRate: null,
    timeToHire: { count: 0, median: null },
    offers: { made: { count: 0 }, acceptanceRate: null },
  });
  expect(data.trend.points.map(({ applications }) => applications.count)).toEqual([0, 0, 0, 0, 0, 0]);

  for (const [route, path, message] of [
    ['?from=2026-03-02&to=2026-03-01', 'from', 'after the last'],
    ['?from=2000-01-01&to=2026-03-01', 'from', 'at most 3660 days'],
    ['?from=2020-01-01&to=2026-03-01&interval=day', 'interval', 'at most 400 points'],
    ['?timeZone=Mars', 'timeZone', 'IANA'],
    ['/applicants?figure=constructor', 'figure', 'No figure'],
    ['/applicants?figure=reason:%25', 'figure', 'No figure'],
  ]) {
    const { status, body } = await http('GET', `/analytics${route}`, { token });
    expect([status, body.issues]).toMatchObject([400, [{ path, message: expect.stringContaining(message) }]]);
  }
});

test('figures follow an interview, a hire and its cost, and a hiring manager’s cover only their own jobs', async () => {
  const { call, manager, interviewer, job, applicant, params, publishJob } = await newPanel();
  const other = await publishJob({ department: 'Finance' });
  const source = { platform: 'indeed' };
  await call('POST /applicants', {
    body: { personalInfo: { firstName: 'Zoe' }, position: { jobId: other._id }, source },
  });
  await call('PUT /applicants/:id', { params, body: { status: { current: 'hired' }, source } });
  await call('POST /job-distribution/expenses', { body: { board: 'indeed', jobId: job._id, amount: 120.5 } });
  await call('POST /job-distribution/expenses', { body: { board: 'indeed', jobId: other._id, amount: 80 } });

  const query = { to: inAWeek };
  await eventually(async () =>
    expect((await call('GET /analytics', { query })).data).toMatchObject({
      current: { applications: { count: 2 }, hireRate: 50, timeToFill: { count: 1, median: 0 } },
      sources: [{ source: 'indeed', cost: 200.5, costPerHire: 200.5 }],
      interviewers: [{ userId: interviewer.user._id, name: 'Ivo Ito', interviews: { count: 1 } }],
    }),
  );
  expect((await manager.call('GET /analytics', { query })).data).toMatchObject({
    current: { applications: { count: 1 }, averageScore: applicant.aiEvaluation.overallScore.value },
    sources: [{ applications: { count: 1 }, cost: 120.5 }],
    departments: [{ department: '-' }],
  });
  const { data: rows } = await manager.call('GET /analytics/applicants', { query: { figure: 'applied' } });
  expect(rows.map((row) => row.applicant._id)).toEqual([applicant._id]);
  expect((await manager.call('GET /analytics/choices')).data).toMatchObject({
    jobs: [{ _id: job._id }],
    departments: ['-'],
  });
  const inFinance = await manager.call('GET /analytics/summary', { query: { department: 'Finance' } });
  expect(inFinance.data.current.applications.count).toBe(0);
  expect((await http('GET', `/analytics?jobId=${other._id}`, { token: manager.token })).status).toBe(404);

  await withDatabase('muster_applicants', (database) =>
    database
      .collection('analytics_entries')
      .updateMany({ applicantId: applicant._id }, { $set: { applicantId: null } }),
  );
  expect(await call('GET /analytics/applicants', { query: { figure: 'applied' } })).toMatchObject({
    data: [{ applicant: { personalInfo: { firstName: 'Zoe' } } }],
    page: { total: 2 },
    erased: 1,
  });
});
