import { expect, test } from '@jest/globals';
import { apply, eventually, http, newCompany, withDatabase } from '@muster/testing';

async function withJob(fields = {}, details = {}) {
  const company = await newCompany(details);
  const job = await company.publishJob(fields);
  const params = { id: job._id };
  const update = async (body) => (await company.call('PUT /jobs/:id', { params, body })).data;
  return { ...company, job, params, update };
}

test('of two edits of one version, one is saved and the other is told', async () => {
  const { job, update, call, params } = await withJob();
  const results = await Promise.allSettled(
    ['A', 'B'].map((title) => update({ title, version: job.version })),
  );
  const [saved] = results.filter(({ status }) => status === 'fulfilled');
  expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { status: 409, code: 'JOB_CHANGED' } },
  ]);
  expect((await call('GET /jobs/:id', { params })).data.title).toBe(saved.value.title);
});

test('a job that is read and sent back whole is unchanged', async () => {
  const { job, update } = await withJob({
    description: '<p>Care for <b>adults</b></p>',
    closingDate: '2999-01-01',
    aiCriteria: {},
    screeningQuestions: [
      {
        question: 'Ward?',
        type: 'select',
        options: [{ label: 'Day', value: 'd' }, 'ICU'],
        knockOut: { options: ['Day'] },
      },
      { question: 'Nights?', type: 'yes_no', knockOut: { options: [false] } },
    ],
  });
  const again = await update(job);
  expect(again).toEqual({ ...job, version: 2, updatedAt: again.updatedAt });
});

test('null removes a whole group, such as the pay or the criteria', async () => {
  const groups = {
    salary: { min: 1 },
    aiCriteria: {},
    location: { city: 'Lyon' },
    contactInfo: { name: 'Ana' },
  };
  const { update } = await withJob(groups);
  const job = await update({ salary: null, aiCriteria: null, location: null, contactInfo: null });
  expect(Object.keys(groups).filter((name) => name in job)).toEqual([]);
});

test('a description is sanitised, and one with no text is refused', async () => {
  const { job, update } = await withJob({
    description: '<p onclick="x()">Care <script>x()</script>for <a href="javascript:x()">adults</a></p>',
  });
  expect(job).toMatchObject({
    description: '<p>Care for adults</p>',
    descriptionHtml: '<p>Care for adults</p>',
    descriptionText: 'Care for adults',
  });
  await expect(update({ description: '<p> </p>' })).rejects.toMatchObject({
    issues: [{ path: 'description', code: 'required' }],
  });
  await expect(update({ description: 'a'.repeat(50_001) })).rejects.toThrow('at most 50000 characters');
});

test('a copy is a draft with the same content, and no closing date, applicants or past', async () => {
  const { job, call, params, addApplicant } = await withJob({
    closingDate: '2999-01-01',
    openings: 3,
    screeningQuestions: [{ question: 'Nights?', type: 'yes_no', knockOut: { options: ['No'] } }],
  });
  await addApplicant(job);
  const { data: copy } = await call('POST /jobs/:id/duplicate', { params });
  const { title, skills, openings, screeningQuestions, pipeline, hiringTeam } = job;
  expect(copy).toMatchObject({
    title,
    skills,
    openings,
    screeningQuestions,
    pipeline,
    hiringTeam,
    status: 'draft',
  });
  expect([copy.closingDate, copy.publishedAt]).toEqual([undefined, undefined]);
  expect((await call('GET /applicants', { query: { jobId: copy._id } })).data).toEqual([]);
});

test('a deleted job is hidden everywhere, and its applicants can still be worked on', async () => {
  const { job, call, params, update, addApplicant, company } = await withJob();
  const applicant = await addApplicant(job);
  await call('DELETE /jobs/:id', { params });

  expect((await call('GET /jobs')).data).toEqual([]);
  expect(
    (await call('GET /jobs/company/:companyId/analytics', { params: { companyId: company._id } })).data,
  ).toEqual([]);
  expect((await http('GET', `/careers/${company._id}/jobs`)).body.data).toEqual([]);
  for (const attempt of [
    () => call('GET /jobs/:id', { params }),
    () => update({ status: 'active' }),
    () => apply(job),
  ])
    await expect(attempt()).rejects.toMatchObject({ status: 404 });

  const moved = await call('PUT /applicants/:id', {
    params: { id: applicant._id },
    body: { status: { current: 'offer' } },
  });
  expect(moved.data).toMatchObject({ position: { title: job.title }, status: { current: 'offer' } });
});

