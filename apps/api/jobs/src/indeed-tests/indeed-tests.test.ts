import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import {
  deliver,
  eventually,
  indeedApplication,
  indeedSignature,
  mailsTo,
  mailTo,
  newAutomating,
  newDistributing,
  newInterviewing,
  uniqueEmail,
} from '@muster/testing';

const draftOf = ({ call }, { _id: jobId }) =>
  call('GET /indeed/test-application/:jobId', { params: { jobId } });
const sendTest = async ({ call }, body) => (await call('POST /indeed/test-application', { body })).result;
const healthOf = async ({ call }) =>
  (await call('GET /indeed/health-check', { query: { timeZone: 'Asia/Tokyo' } })).healthCheck;

/** Sends a test to a server of the test's own, and gives what arrived there. */
async function overheard(company, applicationData) {
  let heard;
  const server = createServer(async (request, response) => {
    heard = { body: await text(request), signature: request.headers['x-indeed-signature'] };
    response.writeHead(503).end('Busy');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const result = await sendTest(company, {
    postUrl: `http://127.0.0.1:${server.address().port}/`,
    applicationData,
  });
  server.close();
  return { ...heard, result };
}

test('Muster’s own feed and questions pass, and a feed may be larger than other JSON', async () => {
  const company = await newDistributing();
  await company.enterCredentials('indeed-apply', { id: 'token', secret: 'secret' });
  const screeningQuestions = ['text', 'yes_no', 'number', 'date', 'multi_select'].map((type) => ({
    type,
    question: type,
    options: ['A'],
  }));
  const job = await company.advertise(['indeed'], { title: 'R&D <Nurse> ]]> 🌱', screeningQuestions });
  const feed = await (await fetch((await company.board('indeed')).feedUrl)).text();
  const { validation } = await company.call('POST /indeed/validate-xml', {
    body: { xmlContent: feed + ' '.repeat(2 ** 21) },
  });
  expect(validation).toMatchObject({ isValid: true, jobCount: 1 });
  expect(validation.findings.map(({ code }) => code)).toEqual(['not-https', 'not-https']);

  const questionsJson = await company.call('GET /indeed/questions/:jobId', { params: { jobId: job._id } });
  expect(
    (await company.call('POST /indeed/validate-questions', { body: { questionsJson } })).validation,
  ).toMatchObject({ questionCount: 5, findings: [] });
  await expect(company.call('POST /indeed/validate-xml', { body: {} })).rejects.toThrow(/xmlContent/);
});

test('the signature tool gives the known value, for a text and for JSON', async () => {
  const { call } = await newDistributing();
  const payload = { id: 'a1', applicant: { email: 'ana@example.com' } };
  for (const each of [payload, JSON.stringify(payload)])
    expect(
      (await call('POST /indeed/generate-signature', { body: { payload: each, secret: 'example-secret' } }))
        .signature,
    ).toBe('SXxXmnregXFp9cGREUpAtgahGrM=');
});

test('a test needs no credentials, is scored, and touches nothing else', async () => {
  const company = await newAutomating();
  const { call } = company;
  const job = await company.publishJob();
  await company.automate('on_application', [], [['add_tag', { tag: 'Arrived' }]]);
  const { postUrl, applicationData } = await draftOf(company, job);
  const email = (applicationData.applicant.email = uniqueEmail());
  const usage = async () =>
    (await call('GET /companies/:companyId/usage', { params: { companyId: job.company } })).data;
  const usageBefore = await usage();

  for (let round = 0; round < 2; round++)
    expect(await sendTest(company, { postUrl, applicationData })).toMatchObject({
      delivered: true,
      status: 200,
      signedWith: 'test',
    });
  const tests = await eventually(async () => {
    const { data, page } = await call('GET /applicants', { query: { jobId: job._id } });
    expect(page.total).toBe(2);
    expect(
      data.map(({ source, aiEvaluation }) => [source.type, aiEvaluation?.overallScore.value > 50]),
    ).toEqual([
      ['test', true],
      ['test', true],
    ]);
    return data;
  });
  await eventually(async () =>
    expect((await call('GET /applicants/counts')).data.byJob).toContainEqual(
      expect.objectContaining({ jobId: job._id, total: 2 }),
    ),
  );
  expect(await usage()).toEqual(usageBefore);

  const params = { applicantId: tests[0]._id };
  await call('POST /conversations/:applicantId/messages', { params, body: { content: 'Hello' } });
  await eventually(async () =>
    expect((await call('GET /conversations/:applicantId/messages', { params })).data).toMatchObject([
      { status: 'cancelled', problem: { code: 'test-applicant' } },
    ]),
  );
  expect([await mailsTo(email), await company.runs({ applicantId: tests[0]._id })]).toEqual([[], []]);
  expect((await call('GET /jobs/:id', { params: { id: job._id } })).data.analytics.applications).toBe(0);
  expect(await healthOf(company)).toMatchObject({
    totalApplicationsToday: 0,
    averageResponseTime: null,
    lastApplicationReceived: null,
  });
});

test('a test gets no offer, notice or status report, where a real delivery gets each', async () => {
  const company = await newInterviewing();
  const { call, job, screened } = company;
  await company.saveAvailability({ autoScheduleWith: [company.user._id] });
  const credentials = { id: 'token', secret: 'secret' };
  await call('PUT /job-distribution/credentials/:kind', {
    params: { kind: 'indeed-apply' },
    body: credentials,
  });
  const { postUrl } = await draftOf(company, job);
  const [trial, real] = await Promise.all([indeedApplication(job._id), indeedApplication(job._id)]);

  await sendTest(company, { postUrl, applicationData: trial });
  const { _id: applicantId, status } = await screened(trial.applicant.email);
  expect(status.current).toBe('shortlisted');
  // What the real one sets off comes after whatever the test would have.
  await deliver(postUrl, real, credentials.secret);
  await mailTo(real.applicant.email, /^Choose a time/);

  expect(
    (await call('GET /interviews/applicant/:applicantId', { params: { applicantId } })).data.offer,
  ).toBeNull();
  await eventually(async () =>
    expect((await call('GET /notifications')).data.map(({ kind, count }) => `${kind} ${count}`)).toEqual([
      'applicant 1',
    ]),
  );
  const params = { provider: 'indeed' };
  await eventually(async () =>
    expect((await call('GET /job-distribution/status-reports/:provider', { params })).data.waiting).toBe(2),
  );
});

test('the flat shape is converted, and the answer says how', async () => {
  const company = await newDistributing();
  const job = await company.publishJob({
    screeningQuestions: [{ id: 'q1', type: 'yes_no', question: 'Nights?' }],
  });
  const applicationData = {
    applicant: { firstName: 'Ana', lastName: 'Diaz', email: uniqueEmail(), address: 'Austin, TX' },
    job: { id: job._id, title: 'Nurse' },
    timestamp: new Date().toISOString(),
    coverLetter: 'Hello',
    resume: { fileName: 'cv.txt', contentType: 'text/plain', data: btoa('Ana Diaz\nSkills\nWound care') },
    answers: [{ questionId: 'q1', answer: true }],
  };
  const { conversions } = await sendTest(company, {
    postUrl: (await draftOf(company, job)).postUrl,
    applicationData,
  });
  expect(conversions).toContainEqual({ from: 'job.id', to: 'job.jobId' });
  expect(await company.screened(applicationData.applicant.email)).toMatchObject({
    personalInfo: { location: 'Austin, TX' },
    coverLetter: 'Hello',
    resume: { fileName: 'cv.txt' },
    screeningAnswers: [{ question: 'Nights?', answer: 'Yes' }],
  });
});

test('a signed test is no use against another company, even one with the same secret', async () => {
  const [company, victim] = await Promise.all([newDistributing(), newDistributing()]);
  for (const each of [company, victim])
    await each.enterCredentials('indeed-apply', { id: 'token', secret: 'shared' });
  const { postUrl, applicationData } = await draftOf(victim, await victim.publishJob());
  const forged = { ...applicationData, musterTest: { companyId: victim.company._id } };
  const { body, signature, result } = await overheard(company, forged);
  expect(result).toMatchObject({ delivered: false, status: 503, response: 'Busy', signedWith: 'company' });
  expect(signature).toBe(indeedSignature(body, 'shared'));
  expect((await deliver(postUrl, body, 'shared')).status).toBe(401);

  await expect(sendTest(company, { postUrl: ' ', applicationData })).rejects.toThrow(
    /Please provide a POST URL/,
  );
  await expect(sendTest(company, { postUrl: 'example.com', applicationData })).rejects.toThrow(
    /starts with https/,
  );
  await expect(sendTest(company, { postUrl, applicationData: '{' })).rejects.toThrow(
    /application is not valid JSON/,
  );
});

test('health counts real deliveries, and is no fetch of the feed', async () => {
  const company = await newDistributing();
  await company.enterCredentials('indeed-apply', { id: 'token', secret: 'secret' });
  const job = await company.advertise(['indeed']);
  const { postUrl } = await draftOf(company, job);
  const application = await indeedApplication(job._id);
  for (const secret of ['secret', 'secret', 'wrong']) await deliver(postUrl, application, secret);
  expect(await healthOf(company)).toMatchObject({
    isLocal: true,
    xmlFeedStatus: 'warning',
    postUrlStatus: 'warning',
    sslCertificateStatus: 'not-https',
    feed: { status: 200, validation: { isValid: true, jobCount: 1 } },
    delivery: { status: 200, hasCredentials: true },
    totalApplicationsToday: 2,
    failedApplicationsToday: 1,
    failuresToday: [{ status: 401, count: 1 }],
    averageResponseTime: expect.any(Number),
    lastApplicationReceived: expect.any(String),
  });
  expect((await company.board('indeed')).lastFetchedAt).toBeUndefined();
});
