import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { http, hurry, IndeedServer, newCompany, withDatabase } from '@muster/testing';

let indeed: IndeedServer;
beforeAll(async () => {
  indeed = await IndeedServer.start();
});
afterAll(() => indeed.stop());

const DAY_MS = 86_400_000;
const stateOf = async ({ call }) => (await call('GET /indeed/settings')).data;
const refusedWith = (answer, code: string) => expect(answer).rejects.toMatchObject({ code });
const refreshesOf = (app) => app.grants.filter((grant) => grant === 'refresh_token').length;

test.concurrent(
  'without credentials it says what to set, and the company’s settings write through',
  async () => {
    const { call, company } = await newCompany();
    const params = { companyId: company._id };
    const defaults = {
      enabled: false,
      configured: false,
      autoSync: true,
      syncFrequency: 'daily',
      jobPostingsEnabled: true,
    };
    expect(company.indeedIntegration).toMatchObject(defaults);
    await expect(call('GET /indeed/auth-url')).rejects.toMatchObject({
      code: 'PROVIDER_NOT_CONFIGURED',
      message: expect.stringContaining('INDEED_CLIENT_ID'),
    });
    await refusedWith(call('POST /indeed/refresh-token'), 'INDEED_NOT_CONNECTED');

    const indeedIntegration = { ...defaults, enabled: true, employerName: 'Forged', syncFrequency: 'hourly' };
    await call('PUT /companies/:companyId/settings', { params, body: { indeedIntegration } });
    await call('PUT /indeed/settings', { body: { autoSync: false } });
    expect((await call('GET /companies/:companyId', { params })).data.indeedIntegration).toEqual({
      ...defaults,
      needsReconnect: false,
      autoSync: false,
      syncFrequency: 'hourly',
    });
    expect((await call('GET /audit-log')).data[0].changes).toEqual([
      { field: 'settings.indeedIntegration.syncFrequency', from: 'daily', to: 'hourly' },
    ]);
    await refusedWith(
      call('PUT /indeed/settings', { body: { syncFrequency: 'weekly' } }),
      'VALIDATION_FAILED',
    );
  },
);

test.concurrent('a state serves its own member once, by POST or GET, and the tokens are sealed', async () => {
  const [customer, stranger] = await Promise.all(
    [1, 2].map(() => indeed.newCustomer({ isConnected: false })),
  );
  const { call, app, consent, token, company } = customer;
  const colleague = await customer.addMember('admin');
  const body = await consent();
  for (const other of [colleague, stranger])
    await refusedWith(other.call('POST /indeed/callback', { body }), 'INDEED_STATE_INVALID');
  expect(await http('GET', '/indeed/callback?code=only', { token })).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('Missing required OAuth parameters') },
  });

  const twice = await Promise.allSettled([1, 2].map(() => call('POST /indeed/callback', { body })));
  expect(twice.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(app.grants).toEqual(['authorization_code']);
  expect(await stateOf(customer)).toMatchObject({
    enabled: true,
    employerName: 'Harbor Health Group',
    email: 'hiring@example.com',
  });
  const stored = await withDatabase('muster_jobs', (database) =>
    database.collection('indeed_connections').findOne({ companyId: company._id }),
  );
  expect(JSON.stringify(stored)).not.toMatch(
    new RegExp([...app.accessTokens.keys(), ...app.refreshTokens.keys()].join('|')),
  );

  expect((await call('POST /indeed/disconnect')).data).not.toHaveProperty('email');
  const { code, state } = await consent();
  const { data } = await call('GET /indeed/callback', { query: { code, state: `new ObjectId("${state}")` } });
  expect(data.enabled).toBe(true);
});

test.concurrent('an old state, a wrong code or secret, and a partial answer connect nothing', async () => {
  const customer = await indeed.newCustomer({ isConnected: false });
  const { call, app, consent, connect, company } = customer;
  const body = await consent();
  await withDatabase('muster_jobs', (database) =>
    database
      .collection('indeed_attempts')
      .updateMany({ companyId: company._id }, { $set: { expiresAt: new Date() } }),
  );
  await refusedWith(call('POST /indeed/callback', { body }), 'INDEED_STATE_INVALID');
  await refusedWith(
    call('POST /indeed/callback', { body: { ...(await consent()), code: 'wrong' } }),
    'PROVIDER_REFUSED',
  );
  for (const [mishap, code] of [
    [[200, ''], 'PROVIDER_UNREACHABLE'],
    [[200, { access_token: 'alone' }], 'PROVIDER_REFUSED'],
    [[503], 'PROVIDER_UNREACHABLE'],
    [[429], 'PROVIDER_BUSY'],
  ]) {
    app.tokenMishaps.push(mishap);
    await refusedWith(connect(), code);
  }
  await customer.enterCredentials('indeed', { ...app.credentials, secret: 'wrong' });
  await refusedWith(connect(), 'PROVIDER_CREDENTIALS');
  expect((await stateOf(customer)).enabled).toBe(false);
});

test.concurrent.each([true, false])(
  'refreshes never overlap (Indeed rotates the token: %s)',
  async (rotates) => {
    const { call, app } = await indeed.newCustomer();
    app.rotates = rotates;
    const refresh = () => call('POST /indeed/refresh-token');
    let others, overlapping;
    app.tokenMishaps.push(async () => {
      others = Promise.all([refresh(), refresh(), refresh()]);
      for (let round = 0; round < 3; round++) await call('GET /indeed/settings');
      overlapping = refreshesOf(app);
    });
    await refresh();
    await others;
    expect(overlapping).toBe(0);
    const before = refreshesOf(app);
    expect((await refresh()).data.needsReconnect).toBe(false);
    expect(refreshesOf(app)).toBe(before + 1);
  },
);

test.concurrent('the grant is kept alive through an outage, until Indeed ends it', async () => {
  const customer = await indeed.newCustomer();
  const { call, app, company } = customer;
  const daysUntilKeepAlive = async () =>
    (await hurry('jobs', 'keep-indeed-alive', company._id)).map((at) =>
      Math.round((Date.parse(at) - Date.now()) / DAY_MS),
    );
  app.tokenMishaps.push([500]);
  expect(await daysUntilKeepAlive()).toEqual([7]);
  expect(await daysUntilKeepAlive()).toEqual([0]);
  expect(refreshesOf(app)).toBe(1);

  for (const token of app.refreshTokens.values()) token.expiresAt = 0;
  await refusedWith(call('POST /indeed/refresh-token'), 'INDEED_RECONNECT');
  expect(await stateOf(customer)).toMatchObject({ enabled: true, needsReconnect: true });
  expect((await customer.connect()).data.needsReconnect).toBe(false);
});

test.concurrent('a refresh that ends after a disconnection does not undo it', async () => {
  const { call, app } = await indeed.newCustomer();
  app.tokenMishaps.push(() => call('POST /indeed/disconnect'));
  expect((await call('POST /indeed/refresh-token')).data.enabled).toBe(false);
});

test.concurrent('a wrong secret shows from the next refresh until one succeeds', async () => {
  const customer = await indeed.newCustomer();
  const { call, app } = customer;
  const save = (body) =>
    call('PUT /job-distribution/credentials/:kind', { params: { kind: 'indeed' }, body });

  await save({ ...app.credentials, secret: 'mistyped' });
  await expect(call('POST /indeed/refresh-token')).rejects.toThrow(/credentials/);
  expect(await stateOf(customer)).toMatchObject({ enabled: true, credentialsRefused: true });

  await save(app.credentials);
  await call('POST /indeed/refresh-token');
  expect(await stateOf(customer)).not.toHaveProperty('credentialsRefused');
});