test('a closing date ends at midnight in the company’s zone, and follows a change of zone', async () => {
  const { job, call, params, company, update } = await withJob(
    { closingDate: '2999-07-01' },
    { timeZone: 'Asia/Kolkata' },
  );
  expect(job.closesAt).toBe('2999-07-01T18:30:00.000Z');
  for (const closingDate of ['2020-01-01', '9999-12-31'])
    await expect(update({ closingDate })).rejects.toMatchObject({
      issues: [{ path: 'closingDate' }],
    });

  await call('PUT /companies/:companyId', { params: { companyId: company._id }, body: { timeZone: 'UTC' } });
  await eventually(async () =>
    expect((await call('GET /jobs/:id', { params })).data.closesAt).toBe('2999-07-02T00:00:00.000Z'),
  );
});

test('a job closes the moment that its date has passed, and reopens without it', async () => {
  const { job, call, update, company } = await withJob({ closingDate: '2999-07-01' });
  const past = { closingDate: '2020-01-01', closesAt: new Date('2020-01-02') };
  await withDatabase('muster_jobs', (database) =>
    database.collection('jobs').updateOne({ _id: job._id }, { $set: past }),
  );

  await expect(apply(job)).rejects.toMatchObject({ status: 410 });
  expect((await http('GET', `/jobs/${job._id}`)).status).toBe(410);
  expect((await http('GET', `/careers/${company._id}/jobs`)).body.data).toEqual([]);
  await eventually(async () =>
    expect((await call('GET /jobs', { query: { status: 'closed' } })).data).toMatchObject([
      { updatedBy: null },
    ]),
  );

  const reopened = await update({ status: 'active' });
  expect([reopened.status, reopened.closingDate, reopened.closedAt]).toEqual([
    'active',
    undefined,
    undefined,
  ]);
  await apply(job);
});

test('the hiring team decides what a hiring manager reaches, and holds only members', async () => {
  const { job, update, addMember, user, call } = await withJob();
  const manager = await addMember('hiring_manager');
  const seen = async () => (await manager.call('GET /jobs')).data.map(({ _id }) => _id);
  expect(await seen()).toEqual([]);
  await update({ hiringTeam: [user._id, manager.user._id] });
  expect(await seen()).toEqual([job._id]);

  const stranger = await newCompany();
  await expect(update({ hiringTeam: [stranger.user._id] })).rejects.toMatchObject({
    issues: [{ path: 'hiringTeam' }],
  });
  await call('DELETE /team/members/:userId', { params: { userId: manager.user._id } });
  expect((await update({ hiringTeam: [user._id, manager.user._id] })).hiringTeam).toEqual([user._id]);
});

test('search finds a job by its words, as text', async () => {
  const { call, publishJob } = await withJob({
    title: 'Ingénieur C++ Front-End',
    skills: ['Pflegefachkraft', '看護師募集'],
    department: 'R&D',
    location: { city: 'Lyon' },
  });
  await publishJob();
  const found = async (search) =>
    (await call('GET /jobs', { query: { search } })).data.map(({ title }) => title);
  for (const search of ['inge lyon', 'c++', 'frontend', 'front-end', 'fachkraft', '募集'])
    expect(await found(search)).toEqual(['Ingénieur C++ Front-End']);
  for (const search of ['.*', 'C#', 'ur']) expect(await found(search)).toEqual([]);
});

test.each([
  [{ type: 'select', options: ['A', 'a'] }, 'options'],
  [{ type: 'select', options: ['A'], knockOut: { options: ['B'] } }, 'knockOut.options'],
  [{ type: 'number', knockOut: { min: '2030-01-01' } }, 'knockOut'],
  [{ type: 'date', knockOut: { min: '2030-01-02', max: '2030-01-01' } }, 'knockOut.max'],
])('the question %j is refused at its field', async (question, field) => {
  await expect(withJob({ screeningQuestions: [{ question: 'Which?', ...question }] })).rejects.toMatchObject({
    issues: [{ path: `screeningQuestions.0.${field}` }],
  });
});
