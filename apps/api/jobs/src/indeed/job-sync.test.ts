import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ADVERTISED, eventually, graphqlError, hurry, IndeedServer } from '@muster/testing';

let indeed: IndeedServer;
beforeAll(async () => {
  indeed = await IndeedServer.start();
});
afterAll(() => indeed.stop());

const TITLE = 'Registered Nurse';

async function newSyncing(options = {}) {
  const customer = await indeed.newCustomer(options);
  const { call, app, company, posting } = customer;
  return {
    ...customer,
    publish: async ({ _id: jobId }) =>
      (await call('POST /job-distribution/publish', { body: { jobId, selectedBoards: ['indeed'] } })).data,
    stop: async ({ _id: id }) =>
      (await call('POST /job-distribution/stop/:id', { params: { id }, body: { board: 'indeed' } })).data,
    set: (body) => call('PUT /indeed/settings', { body }),
    retry: () => hurry('jobs', 'push-posting', company._id),
    untilLive: (...titles: string[]) => eventually(() => expect(app.liveTitles).toEqual(titles)),
    until: (job, expected) =>
      eventually(async () => expect(await posting(job, 'indeed')).toMatchObject(expected)),
    /** So that what follows from setting up cannot take a test's mishaps. */
    unlisted: async () => {
      await hurry('jobs', 'sync-indeed', company._id);
      return customer.advertise([]);
    },
  };
}

test.concurrent(
  'a job goes to Indeed whole on connecting, and expires on closing and disconnecting',
  async () => {
    const { call, app, advertise, edit, connect, untilLive, until, set } = await newSyncing({
      isConnected: false,
    });
    const title = 'Nurse "A&E" \\ $input } 🩺';
    const job = await advertise(['indeed'], {
      title,
      benefits: ['Dental'],
      salary: { min: 31.35, max: 40, type: 'hourly' },
    });
    await connect();
    await until(job, { status: 'live' });
    expect([...app.postings.values()]).toMatchObject([
      {
        body: {
          title,
          description: expect.stringContaining(ADVERTISED.description),
          location: { country: 'US', cityRegionPostal: 'Chicago, IL 60601' },
          benefits: ['Dental'],
          salary: { currency: 'USD', minimumMinor: 3135, maximumMinor: 4000, period: 'HOUR' },
        },
        metadata: { jobPostingId: job._id, url: expect.stringContaining('source=Indeed') },
        applyMethod: { indeedApply: { apiToken: app.applyCredentials.id } },
      },
    ]);
    expect((await call('GET /indeed/settings')).data).toMatchObject({
      lastSyncDate: expect.any(String),
      postings: { held: 1 },
    });

    for (const [end, resume] of [
      [() => edit(job, { status: 'closed' }), () => edit(job, { status: 'active' })],
      [() => set({ jobPostingsEnabled: false }), () => set({ jobPostingsEnabled: true })],
    ]) {
      await end();
      await untilLive();
      await resume();
      await untilLive(title);
    }
    await call('POST /indeed/disconnect');
    await untilLive();
    await until(job, { status: 'in-feed' });
    expect(app.postings.size).toBe(1);
    expect(app.grants.filter((grant) => grant === 'client_credentials')).toHaveLength(1);
  },
);

test.concurrent('edits wait for the chosen time, or for Sync now', async () => {
  const { call, app, unlisted, publish, edit, set, until, untilLive, retry } = await newSyncing();
  const job = await unlisted();
  await publish(job);
  await edit(job, { title: 'Daily' });
  await until(job, { updateDueAt: expect.stringMatching(/T00:00:00.000Z$/) });
  await set({ autoSync: false });
  await eventually(async () =>
    expect((await call('GET /indeed/settings')).data.postings).toEqual({ held: 1, failed: 0 }),
  );
  await retry();
  expect(app.liveTitles).toEqual([TITLE]);
  await call('POST /indeed/sync');
  await untilLive('Daily');

  // Sync now also mends what changed at Indeed's end.
  for (const posting of app.postings.values()) posting.isExpired = true;
  await call('POST /indeed/sync');
  await untilLive('Daily');
  await edit(job, { title: 'At once' });
  await set({ autoSync: true, syncFrequency: 'realtime' });
  await untilLive('At once');
});

