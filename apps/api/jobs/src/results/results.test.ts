import { expect, test } from '@jest/globals';
import { eventually, http, newDistributing, withDatabase } from '@muster/testing';
import { dateEveryHire } from './migration';

const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

test('results follow visits, hires and what was paid, and then lead the recommendations', async () => {
  const { call, advertise, addApplicant, addMember } = await newDistributing();
  const { data: campus } = await call('POST /job-distribution/boards', { body: { name: 'Campus Süd' } });
  await expect(
    call('POST /job-distribution/boards', { body: { name: 'www.LinkedIn.com' } }),
  ).rejects.toMatchObject({ code: 'JOB_BOARD_EXISTS' });
  const job = await advertise([campus.id, 'adzuna']);
  const next = await advertise([]);
  const recommended = async () =>
    (await call('GET /job-distribution/recommendations', { query: { jobId: next._id } })).data.filter(
      ({ isRecommended }) => isRecommended,
    );
  expect(await recommended()).toMatchObject([{ board: 'google', reasons: [{ code: 'no-sign-up' }] }]);

  const source = new URL(job.postings.at(-1).url).searchParams.get('source');
  await http('POST', `/jobs/${job._id}/visits`, {
    body: { kind: 'click', source },
    headers: { 'user-agent': BROWSER },
  });
  const hired = await addApplicant(job, { source: { platform: source } });
  await addApplicant(job, { source: { platform: 'www.adzuna.co.uk' } });
  const move = (current) =>
    call('PUT /applicants/:id', { params: { id: hired._id }, body: { status: { current } } });
  await move('hired');
  const spend = (body) => call('POST /job-distribution/expenses', { body: { board: campus.id, ...body } });
  await spend({ jobId: job._id, amount: '0.1' });
  await spend({ amount: 120.2 });
  const { data: old } = await spend({ amount: 30, date: '2020-01-31' });
  await call('PUT /job-distribution/budget', { body: { monthlyBudget: 500 } });

  const byBoard = async (query = {}, as = call) =>
    (await as('GET /job-distribution/analytics', { query })).data.byBoard;
  await eventually(async () =>
    expect(await byBoard()).toMatchObject([
      { board: 'google', postings: 2, applications: 0, costPerHire: null },
      { board: 'adzuna', postings: 1, applications: 1, hires: 0 },
      { name: 'Campus Süd', views: 1, clicks: 1, applications: 1, hires: 1, cost: 150.3, costPerHire: 150.3 },
    ]),
  );
  expect((await byBoard({ jobId: job._id })).at(-1).cost).toBe(0.1);
  expect(await byBoard({}, (await addMember('hiring_manager')).call)).toEqual([]);
  expect((await call('GET /job-distribution/analytics/overview')).data).toEqual({
    totalSpend: 150.3,
    monthSpend: 120.3,
    monthlyBudget: 500,
    jobsPosted: 1,
    applicationsReceived: 2,
  });
  expect((await call('GET /job-distribution/stats')).data).toMatchObject({
    totalPostings: 4,
    totalSavings: 379.7,
    setupComplete: false,
  });

  await call('DELETE /job-distribution/expenses/:expenseId', { params: { expenseId: old._id } });
  const best = await recommended();
  expect(best.map(({ board }) => board)).toEqual([campus.id, 'adzuna', 'google']);
  expect(best[0].reasons).toEqual([
    { code: 'hires-in-department', value: 1 },
    { code: 'applications-in-department', value: 1 },
    { code: 'cost-per-hire', value: 120.3 },
  ]);

  await move('offer');
  await call('DELETE /job-distribution/boards/:board', { params: { board: campus.id } });
  await eventually(async () =>
    expect((await byBoard()).at(-1)).toMatchObject({
      name: 'Campus Süd',
      postings: 0,
      applications: 1,
      hires: 0,
    }),
  );
});

test('a period is cut in the zone asked for, across a clock change, and compared with the one before', async () => {
  const { call, company, advertise, addApplicant } = await newDistributing();
  const job = await advertise(['adzuna']);
  const hired = await addApplicant(job, { source: { platform: 'adzuna' } });
  await call('PUT /applicants/:id', { params: { id: hired._id }, body: { status: { current: 'hired' } } });
  // In New York, 9 March 2025 ran from 05:00 to 04:00 UTC.
  const views = { '08T05:00': 1, '09T04:45': 10, '09T05:00': 100, '10T03:45': 1000, '10T04:00': 10_000 };
  await withDatabase('muster_jobs', (database) =>
    database.collection('traffic_buckets').insertMany(
      Object.entries(views).map(([at, views]) => ({
        companyId: company._id,
        jobId: job._id,
        source: 'adzuna',
        at: new Date(`2025-03-${at}Z`),
        views,
      })),
    ),
  );
  await withDatabase('muster_jobs', (database) =>
    database.collection('traffic_days').insertMany(
      [1, 110, 11_000].map((views, day) => ({
        companyId: company._id,
        source: 'adzuna',
        at: new Date(Date.UTC(2025, 2, 8 + day)),
        views,
      })),
    ),
  );
  for (const [date, amount] of [
    ['2025-03-08', 5],
    ['2025-03-09', 70],
  ])
    await call('POST /job-distribution/expenses', { body: { board: 'adzuna', date, amount } });

  const results = async (query) =>
    (await call('GET /job-distribution/analytics', { query: { timeZone: 'America/New_York', ...query } }))
      .data;
  await eventually(async () =>
    expect(await results({ from: '2025-03-11' })).toMatchObject({
      totalApplications: 1,
      totalHires: 1,
      totalSpend: 0,
      previous: { totalHires: 0 },
    }),
  );
  expect(await results({ from: '2025-03-09', to: '2025-03-09' })).toMatchObject({
    totalViews: 1100,
    totalHires: 0,
    byBoard: [{ board: 'google' }, { board: 'adzuna', views: 1100, cost: 70, costPerHire: null }],
    previous: { from: '2025-03-08', to: '2025-03-08', totalViews: 11, totalSpend: 5 },
  });
  const { data: traffic } = await call('GET /jobs/:id/analytics', {
    params: { id: job._id },
    query: { timeZone: 'America/New_York', from: '2025-03-08', to: '2025-03-10' },
  });
  expect(traffic.byDay.map(({ views }) => views)).toEqual([11, 1100, 10_000]);
  expect((await results({ from: '2025-03-08', to: '2025-03-10' })).totalViews).toBe(11_111);
  const upTo = await results({ to: '2025-03-09' });
  expect([upTo.totalViews, upTo.totalSpend, upTo.previous]).toEqual([1111, 75, undefined]);
  await expect(results({ from: '2025-03-10', to: '2025-03-09' })).rejects.toThrow(/cannot be after/);
});

test('a hire that was stored without a date counts in its period after the migration', async () => {
  const { call, advertise, addApplicant } = await newDistributing();
  const { _id } = await addApplicant(await advertise(['adzuna']), { source: { platform: 'adzuna' } });
  await call('PUT /applicants/:id', { params: { id: _id }, body: { status: { current: 'hired' } } });
  const hires = async () =>
    (await call('GET /job-distribution/analytics', { query: { from: '2025-01-01' } })).data.totalHires;
  await eventually(async () => expect(await hires()).toBe(1));

  await withDatabase('muster_jobs', async (database) => {
    await database.collection('hires').updateOne({ _id }, { $unset: { hiredAt: true } });
    expect(await hires()).toBe(0);
    await dateEveryHire.run(database);
  });
  await eventually(async () => expect(await hires()).toBe(1));
});
