import { expect, test } from '@jest/globals';
import { resumeAsDocx } from '@muster/sample-resumes';
import {
  apply,
  CARPENTER,
  eventually,
  http,
  logOf,
  mailsTo,
  mailTo,
  newCompany,
  NURSE,
  pdfOf,
  uniqueEmail,
} from '@muster/testing';

test.each([
  ['PDF', () => pdfOf(NURSE)],
  ['DOCX', async () => new File([await resumeAsDocx(NURSE)], 'resume.docx')],
])('a %s resume is stored, read and scored with its own words', async (_, makeFile) => {
  const { publishJob, addApplicant } = await newCompany();
  const file = await makeFile();
  const { resume, aiEvaluation, status } = await addApplicant(await publishJob(), { resume: file });

  expect(resume.personalInfo).toMatchObject({ firstName: 'Amara', lastName: 'Okafor', email: NURSE.email });
  expect(resume.parsedData.experience).toMatchObject([
    { title: 'Registered Nurse', company: 'Lakeview General Hospital' },
  ]);
  expect(resume.parsedData.education).toMatchObject([{ institution: 'Prairie State University' }]);
  expect(resume.parsedData.skills).toContainEqual(expect.objectContaining({ name: 'Triage' }));

  const evidence = aiEvaluation.requirements.flatMap((requirement) => requirement.evidence);
  expect(evidence.some(({ quote }) => quote.includes('wound care'))).toBe(true);
  for (const { quote, start, end } of evidence) expect(resume.text.slice(start, end)).toBe(quote);
  expect(status.current).toBe('shortlisted');

  expect(Buffer.from(await (await fetch(resume.url)).arrayBuffer())).toEqual(
    Buffer.from(await file.arrayBuffer()),
  );
});

test('a download keeps its name, and is never served as something to run', async () => {
  const { publishJob, addApplicant } = await newCompany();
  const { resume } = await addApplicant(await publishJob(), {
    resume: new File([await pdfOf()], 'Zoë; CV.html', { type: 'text/html' }),
  });
  const { headers } = await fetch(resume.url);
  expect(headers.get('content-type')).toBe('application/pdf');
  expect(decodeURIComponent(headers.get('content-disposition'))).toMatch(
    /^attachment;.*UTF-8''Zoë; CV\.html\.pdf$/,
  );
});

test('a low score rejects only until a person confirms or overrules it', async () => {
  const { call, publishJob, addApplicant } = await newCompany();
  const applicant = await addApplicant(await publishJob(), { resume: await pdfOf(CARPENTER) });
  expect(applicant.status).toMatchObject({ current: 'rejected', awaitingConfirmation: true });

  const { data } = await call('PUT /applicants/:id', {
    params: { id: applicant._id },
    body: { status: { current: 'rejected' } },
  });
  expect(data.status.awaitingConfirmation).toBe(false);
  expect(data.status.history.map(({ status, by }) => [status, by?.name])).toEqual([
    ['new', undefined],
    ['rejected', undefined],
    ['rejected', 'Rita Moreno'],
  ]);
});

test('the company’s own policy decides', async () => {
  const { publishJob, addApplicant } = await newCompany({ settings: { enableAutoApprove: false } });
  expect((await addApplicant(await publishJob())).status.current).toBe('reviewing');
});

test('a file that cannot be read keeps the application and says why', async () => {
  const { publishJob, addApplicant } = await newCompany();
  const applicant = await addApplicant(await publishJob(), {
    resume: new File(['%PDF-1.7\nbroken off'], 'resume.pdf'),
  });
  expect(applicant.resume.parseStatus).toEqual({
    status: 'failed',
    cause: 'corrupt',
    error: expect.stringMatching(/damaged/),
  });
  expect(applicant.status.current).toBe('reviewing');
  expect(applicant.aiEvaluation).toBeUndefined();
  expect(await (await fetch(applicant.resume.url)).text()).toContain('broken off');
});

test('a readable resume sent after an unreadable one is scored in its place', async () => {
  const { publishJob, addApplicant } = await newCompany();
  const [job, person] = [await publishJob(), { email: uniqueEmail() }];
  const first = await addApplicant(job, { person, resume: new File(['%PDF-1.7'], 'damaged.pdf') });
  expect(await addApplicant(job, { person })).toMatchObject({
    _id: first._id,
    status: { current: 'shortlisted' },
    furtherSubmissions: [{ resume: { fileName: 'damaged.pdf' } }],
  });
});

test('someone who was hired is not replaced by a new application under their address', async () => {
  const { call, publishJob, addApplicant } = await newCompany();
  const [job, email] = [await publishJob(), uniqueEmail()];
  const { _id: id } = await addApplicant(job, { person: { email } });
  await call('PUT /applicants/:id', { params: { id }, body: { status: { current: 'hired' } } });
  for (const status of ['closed', 'active'])
    await call('PUT /jobs/:id', { params: { id: job._id }, body: { status } });

  const after = await addApplicant(job, { person: { email, firstName: 'Mallory' } });
  expect(after).toMatchObject({
    status: { current: 'hired' },
    personalInfo: { firstName: 'Amara' },
    furtherSubmissions: [{}],
  });
});

