import { expect, test } from '@jest/globals';
import {
  eventually,
  newCompany,
  newDistributing,
  newInterviewing,
  uniqueEmail,
  withDatabase,
} from '@muster/testing';

const DAY = 86_400_000;
const ago = (ms) => new Date(Date.now() - ms);
const change = (service, collection, _id, $set) =>
  withDatabase(`muster_${service}`, (database) =>
    database.collection(collection).updateOne({ _id }, { $set }),
  );

test('each count of applicants agrees with its list, for the company and for a hiring manager', async () => {
  const { call, publishJob, addApplicant, addMember } = await newCompany();
  const manager = await addMember('hiring_manager');
  const [own, other] = await Promise.all([publishJob({ hiringTeam: [manager.user._id] }), publishJob()]);
  const enter = async (job, current, days, stored = {}) => {
    const personalInfo = { firstName: 'Ana', lastName: 'Ruiz', email: uniqueEmail() };
    const { data } = await call('POST /applicants', { body: { personalInfo, position: { jobId: job._id } } });
    if (current !== 'new')
      await call('PUT /applicants/:id', { params: { id: data._id }, body: { status: { current } } });
    await change('applicants', 'applicants', data._id, { stageSince: ago(days * DAY), ...stored });
    return data;
  };
  const [unreadable] = await Promise.all([
    addApplicant(own, { resume: new File(['%PDF-1.4 cut short'], 'cv.pdf', { type: 'application/pdf' }) }),
    enter(own, 'shortlisted', 14.01),
    enter(own, 'reviewing', 13.99),
    enter(own, 'hired', 40),
    enter(other, 'new', 20),
    enter(other, 'shortlisted', 0, { 'source.type': 'test' }),
  ]);

  const FILTERS = {
    toReview: true,
    waitingDays: 14,
    unreadable: true,
    awaitingConfirmation: true,
    test: false,
  };
  const expectCounts = (as, expected) =>
    eventually(async () => {
      const { data } = await as('GET /dashboard/applicants');
      const shown = [data.toReview, data.waiting, data.unreadable, data.awaitingConfirmation, data].map(
        ({ total }) => total,
      );
      const lists = await Promise.all(
        Object.entries(FILTERS).map(([name, value]) => as('GET /applicants', { query: { [name]: value } })),
      );
      expect([shown, lists.map(({ data }) => data.length)]).toEqual([expected, expected]);
      return data;
    });
  expect(await expectCounts(call, [3, 2, 1, 0, 5])).toMatchObject({
    tests: 1,
    byJob: expect.arrayContaining([{ jobId: other._id, total: 1, shortlisted: 0 }]),
  });
  expect((await expectCounts(manager.call, [2, 1, 1, 0, 4])).byJob).toEqual([
    { jobId: own._id, total: 4, shortlisted: 1 },
  ]);

  const total = async (query) => (await call('GET /applicants', { query })).page.total;
  expect(await total({ toReview: true, waitingDays: 14, jobId: other._id, sort: 'name' })).toBe(1);
  expect(await total({ toReview: false, test: false })).toBe(2);
  expect(await total({ test: true })).toBe(1);
  expect([await total({ open: true, jobId: own._id }), await total({ open: false, jobId: own._id })]).toEqual(
    [3, 1],
  );
  await expect(total({ waitingDays: 0 })).rejects.toMatchObject({ status: 400 });

  await call('PUT /applicants/:id', {
    params: { id: unreadable._id },
    body: { status: { current: 'rejected' } },
  });
  await expectCounts(call, [2, 2, 0, 0, 5]);
});