test.concurrent(
  'a renamed company, an expired token and an edit during a push leave one posting, up to date',
  async () => {
    const { call, app, company, unlisted, publish, edit, set, untilLive } = await newSyncing();
    await set({ syncFrequency: 'realtime' });
    const job = await unlisted();
    app.mishaps.push(() => edit(job, { title: 'Edited meanwhile' }));
    await publish(job);
    await untilLive('Edited meanwhile');

    for (const token of app.accessTokens.values()) token.expiresAt = 0;
    await call('PUT /companies/:companyId', {
      params: { companyId: company._id },
      body: { name: 'Quay Clinic' },
    });
    await eventually(() =>
      expect([...app.postings.values()]).toMatchObject([
        { metadata: { jobSource: { companyName: 'Quay Clinic' } } },
      ]),
    );
  },
);

test.concurrent('a failed publication says why, and is retried without posting twice', async () => {
  const { app, unlisted, publish, posting, retry, until } = await newSyncing();
  const job = await unlisted();
  const answerWith = (results) => ({ jobsIngest: { createSourcedJobPostings: { results } } });
  for (const [mishap, code, words] of [
    [
      graphqlError('BAD_USER_INPUT', 'The title is spam', answerWith([{ jobPosting: null }])),
      'refused',
      'spam',
    ],
    [graphqlError('INTERNAL_SERVER_ERROR', 'Broken'), 'unreachable', 'Broken'],
    [
      graphqlError('OTHER', 'Half done', answerWith([{ jobPosting: { sourcedPostingId: '1' } }])),
      'unreachable',
      'Half done',
    ],
    [[502, '<html>'], 'unreachable', '502'],
    [[200, ''], 'unreachable', 'empty or incomplete'],
    [[200, { data: answerWith([]) }], 'unreachable', 'empty or incomplete'],
    ['lose-answer', 'unreachable', 'could not be reached'],
  ]) {
    app.mishaps.push(mishap);
    expect((await publish(job)).distributionError).toContain(words);
    const { failure } = await posting(job, 'indeed');
    expect([failure.code, 'retryAt' in failure]).toEqual([code, code !== 'refused']);
  }
  await retry();
  await until(job, { status: 'live' });
  expect(app.postings.size).toBe(1);
});

test.concurrent('creating a job keeps it when Indeed fails, and deleting it expires it', async () => {
  const { app, call, unlisted, retry, untilLive } = await newSyncing();
  await unlisted();
  app.mishaps.push([500], [500], [500]);
  const answer = await call('POST /jobs', {
    body: { ...ADVERTISED, title: TITLE, status: 'active', distribution: { jobBoards: ['indeed'] } },
  });
  expect(answer.data).toMatchObject({ status: 'active', distributionError: 'Indeed answered 500' });
  app.mishaps = [];
  await retry();
  await untilLive(TITLE);
  await call('DELETE /jobs/:id', { params: { id: answer.data._id } });
  await untilLive();
});

test.concurrent('a lost answer neither leaves a stopped job up nor a published one down', async () => {
  const { app, unlisted, publish, stop, until } = await newSyncing();
  const job = await unlisted();
  app.mishaps.push('lose-answer');
  await publish(job);
  expect(app.liveTitles).toEqual([TITLE]);
  await stop(job);
  await until(job, { status: 'stopped' });
  expect(app.liveTitles).toEqual([]);

  await publish(job);
  app.mishaps.push('lose-answer');
  expect((await stop(job)).distributionError).toBeDefined();
  expect(app.liveTitles).toEqual([]);
  await publish(job);
  expect(app.liveTitles).toEqual([TITLE]);
});

test.concurrent('a pause that Indeed asks for holds against edits and retries', async () => {
  const { app, unlisted, publish, edit, posting, retry, untilLive } = await newSyncing();
  const job = await unlisted();
  app.mishaps.push(async () => {
    await edit(job, { title: 'Edited meanwhile' });
    return [429, '', { 'retry-after': '7200' }];
  });
  await publish(job);
  expect((await publish(job)).distributionError).toBe('Indeed asks for a pause');
  expect(Date.parse((await posting(job, 'indeed')).updateDueAt)).toBeGreaterThan(Date.now() + 3_600_000);
  expect(app.calls).toBe(1);
  await retry();
  await untilLive('Edited meanwhile');
});
