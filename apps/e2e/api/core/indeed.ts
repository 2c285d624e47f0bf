import { createHmac } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { clientWith, eventually, IndeedServer, NURSE_JOB, pdfOf, uniqueEmail } from '@muster/testing';
import { INSTANT, listWith, TEXT } from './client';

export function indeed(made) {
  let server: IndeedServer;
  beforeAll(async () => void (server = await IndeedServer.start()));
  afterAll(() => server.stop());

  const integration = async () =>
    (await made.data('GET /companies/{}', { at: made.companyId })).indeedIntegration;

  test('an account is connected by either callback, refreshed, set and disconnected', async () => {
    // A code and a state alone say nothing of which employer was chosen.
    const app = Object.assign(server.newApp(), { otherEmployers: [] });
    await clientWith(made.token)('PUT /job-distribution/credentials/:kind', {
      params: { kind: 'indeed' },
      body: app.credentials,
    });
    async function consent() {
      const { url } = await made.call('GET /indeed/auth-url');
      const { headers } = await fetch(url, { redirect: 'manual' });
      const { code, state } = Object.fromEntries(new URL(headers.get('location')).searchParams);
      return { code, state };
    }

    await made.call('POST /indeed/callback', { body: await consent() });
    expect(await integration()).toMatchObject({
      enabled: true,
      employerName: TEXT,
      email: TEXT,
      tokenExpiry: INSTANT,
    });
    await made.call('POST /indeed/disconnect');
    expect((await integration()).enabled).toBe(false);

    await made.call('GET /indeed/callback', { query: await consent() });
    await made.call('POST /indeed/refresh-token');
    const body = { autoSync: false, syncFrequency: 'realtime', jobPostingsEnabled: false };
    await made.call('PUT /indeed/settings', { body });
    expect(await integration()).toMatchObject({ enabled: true, ...body });
  });

  test('a feed and questions are validated', async () => {
    const xmlContent = '<source><job><title>Nurse</title></job></source>';
    const feed = (await made.call('POST /indeed/validate-xml', { body: { xmlContent } })).validation;
    const texts = expect.arrayContaining([TEXT]);
    expect(feed).toMatchObject({ isValid: false, errors: texts, warnings: texts });
    expect(feed.requiredElements).toContainEqual({ name: 'title', present: true });
    expect(feed.requiredElements).toContainEqual({ name: 'url', present: false });

    const questionsJson = JSON.stringify([
      { type: 'text', id: 'why', question: 'Why this ward?', required: false, maxLength: 500 },
      { type: 'boolean', id: 'nights', question: 'Can you work nights?', required: true },
      {
        type: 'select',
        id: 'days',
        question: 'Which days?',
        multiple: true,
        options: [{ value: 'mo', text: 'Monday' }],
      },
    ]);
    expect(
      (await made.call('POST /indeed/validate-questions', { body: { questionsJson } })).validation,
    ).toMatchObject({
      isValid: true,
      errors: [],
      warnings: texts,
      requiredElements: listWith({ name: 'question', present: true }),
      questionCount: 3,
    });
  });

  test('a test application arrives as an applicant', async () => {
    const { postUrl } = await clientWith(made.token)('GET /indeed/test-application/:jobId', {
      params: { jobId: made.jobId },
    });
    const person = { firstName: 'Test', lastName: 'Sender', email: uniqueEmail(), phoneNumber: '555 0199' };
    const resume = Buffer.from(await (await pdfOf()).arrayBuffer());
    const applicationData = {
      applicant: { ...person, address: 'Gary, IN' },
      job: { id: made.jobId, title: NURSE_JOB.title, company: 'Harbor Clinic' },
      source: 'indeed',
      timestamp: new Date(),
      coverLetter: 'Hello',
      resume: { fileName: 'resume.pdf', contentType: 'application/pdf', data: resume.toString('base64') },
      answers: [{ questionId: 'authorized', answer: 'Yes' }],
    };
    await made.call('POST /indeed/test-application', { body: { postUrl, applicationData } });
    await eventually(async () => {
      const [{ _id: at }] = await made.data('GET /applicants', { query: { search: person.email } });
      expect(await made.data('GET /applicants/{}', { at })).toMatchObject({
        personalInfo: { ...person, location: 'Gary, IN' },
        jobTargetIntegration: { sourceAttribution: { source: 'indeed' }, easyApply: { isEasyApply: true } },
        coverLetter: 'Hello',
        screeningAnswers: applicationData.answers,
        resume: { parseStatus: { status: 'completed' } },
      });
    });
    expect(
      await made.refusal('POST /indeed/test-application', { body: { postUrl: '', applicationData } }),
    ).toContain('POST URL');
  });

  test('a payload is signed, and the health is checked', async () => {
    const body = { payload: '{"id":"1"}', secret: 'shared' };
    expect((await made.call('POST /indeed/generate-signature', { body })).signature).toBe(
      createHmac('sha1', body.secret).update(body.payload).digest('base64'),
    );
    expect((await made.call('GET /indeed/health-check')).healthCheck).toMatchObject({
      xmlFeedStatus: TEXT,
      postUrlStatus: TEXT,
      sslCertificateStatus: 'not-https',
      averageResponseTime: null,
      totalApplicationsToday: 0,
      failedApplicationsToday: 0,
      lastApplicationReceived: null,
    });
  });
}