test('a member owes a scorecard from the end of their interview until they submit one or the applicant is decided', async () => {
  const { call, job, applicant, enter, schedule, addMember } = await newInterviewing();
  const [ivo, second, third] = await Promise.all([addMember('interviewer'), enter(), enter()]);
  const meet = async ({ _id: applicantId }, slot) =>
    schedule(ago(-(3 + slot) * DAY).toISOString(), { applicantId, interviewerIds: [ivo.user._id] });
  const interviews = [await meet(applicant, 0), await meet(second, 1), await meet(third, 9)];
  const seenBy = async (as, timeZone = 'UTC') =>
    (await as('GET /dashboard/interviews', { query: { timeZone } })).data;
  const owed = async () => (await seenBy(ivo.call)).scorecardsOwed.map(({ applicantId }) => applicantId);
  expect(await seenBy(ivo.call)).toMatchObject({ upcoming: 3, withinWeek: 2, today: 0, scorecardsOwed: [] });

  for (const [index, before] of [2000, 5 * DAY, 31 * DAY].entries())
    await change('interviews', 'interviews', interviews[index]._id, {
      startsAt: ago(before),
      endsAt: ago(before - 1000),
    });
  const whereItIsNoon = `Etc/GMT${new Date().getUTCHours() >= 12 ? '+' : ''}${new Date().getUTCHours() - 12}`;
  expect(await seenBy(ivo.call, whereItIsNoon)).toMatchObject({ upcoming: 0, today: 1 });
  expect(await seenBy(call, whereItIsNoon)).toMatchObject({ today: 0, scorecardsOwed: [] });
  expect(await owed()).toEqual([second._id, applicant._id]);

  const params = { id: applicant._id, stageId: job.pipeline.find(({ status }) => status === 'interview').id };
  const save = (submit) =>
    ivo.call('PUT /applicants/:id/scorecards/:stageId', { params, body: { recommendation: 'yes', submit } });
  await save(false);
  expect(await owed()).toHaveLength(2);
  await save(true);
  await eventually(async () => {
    const { scoredAt } = await withDatabase('muster_interviews', (database) =>
      database.collection('interviews').findOne({ _id: interviews[0]._id }),
    );
    expect(Object.keys(scoredAt)).toEqual([ivo.user._id]);
  });
  expect(await owed()).toEqual([second._id]);
  await call('PUT /applicants/:id', { params: { id: second._id }, body: { status: { current: 'hired' } } });
  expect(await owed()).toEqual([]);
});

test('the jobs’ part follows publishing, boards and failures, within a member’s reach', async () => {
  const { call, publishJob, advertise, addMember } = await newDistributing();
  const seenBy = async (as = call) => (await as('GET /dashboard/jobs')).data;
  expect(await seenBy()).toMatchObject({
    newest: null,
    isShared: false,
    distribution: { conversionRate: null },
  });
  const draft = await publishJob({ status: 'draft' });
  expect(await seenBy()).toMatchObject({ newest: { _id: draft._id }, active: [], published: { current: 0 } });

  const old = await advertise([]);
  expect((await seenBy()).isShared).toBe(false);
  await change('jobs', 'jobs', old._id, { publishedAt: ago(45 * DAY) });
  const job = await advertise(['adzuna', 'jooble']);
  expect(await seenBy()).toMatchObject({
    active: [{ _id: job._id, boards: job.postings.map(({ siteName }) => siteName) }, { _id: old._id }],
    newest: { applyUrl: job.applyUrl },
    published: { current: 1, previous: 1 },
    isShared: true,
    failedJobs: 0,
    distribution: { boards: 3, postings: 4 },
  });

  await call('PUT /jobs/:id', { params: { id: old._id }, body: { status: 'closed' } });
  const failure = { code: 'rate-limited', detail: 'Too many', at: new Date().toISOString() };
  await withDatabase('muster_jobs', (database) =>
    database.collection('postings').updateOne({ jobId: old._id }, { $set: { failure } }),
  );
  expect(await seenBy()).toMatchObject({ active: [{ _id: job._id }], failedJobs: 1 });
  expect(await seenBy((await addMember('hiring_manager')).call)).toMatchObject({
    active: [],
    newest: null,
    failedJobs: 0,
    distribution: { postings: 0 },
  });
});