test('one person applying to two jobs is one candidate and two applicants', async () => {
  const { publishJob, addApplicant } = await newCompany();
  const person = { email: uniqueEmail() };
  const first = await addApplicant(await publishJob(), { person });
  const second = await addApplicant(await publishJob({ title: 'Ward Manager' }), {
    person: { ...person, firstName: 'Ama' },
  });

  expect(second.candidateId).toBe(first.candidateId);
  expect(second._id).not.toBe(first._id);
  expect([first.personalInfo.firstName, second.personalInfo.firstName]).toEqual(['Amara', 'Ama']);
});

test('simultaneous submissions from one address make one applicant and one mail; what differs is kept', async () => {
  const { call, publishJob, screened } = await newCompany();
  const [job, resume, email] = [await publishJob(), await pdfOf(), uniqueEmail()];
  await Promise.all(
    Array.from({ length: 20 }, (_, n) =>
      apply(job, { resume, person: { email: n % 2 ? email.toUpperCase() : email } }),
    ),
  );
  for (let times = 0; times < 2; times++)
    await apply(job, { resume, person: { email }, coverLetter: 'I forgot this' });

  const applicant = await screened(email);
  expect(applicant.coverLetter).toBe('');
  expect(applicant.furtherSubmissions).toMatchObject([{ coverLetter: 'I forgot this' }]);
  await mailTo(email, /Application received/);
  await eventually(async () =>
    expect((await call('GET /applicants/counts')).data).toMatchObject({
      total: 1,
      byStatus: { new: 0, shortlisted: 1 },
    }),
  );
  expect(await mailsTo(email)).toHaveLength(1);
});

test('applying again after a withdrawal, or a reopening, starts afresh and keeps the earlier submission', async () => {
  const { call, publishJob, addApplicant } = await newCompany();
  const [job, person] = [await publishJob(), { email: uniqueEmail() }];
  const first = await addApplicant(job, { person, resume: await pdfOf(CARPENTER) });

  await call('PUT /applicants/:id', {
    params: { id: first._id },
    body: { status: { current: 'withdrawn' } },
  });
  const second = await addApplicant(job, { person });
  expect(second).toMatchObject({
    _id: first._id,
    status: { current: 'shortlisted' },
    furtherSubmissions: [{}],
  });

  for (const status of ['closed', 'active'])
    await call('PUT /jobs/:id', { params: { id: job._id }, body: { status } });
  const third = await addApplicant(job, { person, resume: await pdfOf(CARPENTER) });
  expect(third).toMatchObject({ status: { current: 'rejected' }, furtherSubmissions: [{}, {}] });
});

test('only an active job takes applications, from the moment that it changes', async () => {
  const { call, publishJob } = await newCompany();
  const job = await publishJob({ status: 'draft' });
  const setStatus = (status: string) => call('PUT /jobs/:id', { params: { id: job._id }, body: { status } });

  await expect(apply(job)).rejects.toMatchObject({ status: 404, message: 'Job not found' });
  await setStatus('active');
  await apply(job);
  await setStatus('closed');
  await expect(apply(job)).rejects.toMatchObject({ status: 410 });
});

test('a filled honeypot is refused openly, and stores nothing', async () => {
  const { call, publishJob } = await newCompany();
  await expect(apply(await publishJob(), { honeypot: 'cheap pills' })).rejects.toMatchObject({
    code: 'HIDDEN_FIELD_FILLED',
  });
  expect((await call('GET /applicants')).data).toEqual([]);
});

test.each([
  ['Siobhán', 'O’Brien-Núñez', '+353 (0)85 123 4567'],
  ['美咲', '佐藤', '090-1234-5678'],
  ['محمد', 'الفارسي', '+٩٧١ ٥٠ ١٢٣ ٤٥٦٧'],
])('%s %s can apply, and is found by name', async (firstName, lastName, phoneNumber) => {
  const { call, publishJob } = await newCompany();
  await apply(await publishJob(), { person: { firstName, lastName, phoneNumber } });
  expect((await call('GET /applicants', { query: { search: lastName } })).data).toMatchObject([
    { personalInfo: { firstName, lastName, phoneNumber } },
  ]);
});

test('one request id follows an application through the services, and the logs hold nothing of the candidate', async () => {
  const { company, publishJob, addApplicant } = await newCompany();
  const { personalInfo } = await addApplicant(await publishJob(), { person: { lastName: 'Quillfeather' } });
  await mailTo(personalInfo.email, /Application received/);

  const linesOf = (service: string) =>
    logOf(service)
      .split('\n')
      .filter((line) => line.includes(company._id));
  const { requestId } = await eventually(() =>
    JSON.parse(linesOf('applicants').find((line) => line.includes('read-resume'))),
  );
  for (const service of ['gateway', 'jobs', 'applicants', 'notifications']) {
    await eventually(() => expect(logOf(service)).toContain(requestId));
    expect(logOf(service)).not.toMatch(new RegExp(`Quillfeather|${personalInfo.email}`));
  }
});

test('one stored evaluation is worded for each reader, with the same score and quotes', async () => {
  const { token, publishJob, addApplicant } = await newCompany();
  const { _id, aiEvaluation: english } = await addApplicant(await publishJob());
  const { body } = await http('GET', `/applicants/${_id}`, {
    token,
    headers: { 'accept-language': 'nl, de-AT;q=0.9' },
  });
  const german = body.data.aiEvaluation;

  expect(german.overallScore).toMatchObject({
    value: english.overallScore.value,
    reasoning: expect.stringMatching(/^Erfüllt alles.* und /),
  });
  expect(german.requirements.map(({ evidence }) => evidence)).toEqual(
    english.requirements.map(({ evidence }) => evidence),
  );
});
