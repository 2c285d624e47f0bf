import { beforeAll, expect, test } from '@jest/globals';
import {
  ADVERTISED,
  deliver,
  deliveredApplicant,
  eventually,
  http,
  indeedApplication,
  indeedApplyDataOf,
  indeedSignature,
  mailsTo,
  newDistributing,
  stack,
  stackSettings,
  uniqueEmail,
  withDatabase,
} from '@muster/testing';
import { createHmac } from 'node:crypto';

const SECRET = 'apply-secret';
const screeningQuestions = [
  {
    id: 'licence',
    type: 'yes_no',
    question: 'Do you hold a licence?',
    required: true,
    knockOut: { options: ['false'] },
  },
  { id: 'shifts', type: 'multi_select', question: 'Which shifts?', options: ['Days', 'Nights'] },
  { id: 'years', type: 'number', question: 'Years on a ward?', required: true },
  { id: 'start', type: 'date', question: 'When can you start?' },
  {
    id: 'gender',
    type: 'multiple_choice',
    question: 'What is your gender?',
    options: ['Female', 'Male'],
    required: true,
  },
  { id: 'phone', type: 'text', question: 'What is your phone number?' },
];

let company, job, postUrl, questionsUrl;
beforeAll(async () => {
  company = await newDistributing();
  await company.enterCredentials('indeed-apply', { id: 'apply-token', secret: SECRET });
  job = await company.advertise(['indeed'], { screeningQuestions });
  ({ postUrl, questions: questionsUrl } = indeedApplyDataOf((await company.feed('indeed')).jobs[0]));
});

const send = (application, secret = SECRET) => deliver(postUrl, application, secret);
const read = async (url, init?) => (await fetch(url, init)).json();
const answersOf = ({ screeningAnswers }) =>
  screeningAnswers.map(({ questionId, answer }) => [questionId, answer]);
const arrived = async (changes) => {
  const application = await indeedApplication(job._id, changes);
  expect((await send(application)).status).toBe(200);
  return company.screened(application.applicant.email);
};

test('the questions document keeps demographic questions apart, and shows no rule', async () => {
  const document = await read(questionsUrl);
  expect(Object.keys(document)).toEqual(['schemaVersion', 'screenerQuestions', 'demographicQuestions']);
  expect(document.screenerQuestions.questions.map(({ id, type }) => [id, type])).toEqual([
    ['licence', 'select'],
    ['shifts', 'multiselect'],
    ['years', 'text'],
    ['start', 'date'],
  ]);
  expect(document.demographicQuestions.questions).toMatchObject([{ id: 'gender', required: false }]);
  expect(JSON.stringify(document)).not.toMatch(/knock|qualification/i);

  const abroad = await company.publishJob({
    screeningQuestions,
    location: { city: 'Leeds', country: 'United Kingdom' },
  });
  expect(JSON.stringify((await http('GET', `/indeed/questions/${abroad._id}`)).body)).not.toContain('gender');
  const draft = await company.publishJob({ status: 'draft' });
  expect((await http('GET', `/indeed/questions/${draft._id}`)).status).toBe(404);
});

