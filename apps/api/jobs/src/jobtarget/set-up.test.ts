import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eventually, JobTargetServer, newDistributing, NURSE_JOB, OFFICE } from '@muster/testing';

let server: JobTargetServer;
beforeAll(async () => void (server = await JobTargetServer.start()), 120_000);
afterAll(() => server.stop());

const setUp = async (call, body = {}) => (await call('POST /jobtarget/auto-setup', { body })).data;

test('without credentials every call says so, and a job is simply created', async () => {
  const { call, company } = await newDistributing();
  const params = { companyId: company._id };
  const answers = await Promise.all([
    call('POST /jobtarget/auto-setup', { body: {} }),
    call('POST /job-target/companies/create', { body: {} }),
    call('POST /job-target/companies/:companyId/retry-setup', { params }),
    call('POST /companies/premium-distribution/setup', {}),
    call('GET /job-target/companies/:companyId/status', { params }),
    call('GET /job-distribution/status'),
  ]);
  expect(answers.map(({ data }) => data.status)).toEqual(Array(6).fill('not-configured'));
  expect(answers[5].data).toMatchObject({ enabled: false, accountType: null, ssoUrls: {} });

  const body = { ...NURSE_JOB, jobTargetIntegration: { enabled: true } };
  const { data: job } = await call('POST /jobs/create-with-distribution', { body });
  expect(job).toMatchObject({ status: 'draft', jobTargetIntegration: { enabled: false, postings: [] } });
  expect([job.jobTargetResponse, job.distributionError]).toEqual([undefined, undefined]);
});

test('an address is asked for, never taken from the request, and set-up goes on once it is there', async () => {
  const { call, account, status, company, user, choose } = await server.newCustomer({
    locations: [],
    settings: { premiumDistribution: { metadata: { demo: true } } },
  });
  const invented = {
    companyInfo: { name: 'Company', location: { city: 'New York', state: 'NY', zip: '10001' } },
  };
  expect((await setUp(call, invented)).status).toBe('needs-address');
  expect(account.companies).toEqual([]);

  await call('PUT /companies/:companyId', {
    params: { companyId: company._id },
    body: { locations: [OFFICE] },
  });
  await eventually(async () => expect((await status()).status).toBe('ready'));
  expect(account.companies).toMatchObject([
    { name: 'Harbor Clinic', location: { city: 'Evanston' }, demo: true },
  ]);
  expect(account.users).toMatchObject([{ email: user.email, isAdmin: true }]);
  await expect(choose({ metadata: { demo: false } })).rejects.toThrow(/cannot change/);
});

test('calls at once make one company and one user each, and other credentials are another account', async () => {
  const { call, account, addMember, enterCredentials } = await server.newCustomer();
  const colleague = await addMember('recruiter');
  const other = server.newAccount();
  await enterCredentials('jobtarget', other.credentials);

  const answers = await Promise.all(
    [call, colleague.call].flatMap((each) => [1, 2, 3].map(() => setUp(each))),
  );
  expect(answers.map(({ status }) => status)).toEqual(Array(6).fill('ready'));
  expect([other.companies.length, other.users.length, account.users.length]).toEqual([1, 2, 1]);
  expect(other.calls.filter((each) => each === 'POST /api/token')).toHaveLength(1);

  const { data } = await colleague.call('GET /job-distribution/status');
  expect(data).toMatchObject({ enabled: true, accountType: 'enterprise' });
  expect(await (await fetch(data.ssoUrls.jobManager)).text()).toContain(colleague.user.email);
});

test('each failure is shown, and trying again makes no second user', async () => {
  const { account, addMember, status } = await server.newCustomer();
  const { call } = await addMember('hiring_manager');
  const mishaps = [
    [[429, {}, { 'retry-after': '30' }], 'PROVIDER_BUSY', 'asks for a pause'],
    [[503], 'PROVIDER_UNREACHABLE', 'answered 503'],
    [[200], 'PROVIDER_UNREACHABLE', 'without the user’s id'],
    [[200, { userId: null }], 'PROVIDER_UNREACHABLE', 'without the user’s id'],
    [[200, { success: false, message: 'No seats' }], 'PROVIDER_REFUSED', 'No seats'],
    // The address is another company's user's, whom nobody here may sign in as.
    [[409, { message: 'The email is in use' }], 'PROVIDER_REFUSED', 'in use'],
    ['lose', 'PROVIDER_UNREACHABLE', 'could not be reached'],
  ];
  for (const [mishap, code, detail] of mishaps) {
    account.fail(/POST .*user/, mishap);
    await expect(setUp(call)).rejects.toMatchObject({ code });
    expect(await status(call)).toMatchObject({
      status: 'failed',
      failure: { detail: expect.stringContaining(detail) },
    });
  }
  expect((await status()).status).toBe('ready');

  account.tokens.clear();
  expect((await setUp(call)).status).toBe('ready');
  expect(account.users).toHaveLength(2);
  expect((await call('GET /job-distribution/status')).data.ssoUrls).toEqual({});
});

test('a wrong secret shows at once, and the right one mends it', async () => {
  const { account, status, enterCredentials } = await server.newCustomer();
  await enterCredentials('jobtarget', { ...account.credentials, secret: 'wrong' });
  await eventually(async () => expect((await status()).failure?.code).toBe('credentials'));
  await enterCredentials('jobtarget', account.credentials);
  await eventually(async () => expect((await status()).status).toBe('ready'));
  expect(account.companies).toHaveLength(1);
});
