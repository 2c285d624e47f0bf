import { expect, test } from '@jest/globals';
import {
  apply,
  CARPENTER,
  clientWith,
  eventually,
  linkIn,
  logOf,
  mailTo,
  newCompany,
  NURSE,
  pdfOf,
  tokenOf,
  uniqueEmail,
  withDatabase,
} from '@muster/testing';

const PLANTED = { sex: 'female', ethnicity: 'pacific-islander' };
const year = new Date().getUTCFullYear();
const [strong, weak] = [await pdfOf(NURSE), await pdfOf(CARPENTER)];

async function newFairCompany(details = {}) {
  const owner = await newCompany();
  const { call } = owner;
  const ask = (asksSelfIdentification) =>
    call('PUT /analytics/fairness/settings', { body: { asksSelfIdentification } });
  const move = (id, current) =>
    call('PUT /applicants/:id', { params: { id }, body: { status: { current } } });
  const report = async () => (await call('GET /analytics/fairness')).data;

  async function exported() {
    const { _id } = (await call('POST /analytics/fairness/exports', { body: { year } })).data;
    const { file } = await eventually(async () => {
      const [latest] = (await call('GET /analytics/fairness/exports')).data;
      expect(latest).toMatchObject({ _id, state: 'done' });
      return latest;
    });
    const lines = (await (await fetch(file.url)).text()).trim().split('\r\n');
    const [columns, ...rows] = lines.map((line) => line.replaceAll('"', '').split(','));
    return rows.map((cells) => Object.fromEntries(columns.map((column, at) => [column, cells[at]])));
  }
  return { ...owner, job: await owner.publishJob(details), ask, move, report, exported };
}