test('an application sent many times at once makes one scored applicant, who is counted and thanked', async () => {
  const own = await company.advertise(['indeed']);
  const application = await indeedApplication(own._id);
  const { email } = application.applicant;
  const replies = await Promise.all([1, 2, 3, 4].map(() => send(application)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);

  const applicant = await company.screened(email);
  expect(applicant).toMatchObject({
    source: { type: 'indeed_apply', platform: 'indeed' },
    jobTargetIntegration: { sourceAttribution: { source: 'indeed' }, easyApply: { isEasyApply: true } },
    status: { current: 'shortlisted' },
    furtherSubmissions: [],
  });
  await eventually(async () => {
    expect(await mailsTo(email)).toHaveLength(1);
    const { data } = await company.call('GET /jobs/:id', { params: { id: own._id } });
    expect(data.analytics.applications).toBe(1);
    const kept = await withDatabase('muster_jobs', (db) =>
      db.collection('deliveries').find({ jobId: own._id }).toArray(),
    );
    expect(kept).toHaveLength(1);
    expect(JSON.stringify(kept)).not.toMatch(/Okafor|example\.com/);
  });

  const again = {
    ...application,
    id: 'another',
    applicant: { ...application.applicant, email: email.toUpperCase() },
  };
  expect((await send(again)).status).toBe(409);
  await withDatabase('muster_jobs', (db) =>
    db
      .collection('deliveries')
      .updateOne({ jobId: own._id }, { $set: { receivedAt: new Date(Date.now() - 121 * 86_400_000) } }),
  );
  expect((await send(again)).status).toBe(200);

  await company.edit(own, { status: 'closed' });
  expect((await send(application)).status).toBe(200);
  expect((await send(await indeedApplication(own._id))).status).toBe(410);
});

test('each fault gets its documented code', async () => {
  const good = await indeedApplication(job._id);
  const foreign = await (await newDistributing()).publishJob();
  const draft = await company.publishJob({ status: 'draft' });
  const cases = [
    [401, /header is missing/, deliver(postUrl, good)],
    [401, /HMAC-SHA1/, send(good, 'another')],
    [401, /not made for this company/, send({ ...good, musterTest: { companyId: foreign.company } })],
    [400, /not valid JSON/, send('{"id":')],
    [400, /no id/, send('')],
    [400, /job\.jobId/, send({ ...good, job: null })],
    [400, /applicant\.email/, send({ ...good, applicant: {} })],
    [422, /not an email/, send({ ...good, applicant: { email: 'nobody' } })],
    ...['unknown', foreign._id, draft._id].map((jobId) => [
      404,
      /Job not found/,
      send({ ...good, job: { jobId } }),
    ]),
    [404, /No company/, deliver(`${postUrl}0`, good, SECRET)],
  ];
  for (const [status, message, reply] of cases)
    expect(await reply).toMatchObject({ status, body: { message: expect.stringMatching(message) } });
});

test('the signature covers the bytes, not the JSON that they mean', async () => {
  const application = await indeedApplication(job._id, {
    applicant: { resume: undefined, lastName: 'Núñez 🌱' },
  });
  const body = `\ufeff${JSON.stringify(application, null, 3)}\r\n`;
  const headers = { 'x-indeed-signature': indeedSignature(JSON.stringify(application), SECRET) };
  expect((await fetch(postUrl, { method: 'POST', body, headers })).status).toBe(401);
  expect((await send(body)).status).toBe(200);
  expect((await company.screened(application.applicant.email)).personalInfo.lastName).toBe('Núñez 🌱');
});

test('answers in every shape are paired, and no demographic one is kept', async () => {
  const document = await read(questionsUrl);
  const asked = [...document.screenerQuestions.questions, ...document.demographicQuestions.questions];
  const values = {
    licence: 'false',
    shifts: ['Days', 'Nights'],
    years: '4.5',
    start: '03/02/2027',
    gender: 'Female',
  };
  const pairs = asked.map((question) => ({
    question,
    answer: question.type === 'select' ? { value: values[question.id] } : values[question.id],
  }));
  const shapes = [
    {
      screenerQuestionsAndAnswers: { questionsAndAnswers: pairs.slice(0, -1) },
      demographicQuestionsAndAnswers: { questionsAndAnswers: pairs.slice(-1) },
    },
    { questionsAndAnswers: pairs },
    { questions: { answers: Object.entries(values).map(([id, value]) => ({ id, value })) } },
  ];
  for (const applicant of await Promise.all(shapes.map(arrived))) {
    expect(answersOf(applicant)).toEqual([
      ['licence', 'No'],
      ['shifts', 'Days, Nights'],
      ['years', '4.5'],
      ['start', '2027-02-03'],
    ]);
    expect(applicant.status.history.at(-1).cause.code).toBe('knock-out');
    expect(JSON.stringify(applicant)).not.toContain('Female');
  }
});

test('what does not fit is kept as text, and a missing answer refuses nothing', async () => {
  const questionsAndAnswers = [
    { question: { id: 'years' }, answer: 'about five' },
    { question: { id: 'start' }, answer: '31/02/2027' },
    { question: { id: 'licence' }, answer: '' },
    {
      question: { id: 'own', question: 'Can you lift?', options: [{ value: '1', label: 'Easily' }] },
      answer: '1',
    },
    null,
  ];
  expect(answersOf(await arrived({ questionsAndAnswers, novelty: [1] }))).toEqual([
    ['years', 'about five'],
    ['start', '31/02/2027'],
    ['own', 'Easily'],
  ]);
});

test('a resume built on Indeed is read and scored', async () => {
  const json = {
    skills: 'Wound care, Medication administration, Patient assessment',
    positions: {
      _total: 1,
      values: [
        {
          title: 'Registered Nurse',
          company: 'Lakeview General Hospital',
          startDateMonth: '3',
          startDateYear: '2017',
          endCurrent: true,
          description: 'Led wound care on a surgical ward',
        },
      ],
    },
    educations: {
      _total: 1,
      values: [
        {
          degree: 'Bachelor of Science',
          field: 'Nursing',
          school: 'Prairie State University',
          endDate: '2016',
        },
      ],
    },
  };
  const lines = [
    'Experience',
    'Registered Nurse',
    'Lakeview General Hospital',
    'Mar 2017 - Present',
    'Led wound care on a surgical ward',
    'Skills',
    json.skills,
  ];
  const resumes = [
    { json },
    { text: lines.join('\n') },
    { html: lines.map((line) => `<p>${line}</p>`).join('') },
  ];
  for (const { resume, aiEvaluation } of await Promise.all(
    resumes.map((resume) => arrived({ applicant: { resume } })),
  )) {
    expect(resume.parsedData.experience).toMatchObject([
      { title: 'Registered Nurse', company: 'Lakeview General Hospital' },
    ]);
    expect(aiEvaluation.overallScore.value).toBeGreaterThan(50);
  }
});

test('without a resume there is still an applicant, a workflow and a receipt', async () => {
  await company.call('POST /workflows', {
    body: {
      name: 'Greet',
      isActive: true,
      trigger: { type: 'on_application' },
      actions: [{ type: 'add_tag', config: { tag: 'Arrived' } }],
    },
  });
  const email = uniqueEmail();
  const bare = { id: email, job: { jobId: job._id }, applicant: { fullName: 'Ana de la Cruz', email } };
  expect((await send(bare)).status).toBe(200);
  await eventually(async () => {
    expect(await company.screened(email)).toMatchObject({
      personalInfo: { firstName: 'Ana', lastName: 'de la Cruz' },
      resume: { parseStatus: { status: 'none' } },
      tags: ['Arrived'],
    });
    expect(await mailsTo(email)).toHaveLength(1);
  });
});

test('JobTarget’s applicants show their site, and count for JobTarget', async () => {
  const id = company.company._id;
  const secretOf = (jobId) =>
    createHmac('sha256', stackSettings().TOKEN_SECRET)
      .update(`token:boards:jobtarget:${jobId}:${id}`)
      .digest('hex');
  const hook = ({ _id }, name) =>
    `${stack().url}/api/jobtarget/webhooks/${id}${secretOf(_id).slice(0, 32)}/${_id}/${name}`;
  const own = await company.publishJob({ ...ADVERTISED, screeningQuestions });
  const { questions } = await read(hook(own, 'questionnaire'));
  expect(questions.map(({ type }) => type)).toEqual(['select', 'multiselect', 'text', 'text', 'text']);
  const basic = await company.publishJob({ screeningQuestions, distribution: { easyApplyType: 1 } });
  expect(await read(hook(basic, 'questionnaire'), { method: 'POST' })).toEqual({ questions: [] });

  const body = {
    applicantGuid: 'guid-1',
    source: 'Monster',
    applicant: await deliveredApplicant(),
    questions: { questions, answers: [{ id: 'start', value: '2027-02-03' }] },
  };
  expect((await deliver(hook(own, 'applications').replace(id, job._id), body)).status).toBe(404);
  for (let round = 0; round < 2; round++)
    expect((await deliver(hook(own, 'applications'), body)).status).toBe(200);
  expect(await company.screened(body.applicant.email)).toMatchObject({
    source: { platform: 'Monster' },
    screeningAnswers: [{ question: 'When can you start?', type: 'date', answer: '2027-02-03' }],
  });
  await eventually(async () => {
    const { data } = await company.call('GET /jobs/:id/analytics', { params: { id: own._id } });
    expect(data.bySource).toMatchObject([{ source: 'jobtarget', applications: 1 }]);
  });
});

test('the form cannot pass for a test or a delivery', async () => {
  const applicant = await company.addApplicant(await company.publishJob(), { source: { type: 'test' } });
  expect([applicant.source.type, applicant.jobTargetIntegration]).toEqual(['direct_application', undefined]);
});
