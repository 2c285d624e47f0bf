import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  ADVERTISED,
  deliver,
  eventually,
  hurry,
  JobTargetServer,
  NURSE_JOB,
  uniqueEmail,
} from '@muster/testing';

let server: JobTargetServer;
beforeAll(async () => void (server = await JobTargetServer.start()), 120_000);
afterAll(() => server.stop());

const create = async (call, job = {}) =>
  (await call('POST /jobs/create-with-distribution', { body: { ...NURSE_JOB, ...ADVERTISED, ...job } })).data;
const refresh = async (call, { _id: id }) =>
  (await call('POST /jobtarget/jobs/:id/refresh', { params: { id } })).data;
const publish = async (call, { _id: jobId }) =>
  (await call('POST /job-distribution/publish', { body: { jobId, selectedBoards: ['jobtarget'] } })).data;

test('a draft is held, goes live with its first posting, follows edits, and is stopped and reopened', async () => {
  const { call, account, edit, posting, company } = await server.newCustomer();
  const job = await create(call, {
    status: 'draft',
    applyUrl: 'https://elsewhere.example/apply',
    jobTargetIntegration: {
      enabled: true,
      easyApply: { applicationDeliveryWebhook: 'https://elsewhere.example' },
    },
  });
  const [held] = account.jobs;
  expect(job.jobTargetResponse.sso.marketplace).toContain(`${server.url}/marketplace/`);
  expect(held).toMatchObject({
    active: false,
    applyUrl: `${job.jobUrl}?source=jobtarget`,
    salaryLow: '70000',
    applicationdeliveryWebhook: job.jobTargetIntegration.easyApply.applicationDeliveryWebhook,
  });
  expect(JSON.stringify(held)).not.toContain('elsewhere');
  expect(await refresh(call, job)).toEqual({ outcome: 'none', postings: [], jobStatus: 'draft' });

  const bought = account.buy(held, 'Nurse Careers', 'Processing');
  expect(await refresh(call, job)).toMatchObject({ outcome: 'ordered', jobStatus: 'active' });
  expect([held.active, (await posting(job, 'jobtarget')).status]).toEqual([true, 'pending']);

  bought.status = 'Live';
  await hurry('jobs', 'check-jobtarget-postings', company._id);
  expect((await posting(job, 'jobtarget')).status).toBe('live');
  expect((await call('GET /jobs')).data[0].jobTargetIntegration.postings).toEqual([
    { siteName: 'Nurse Careers', status: 'active' },
  ]);
  expect((await call('GET /job-distribution/analytics/overview')).data.totalSpend).toBe(249.5);

  account.tokens.clear();
  await edit(job, { title: 'Night Nurse', salary: { type: 'hourly', min: 40, max: 50 } });
  await eventually(async () => expect([held.title, held.salaryLow]).toEqual(['Night Nurse', undefined]));

  await edit(job, { status: 'closed' });
  expect([held.active, bought.status]).toEqual([false, 'Stopped']);
  await expect(
    call('POST /jobtarget/jobs/:id/marketplace', { params: { id: job._id } }),
  ).rejects.toMatchObject({
    code: 'JOB_NOT_AT_JOBTARGET',
  });
  await edit(job, { status: 'active' });
  expect([account.jobs.length, held.active, (await posting(job, 'jobtarget')).status]).toEqual([
    1,
    true,
    'pending',
  ]);
});

test('a failure keeps the job, and a lost answer makes no second one', async () => {
  const { account, addMember } = await server.newCustomer();
  const { call } = await addMember('hiring_manager');
  account.fail(/POST .*job$/, [500], [200, {}], 'lose');
  const job = await create(call, { status: 'active' });
  expect([job.status, job.distributionError, job.jobTargetResponse]).toEqual([
    'active',
    'JobTarget answered 500',
    undefined,
  ]);
  expect((await publish(call, job)).distributionError).toBe('JobTarget answered without the job’s id');
  expect((await publish(call, job)).distributionError).toBe('JobTarget could not be reached');
  expect((await publish(call, job)).distributionError).toBeUndefined();
  expect(account.jobs).toHaveLength(1);

  account.fail(/postings$/, [200], [200, { postings: [{ postingId: 1, status: 'Active' }] }], [429]);
  for (const code of ['PROVIDER_UNREACHABLE', 'PROVIDER_UNREACHABLE', 'PROVIDER_BUSY'])
    await expect(refresh(call, job)).rejects.toMatchObject({ code });

  account.fail(/sso/, [200, { url: 'https://elsewhere.example/market' }]);
  expect((await create(call)).distributionError).toContain('JOBTARGET_FRAME_ORIGIN');
  expect((await create(call, { location: undefined })).distributionError).toBe(
    'JobTarget needs a city and a country',
  );
  expect((await create(call)).jobTargetResponse).toBeDefined();
});

