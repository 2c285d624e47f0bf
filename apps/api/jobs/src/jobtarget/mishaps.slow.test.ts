import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  deliver,
  deliveredApplicant,
  eventually,
  hurry,
  JobTargetServer,
  newDistributing,
  OFFICE,
} from '@muster/testing';

let server: JobTargetServer;
beforeAll(async () => void (server = await JobTargetServer.start()), 120_000);
afterAll(() => server.stop());

test('a call that hangs ends in a clear failure, and is tried again by itself', async () => {
  const { account, advertise, posting, company } = await server.newCustomer();
  account.fail(/POST .*job$/, 'hang');
  const job = await advertise(['jobtarget']);
  expect(job.distributionError).toBe('JobTarget did not answer within 10 seconds');

  await hurry('jobs', 'push-posting', company._id);
  expect([(await posting(job, 'jobtarget')).status, account.jobs.length]).toEqual(['pending', 1]);
});

test('a set-up whose answer is lost ends by itself, with one company', async () => {
  const { call, company, enterCredentials } = await newDistributing({ locations: [OFFICE] });
  const params = { companyId: company._id };
  const status = async () =>
    (await call('GET /job-target/companies/:companyId/status', { params })).data.status;
  const account = server.newAccount();
  account.fail(/POST .*company$/, 'lose');
  await enterCredentials('jobtarget', account.credentials);
  await eventually(async () => expect(await status()).toBe('failed'));

  await eventually(async () => {
    await hurry('jobs', 'follow-jobtarget-account', company._id);
    expect(await status()).toBe('ready');
  });
  expect(account.companies).toHaveLength(1);
});

test('without look-ups, a lost answer leaves a spare job, for which nothing is bought', async () => {
  const { call, account, advertise } = await server.newCustomer();
  account.hasLookUps = false;
  account.fail(/POST .*job$/, 'lose');
  const { _id: id } = await advertise(['jobtarget']);
  await call('POST /job-distribution/publish', { body: { jobId: id, selectedBoards: ['jobtarget'] } });

  const { data } = await call('POST /jobtarget/jobs/:id/marketplace', { params: { id } });
  await fetch(data.sso.marketplace, { method: 'POST', body: new URLSearchParams({ site: 'City Jobs' }) });
  expect(account.jobs.map(({ postings }) => postings.length)).toEqual([0, 1]);
});

test('new credentials get the open jobs, and a job that JobTarget has lost is made again', async () => {
  const { account, advertise, edit, enterCredentials } = await server.newCustomer();
  const job = await advertise(['jobtarget']);
  const other = server.newAccount();
  await enterCredentials('jobtarget', other.credentials);
  await eventually(async () => expect(other.jobs).toMatchObject([{ requisitionName: job._id }]));

  other.jobs.length = 0;
  await edit(job, { title: 'Night Nurse' });
  await eventually(async () => expect(other.jobs).toMatchObject([{ title: 'Night Nurse' }]));
  expect(account.jobs).toMatchObject([{ title: 'Registered Nurse' }]);
});

test('an applicant’s stages go back in order, through an expired token and a pause', async () => {
  const { call, account, advertise, screened } = await server.newCustomer();
  await advertise(['jobtarget']);
  const applicant = await deliveredApplicant();
  account.tokens.clear();
  account.fail(/applicant/, [429, {}, { 'retry-after': '1' }]);
  await deliver(account.jobs[0].applicationdeliveryWebhook, { id: 'd1', applicantGuid: 'guid/1', applicant });

  const { _id: id } = await screened(applicant.email);
  await call('PUT /applicants/:id', { params: { id }, body: { status: { current: 'hired' } } });
  await eventually(async () =>
    expect(account.stageUpdates.at(-1)).toMatchObject({ applicantGuid: 'guid/1', stage: 'Hired' }),
  );
  expect(account.stageUpdates[0].stage).toBe('New');
});
