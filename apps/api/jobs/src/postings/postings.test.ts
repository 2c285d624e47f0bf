import { expect, test } from '@jest/globals';
import { ADVERTISED, newDistributing, withDatabase } from '@muster/testing';

const statesOf = ({ postings }) => Object.fromEntries(postings.map(({ board, status }) => [board, status]));

test('a job goes out when it becomes active, off when it closes, and back when it reopens', async () => {
  const { call, advertise, edit, feed } = await newDistributing();
  const job = await advertise(['indeed', 'glassdoor'], { status: 'draft' });
  const summary = async () =>
    (await call('GET /job-distribution/jobs/:id/status', { params: { id: job._id } })).data.status;
  expect(statesOf(job)).toEqual({ google: 'draft', indeed: 'draft', glassdoor: 'draft' });
  expect([await summary(), (await feed('indeed')).jobs]).toEqual(['pending', []]);

  const out = { google: 'on-page', indeed: 'in-feed', glassdoor: 'link' };
  expect(statesOf(await edit(job, { status: 'active' }))).toEqual(out);
  expect(await summary()).toBe('active');

  const closed = await edit(job, { status: 'closed' });
  expect(closed.postings).toEqual(
    Array(3).fill(expect.objectContaining({ status: 'stopped', stoppedAt: expect.any(String) })),
  );
  expect([await summary(), (await feed('indeed')).jobs]).toEqual(['stopped', []]);
  await expect(
    call('POST /job-distribution/publish', { body: { jobId: job._id, selectedBoards: ['adzuna'] } }),
  ).rejects.toMatchObject({ code: 'JOB_CLOSED' });

  expect(statesOf(await edit(job, { status: 'active' }))).toEqual(out);
  await call('DELETE /jobs/:id', { params: { id: job._id } });
  expect((await feed('indeed')).jobs).toEqual([]);
});

test('publishing adds boards once, and stopping takes a job off one or all, Google included', async () => {
  const { call, publishJob, feed } = await newDistributing();
  const job = await publishJob(ADVERTISED);
  const params = { id: job._id };
  const publish = async (selectedBoards) =>
    (
      await call('POST /job-distribution/publish', {
        body: { jobId: job._id, selectedBoards, totalCost: 999 },
      })
    ).data;
  const hasMarkup = async () => (await (await fetch(job.jobUrl)).text()).includes('"JobPosting"');

  await Promise.all([publish(['Indeed']), publish([{ id: 'adzuna' }, 'indeed']), publish(['indeed'])]);
  expect([(await feed('indeed')).jobs.length, (await feed('adzuna')).jobs.length]).toEqual([1, 1]);
  expect((await call('GET /job-distribution/analytics/overview')).data).toMatchObject({
    totalSpend: 0,
    jobsPosted: 1,
  });
  await expect(publish(['monster'])).rejects.toThrow('There is no job board “monster”');

  const { data: one } = await call('POST /job-distribution/stop/:id', { params, query: { board: 'indeed' } });
  expect(statesOf(one)).toEqual({ google: 'on-page', indeed: 'stopped', adzuna: 'in-feed' });
  expect(await hasMarkup()).toBe(true);

  const { data: all } = await call('POST /job-distribution/stop/:id', { params });
  expect(Object.values(statesOf(all))).toEqual(['stopped', 'stopped', 'stopped']);
  expect([await hasMarkup(), (await feed('adzuna')).jobs]).toEqual([false, []]);
  expect(statesOf(await publish(['google']))).toMatchObject({ google: 'on-page', adzuna: 'stopped' });
  expect(await hasMarkup()).toBe(true);
});

test('a job that a board cannot take is kept, says why, and joins the feed once mended', async () => {
  const { call, publishJob, edit, feed, posting } = await newDistributing();
  const job = await publishJob({
    description: 'Nights',
    requirements: [],
    skills: [],
    distribution: { jobBoards: ['linkedin', 'jobtarget', 'monster'] },
  });
  expect(job.distributionError).toBe(
    'LinkedIn needs the company’s id there, a city, a country, and a description of at least 100 characters. ' +
      'JobTarget needs a city and a country. There is no job board “monster”',
  );
  expect((await feed('linkedin')).jobs).toEqual([]);

  await call('PUT /job-distribution/boards/:board', {
    params: { board: 'linkedin' },
    body: { accountId: '42' },
  });
  expect((await edit(job, ADVERTISED)).distributionError).toBe('JobTarget is not configured');
  expect((await posting(job, 'linkedin')).lastFetchedAt).toBeUndefined();
  expect((await feed('linkedin')).jobs).toMatchObject([{ companyId: '42' }]);
  expect(await posting(job, 'jobtarget')).toMatchObject({
    status: 'failed',
    failure: { code: 'not-configured' },
  });
});

test('`distribution` names the default boards, and does nothing while it is not enabled', async () => {
  const { publishJob } = await newDistributing();
  const boardsOf = async (distribution) =>
    Object.keys(statesOf(await publishJob({ ...ADVERTISED, distribution })));
  expect(await boardsOf({ enabled: true })).toEqual(['google', 'indeed', 'linkedin', 'glassdoor']);
  expect(await boardsOf({ enabled: false })).toEqual(['google']);
});

test('a secret is stored sealed and never shown', async () => {
  const { call, company, enterCredentials } = await newDistributing();
  const params = { kind: 'indeed-apply' };
  await enterCredentials('indeed-apply', { id: 'token', secret: 'open sesame' });
  expect((await call('GET /job-distribution/credentials/:kind', { params })).data).toEqual({
    origin: 'company',
    id: 'token',
  });
  const stored = await withDatabase('muster_jobs', (database) =>
    database.collection('provider_credentials').findOne({ companyId: company._id }),
  );
  expect(JSON.stringify(stored)).not.toContain('sesame');
  expect((await call('DELETE /job-distribution/credentials/:kind', { params })).data).toEqual({
    origin: 'none',
  });
});