test('answers count only while they are asked for, and only the auditor’s export holds them', async () => {
  const { call, company, job, ask, move, addApplicant, screened, exported } = await newFairCompany({
    title: '=1+1',
  });
  const isAsked = async () =>
    (await clientWith()('GET /jobs/:id/self-identification', { params: { id: job._id } })).data
      .asksSelfIdentification;
  expect(await isAsked()).toBe(false);
  await addApplicant(job, { resume: weak, selfIdentification: PLANTED });
  await ask(true);
  expect(await isAsked()).toBe(true);
  await expect(apply(job, { resume: strong, selfIdentification: { sex: 'x' } })).rejects.toMatchObject({
    issues: [{ path: 'selfIdentification.sex' }],
  });

  const person = { email: uniqueEmail() };
  const { _id: id } = await addApplicant(job, { person, resume: strong, selfIdentification: PLANTED });
  // Neither a further submission nor a fresh start replaces them.
  const other = { person, resume: weak, selfIdentification: { sex: 'male', ethnicity: 'white' } };
  await apply(job, other);
  await move(id, 'withdrawn');
  await apply(job, other);
  await screened(person.email);
  await move(id, 'interview');

  const rows = await exported();
  expect(rows.map(({ sex, race_ethnicity }) => `${sex} ${race_ethnicity}`).toSorted()).toEqual([
    'female pacific-islander',
    'not-asked not-asked',
  ]);
  expect(rows.find(({ sex }) => sex === 'female')).toMatchObject({
    job: "'=1+1",
    method: 'built-in',
    method_version: expect.stringMatching(/^\d+$/),
    reached_interview: '1',
    reached_offer: '0',
    status: 'interview',
    status_by: 'person',
  });
  expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${id}|Okafor|example.com`));
  const { data: audit } = await call('GET /audit-log');
  expect(audit.slice(0, 2)).toMatchObject([
    { action: 'fairness.exported', subject: String(year) },
    { action: 'fairness.switched-on' },
  ]);

  const params = { id };
  const seen = await Promise.all([
    call('GET /applicants'),
    call('GET /applicants/:id', { params }),
    call('GET /applicants/:id/timeline', { params }),
    call('GET /applicants/:id/decision-record', { params }),
    call('GET /analytics/fairness'),
  ]);
  expect(JSON.stringify(seen)).not.toContain('pacific');
  expect((await call('GET /applicants', { query: { search: 'pacific' } })).data).toEqual([]);
  for (const name of ['gateway', 'applicants']) expect(logOf(name)).not.toContain(PLANTED.ethnicity);

  // The scorer, search, exports, workflows and events are all made from the other collections.
  const holders = await withDatabase('muster_applicants', async (database) => {
    const names = [];
    for (const collection of await database.collections()) {
      const filter = { $or: [{ companyId: company._id }, { companyId: { $exists: false } }] };
      const isShared = ['outbox', 'tasks'].includes(collection.collectionName);
      const records = await collection.find(isShared ? filter : { companyId: company._id }).toArray();
      if (JSON.stringify(records).includes(PLANTED.ethnicity)) names.push(collection.collectionName);
    }
    return names;
  });
  expect(holders.toSorted()).toEqual(['fairness_standings', 'self_identifications']);
});

test('a candidate withdraws their answers, after which no record ties them to a group', async () => {
  const { job, ask, addApplicant, report, exported } = await newFairCompany();
  await ask(true);
  const add = () => addApplicant(job, { resume: weak, selfIdentification: PLANTED });
  const [{ _id: id, personalInfo }] = await Promise.all([1, 2, 3, 4, 5].map(add));
  await eventually(async () => expect(await report()).toMatchObject({ applicants: 5, waiting: 0 }));
  const params = { token: tokenOf(linkIn(await mailTo(personalInfo.email, /Harbor Clinic/))) };
  const candidate = clientWith();
  const before = await candidate('GET /applications/:token', { params });
  expect(before.data.canWithdrawSelfIdentification).toBe(true);

  const body = { withdrawSelfIdentification: true };
  const after = await candidate('PUT /applications/:token', { params, body });
  expect(after.data.canWithdrawSelfIdentification).toBe(false);
  await apply(job, { person: { email: personalInfo.email }, resume: strong, selfIdentification: PLANTED });

  const theirs = await withDatabase('muster_applicants', async (database) => [
    ...(await database.collection('self_identifications').find({ _id: id }).toArray()),
    ...(await database
      .collection('fairness_standings')
      .find({ _id: new RegExp(id) })
      .toArray()),
  ]);
  expect(theirs).toHaveLength(2);
  expect(JSON.stringify(theirs)).not.toMatch(/female|pacific/);
  expect((await exported()).filter(({ sex }) => sex === 'unanswered')).toHaveLength(1);
  // The figures wait for a full batch, so that they do not show which group lost someone.
  expect(await report()).toMatchObject({ applicants: 5, waiting: 2 });

  await Promise.all([add(), add(), add()]);
  await eventually(async () => expect(await report()).toMatchObject({ applicants: 5, waiting: 5 }));
  await add();
  await eventually(async () => expect(await report()).toMatchObject({ applicants: 9 }));
});

test('the report follows scores, moves, undo and deletions, five people at a time', async () => {
  const { call, job, ask, move, report, addApplicant } = await newFairCompany();
  await call('PUT /companies/:companyId/settings', {
    params: { companyId: job.company },
    body: { enableAutoApprove: false, enableAutoReject: false },
  });
  await ask(true);
  const add = async (sex, resumes) =>
    (
      await Promise.all(resumes.map((resume) => addApplicant(job, { resume, selfIdentification: { sex } })))
    ).map(({ _id }) => _id);
  const until = (expected) => eventually(async () => expect(await report()).toMatchObject(expected));
  const bySex = async (name) =>
    (await report()).measures
      .find(({ measure }) => measure === name)
      .breakdowns.sex.groups.map(({ figures }) => figures);

  const women = await add('female', [weak, weak, weak, weak]);
  await until({ applicants: 0, waiting: 4 });
  women.push(...(await add('female', [weak])));
  await until({ applicants: 5, waiting: 0 });
  const men = await add('male', [weak, weak, weak, weak, weak]);
  await until({ applicants: 10, waiting: 0 });
  women.push(...(await add('female', [strong])));
  await until({ applicants: 10, waiting: 1 });
  men.push(...(await add('male', [strong, strong, strong, strong])));
  await until({ applicants: 15, waiting: 0 });

  // The median is the weak score, and a tie is not above it. 1 of 6 over 4 of 9 is 9/24.
  expect(await bySex('score')).toMatchObject([
    { applicants: 6, selected: 1, impactRatio: { value: expect.closeTo(0.375) }, isBelowFourFifths: true },
    { applicants: 9, selected: 4, isHighest: true },
  ]);

  const chosen = [...women.slice(0, 2), ...men.slice(0, 3)];
  for (const id of chosen.slice(1)) await move(id, 'interview');
  await until({ waiting: 4 });
  expect(await bySex('interview')).toMatchObject([{ selected: 0 }, { selected: 0 }]);
  await move(chosen[0], 'interview');
  await until({ waiting: 0 });
  // 2 of 6 and 3 of 9 are the same rate. A skipped stage counts as passed.
  expect(await bySex('shortlisted')).toMatchObject([
    { selected: 2, impactRatio: { value: 1 }, isBelowFourFifths: false },
    { selected: 3 },
  ]);

  await call('POST /applicants/:id/undo-move', { params: { id: chosen[0] } });
  await move(chosen[1], 'reviewing');
  for (const id of chosen.slice(2)) await call('DELETE /applicants/:id', { params: { id } });
  await eventually(async () =>
    expect(await bySex('interview')).toMatchObject([{ selected: 0 }, { selected: 0 }]),
  );
  await until({ applicants: 15, waiting: 3 });

  await call('POST /applicants', {
    body: { personalInfo: { firstName: 'Added' }, position: { jobId: job._id } },
  });
  await until({ applicants: 16, neverAsked: 1 });
});

test('a decision record has each evaluation, and the person who confirmed a rejection', async () => {
  const { call, job, move, addApplicant } = await newFairCompany();
  await call('PUT /companies/:companyId/settings', {
    params: { companyId: job.company },
    body: { enableAutoReject: true },
  });
  const { _id: id, aiEvaluation } = await addApplicant(job, { resume: weak });
  const record = async () => (await call('GET /applicants/:id/decision-record', { params: { id } })).data;
  expect(await record()).toMatchObject({ awaitingConfirmation: true, resume: { fileName: 'resume.pdf' } });

  await move(id, 'rejected');
  await call('PUT /applicants/:id/requirements/:requirementId', {
    params: { id, requirementId: aiEvaluation.requirements[0].id },
    body: { verdict: 'met', reason: 'Confirmed by phone' },
  });
  const { moves, evaluations } = await record();
  expect(moves.slice(-2)).toMatchObject([
    { status: 'rejected', by: null, confirms: false, cause: { code: 'below-threshold' } },
    { status: 'rejected', by: { name: 'Rita Moreno' }, confirms: true },
  ]);
  expect(evaluations).toMatchObject([
    { basis: { trigger: 'overruling' } },
    { basis: { trigger: 'application' }, overallScore: aiEvaluation.overallScore },
  ]);
  expect(evaluations[0].requirements[0].overruled).toMatchObject({ reason: 'Confirmed by phone' });
});
