import { expect, test } from '@jest/globals';
import { sourceOf } from '@muster/contracts';
import { apply, eventually, http, newCompany, uniqueEmail } from '@muster/testing';

const browser = (version: number) =>
  `Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version}.0.0.0 Mobile Safari/537.36`;

test('a visitor counts once, a crawler never, and an applicant once', async () => {
  const { call, company, publishJob } = await newCompany();
  const job = await publishJob();
  const visit = (agent, kind, source?) =>
    http('POST', `/jobs/${job._id}/visits`, { body: { kind, source }, headers: { 'user-agent': agent } });

  const answers = await Promise.all([
    ...[1, 2, 3].map(() => visit(browser(120), 'view', 'LinkedIn')),
    visit(browser(120), 'click', 'www.linkedin.com'),
    visit(browser(121), 'click'),
    visit(browser(122), 'view'),
    visit('Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)', 'view'),
  ]);
  expect(answers.map(({ status, headers }) => [status, headers.get('set-cookie')])).toEqual(
    answers.map(() => [200, null]),
  );
  const person = { email: uniqueEmail() };
  for (const coverLetter of ['One', 'Two'])
    await apply(job, { person, coverLetter, source: { platform: 'linkedin' } });

  const figures = { views: 3, clicks: 2, applications: 1, conversionRate: 50 };
  await eventually(async () => expect((await call('GET /jobs')).data[0].analytics).toEqual(figures));
  expect(
    (await call('GET /jobs/company/:companyId/analytics', { params: { companyId: company._id } })).data,
  ).toMatchObject([
    { jobId: job._id, totalViews: 3, totalClicks: 2, totalApplications: 1, conversionRate: 50 },
  ]);

  const { data } = await call('GET /jobs/:id/analytics', { params: { id: job._id }, query: { days: 7 } });
  expect(data.total).toEqual(figures);
  expect(data.bySource).toMatchObject([
    { source: 'linkedin', views: 1, clicks: 1, applications: 1 },
    { source: 'company_website', views: 2, clicks: 1, applications: 0 },
  ]);
  expect([data.byDay.length, data.byDay.reduce((sum, { views }) => sum + views, 0)]).toEqual([7, 3]);
});

test('a period is cut in the zone that is asked for', async () => {
  const { call, publishJob } = await newCompany();
  const job = await publishJob();
  const read = async (query) =>
    (await call('GET /jobs/:id/analytics', { params: { id: job._id }, query })).data;
  await http('POST', `/jobs/${job._id}/visits`, {
    body: { kind: 'view' },
    headers: { 'user-agent': browser(120) },
  });
  const dayOfVisit = async (timeZone) =>
    (await read({ days: 2, timeZone })).byDay.find(({ views }) => views).date;

  // These zones are 25 hours apart, so they never share a date.
  const [west, east] = ['Pacific/Pago_Pago', 'Pacific/Kiritimati'];
  const [early, late] = [await eventually(() => dayOfVisit(west)), await dayOfVisit(east)];
  const viewsOn = async (date, timeZone) => (await read({ from: date, to: date, timeZone })).total.views;
  expect([await viewsOn(early, west), await viewsOn(late, west)]).toEqual([1, 0]);
  expect([await viewsOn(early, east), await viewsOn(late, east)]).toEqual([0, 1]);
  for (const timeZone of ['JST', 'europe/berlin', 'SystemV/AST4'])
    expect((await read({ timeZone })).total.views).toBe(1);
  await expect(read({ from: late, to: early })).rejects.toThrow('The first day cannot be after the last');
  await expect(read({ from: '1999-01-01' })).rejects.toThrow('at most 3660 days');
});

test.each([
  [{ source: 'Indeed', utm_source: 'mail' }, 'https://google.com/', 'indeed'],
  [{ source: ' ', utm_source: 'Newsletter' }, 'https://google.com/', 'newsletter'],
  [{}, 'https://uk.indeed.co.uk/viewjob', 'indeed'],
  [{}, 'android-app://com.linkedin.android/', 'linkedin'],
  [{}, 'https://www.nursejobs.example/list', 'nursejobs.example'],
  [{}, 'https://about.example.com/', 'company_website'],
  [{}, 'not an address', 'company_website'],
])('the link %j from %s has the source %s', (query, referrer, source) => {
  expect(sourceOf({ query, referrer, ownHosts: ['www.example.com'] })).toBe(source);
});

test.each(['www.www.jobs.example', 'www. jobs', `${'a'.repeat(49)} fair`])(
  'the source %s keeps its name when a filter spells it again',
  (source) => {
    const name = sourceOf({ query: { source }, ownHosts: [] });
    expect(sourceOf({ query: { source: name }, ownHosts: [] })).toBe(name);
  },
);