test('at the plan’s limit the job is kept as a draft, and nothing can be bought for it', async () => {
  const { call, company, publishJob } = await server.newCustomer({ subscription: { name: 'Starter' } });
  for (let count = 0; count < company.subscription.maxJobs; count++) await publishJob();
  const job = await create(call, { status: 'active' });
  expect([job.status, job.jobTargetResponse]).toEqual(['draft', undefined]);
  expect(job.distributionError).toMatch(/^The Starter plan allows [^]*change the plan$/);
});

test('each switch has its effect', async () => {
  const { call, account, edit, posting, choose } = await server.newCustomer();
  const job = await create(call, { status: 'active' });
  const [held] = account.jobs;
  const bought = account.buy(held, 'City Jobs');

  await choose({ easyApplyEnabled: false });
  await eventually(async () => {
    expect([held.easyApply, held.applicationdeliveryWebhook]).toEqual([false, undefined]);
    expect((await posting(job, 'jobtarget')).updateDueAt).toBeUndefined();
  });

  await choose({ autoSync: false, jobPostingsEnabled: false });
  await edit(job, { title: 'Night Nurse' });
  expect((await create(call)).distributionError).toContain('takes no new postings');
  expect((await call('GET /job-distribution/status')).data.ssoUrls).toEqual({
    jobManager: expect.any(String),
  });
  expect(account.jobs).toMatchObject([{ title: 'Registered Nurse' }]);
  await publish(call, job);
  expect(held.title).toBe('Night Nurse');

  expect(await choose({ enabled: false })).toMatchObject({
    setupComplete: true,
    metadata: { active: false },
  });
  await eventually(async () => expect([held.active, bought.status]).toEqual([false, 'Stopped']));
});

test('an edit that leaves out what JobTarget needs does not stop what was paid for', async () => {
  const { call, account, edit, posting } = await server.newCustomer();
  const job = await create(call, { status: 'active' });
  const [held] = account.jobs;
  const bought = account.buy(held, 'City Jobs');

  await edit(job, { distribution: { easyApplyType: 1 } });
  await edit(job, { location: { city: '' } });
  expect((await publish(call, job)).distributionError).toBe('JobTarget needs a city');
  expect([held.active, bought.status]).toEqual([true, 'Active']);

  await edit(job, { status: 'closed' });
  expect([bought.status, (await posting(job, 'jobtarget')).status]).toEqual(['Stopped', 'stopped']);
});

test('a job’s webhooks open no other job', async () => {
  const { call, account, addMember } = await server.newCustomer();
  const other = await create(call, { status: 'active' });
  const own = await create((await addMember('hiring_manager')).call, { status: 'active' });
  const { questionnaireWebhook, applicationDeliveryWebhook } = own.jobTargetIntegration.easyApply;
  const application = { applicantGuid: 'guid', applicant: { email: uniqueEmail() } };

  expect((await deliver(applicationDeliveryWebhook.replace(own._id, other._id), application)).status).toBe(
    404,
  );
  expect((await fetch(questionnaireWebhook.replace(own._id, other._id))).status).toBe(404);
  expect((await deliver(account.jobs[1].applicationdeliveryWebhook, application)).status).toBe(200);
});

test('an edit that sends the status and the boards back unchanged does not wait for JobTarget', async () => {
  const { call, account, edit } = await server.newCustomer();
  const job = await create(call, { status: 'active' });
  account.fail(/PUT .*job/, 'hang');
  const edited = await edit(job, {
    title: 'Night Nurse',
    status: job.status,
    distribution: job.distribution,
  });
  expect(edited.distributionError).toBeUndefined();
});
