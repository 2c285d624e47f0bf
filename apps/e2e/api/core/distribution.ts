import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { clientWith, JobTargetServer } from '@muster/testing';
import { ADDRESS, FLAG, ID, listWith, NUMBER, TEXT } from './client';
import { JOB_FORM } from './jobs';

export function distribution(made) {
  let server: JobTargetServer;
  beforeAll(async () => void (server = await JobTargetServer.start()), 120_000);
  afterAll(() => server.stop());

  test('a job goes to a further board, and is taken off all', async () => {
    const at = made.jobId;
    expect(await made.data('GET /job-distribution/boards')).toEqual(
      listWith({ id: 'jooble', name: 'Jooble' }),
    );
    expect(await made.data('GET /job-distribution/recommendations', { query: { jobId: at } })).toEqual(
      listWith({ board: 'jooble', isRecommended: FLAG }),
    );
    const boards = async () =>
      (await made.data('GET /job-distribution/postings/{}', { at }))
        .filter(({ status }) => status !== 'stopped')
        .map(({ siteName }) => siteName);
    const status = async () => (await made.data('GET /job-distribution/jobs/{}/status', { at })).status;

    await made.call('POST /job-distribution/publish', {
      body: { jobId: at, selectedBoards: ['jooble'], totalCost: 0 },
    });
    expect(await boards()).toEqual(expect.arrayContaining(['Indeed', 'LinkedIn', 'Glassdoor', 'Jooble']));
    expect(await status()).toBe('active');

    await made.call('POST /job-distribution/stop/{}', { at });
    expect([await boards(), await status()]).toEqual([[], 'stopped']);
  });

  test('the figures are numbers', async () => {
    const numbers = (...names: string[]) => Object.fromEntries(names.map((name) => [name, NUMBER]));
    expect(await made.data('GET /job-distribution/analytics')).toMatchObject(
      numbers('totalViews', 'totalClicks', 'conversionRate'),
    );
    expect(await made.data('GET /job-distribution/analytics/overview')).toMatchObject(
      numbers('totalSpend', 'monthlyBudget', 'jobsPosted', 'applicationsReceived'),
    );
    expect(await made.data('GET /job-distribution/stats')).toMatchObject({
      ...numbers('totalJobBoards', 'totalPostings', 'averageReach', 'responseTime', 'totalSavings'),
      setupComplete: FLAG,
    });
  });

  test('every way to set JobTarget up leads to the same company there', async () => {
    const { companyId, user } = made;
    const account = server.newAccount();
    await clientWith(made.token)('PUT /job-distribution/credentials/:kind', {
      params: { kind: 'jobtarget' },
      body: account.credentials,
    });
    const { firstName, lastName, email, title, phoneNumber } = user;
    const place = { city: 'Evanston', state: 'IL', country: 'United States', zip: '60201' };
    await made.call('POST /job-target/companies/create', {
      body: {
        externalCompanyId: companyId,
        companyName: 'Harbor Clinic',
        industry: 'Healthcare',
        companySize: '51-200',
        website: 'https://example.com',
        description: '',
        address: { street: '1 Pier Road', ...place },
        contactInfo: { email, phone: phoneNumber },
      },
    });
    await made.call('POST /jobtarget/auto-setup', {
      body: {
        companyId,
        userInfo: { firstName, lastName, email, title, phoneNumber },
        companyInfo: { name: 'Harbor Clinic', location: place },
      },
    });
    await made.call('POST /job-target/companies/{}/retry-setup', { at: companyId });
    await made.call('POST /companies/premium-distribution/setup');

    expect(account.companies).toMatchObject([{ externalCompanyId: companyId, location: place }]);
    expect((await made.data('GET /job-target/companies/{}/status', { at: companyId })).status).toBe('ready');
    expect(await made.data('GET /job-distribution/status')).toMatchObject({
      enabled: true,
      accountType: TEXT,
      ssoUrls: { marketplace: ADDRESS, jobManager: ADDRESS },
    });
  });

  test('a draft that is created with distribution opens the marketplace', async () => {
    const body = {
      ...JOB_FORM,
      status: 'draft',
      company: made.companyId,
      createdBy: made.user._id,
      applyUrl: 'https://example.com/apply',
      jobTargetIntegration: {
        enabled: true,
        easyApply: {
          questionnaireWebhook: 'https://example.com/questions',
          applicationDeliveryWebhook: 'https://example.com/applications',
        },
      },
    };
    expect(await made.call('POST /jobs/create-with-distribution', { body })).toMatchObject({
      message: TEXT,
      data: {
        _id: ID,
        status: 'draft',
        jobTargetIntegration: { enabled: true },
        jobTargetResponse: { sso: { marketplace: ADDRESS } },
      },
    });
  });
}
