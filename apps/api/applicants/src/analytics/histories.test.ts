import { randomBytes } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import { STANDARD_PIPELINE, STANDARD_REJECTION_REASONS } from '@muster/contracts';
import { eventually, http, newCompany, recount, withDatabase } from '@muster/testing';
import fc from 'fast-check';

const HOUR = 3_600_000;
const newId = () => randomBytes(12).toString('hex');
const inApplicants = (work) => withDatabase('muster_applicants', work);

const ZONES = [
  'America/Los_Angeles',
  'America/Santiago',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'Europe/Berlin',
  'Pacific/Kiritimati',
  'UTC',
];
const SOURCES = ['indeed', 'linkedin', 'a.b$c:d'];
const PIPELINE = STANDARD_PIPELINE.toSpliced(4, 0, { id: 'onsite', name: 'On site', status: 'interview' });
/** Around these, the clocks of those zones change, or a month ends. */
const DAYS = [
  '2025-03-09',
  '2025-03-30',
  '2025-04-06',
  '2025-06-30',
  '2025-09-07',
  '2025-10-05',
  '2025-11-02',
];
const PUBLISHED_AT = '2025-03-20T12:00:00.000Z';

const one = (items) => fc.constantFrom(...items);
const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const time = fc
  .tuple(one(DAYS), between(-3000, 3000))
  .map(([day, minutes]) => Date.parse(day) + minutes * 60_000);
const day = time.map((at) => new Date(at).toISOString().slice(0, 10));

const past = fc.record({
  job: between(0, 2),
  source: fc.record({ type: one(['test', ...Array(9).fill('direct_application')]), platform: one(SOURCES) }),
  appliedAt: time,
  score: fc.oneof(
    one([-1, 59.5, 100]),
    between(0, 1000).map((tenths) => tenths / 10),
  ),
  moves: fc.array(
    fc.record({
      stage: one(PIPELINE),
      after: fc.oneof(between(0, 3 * HOUR), between(0, 400 * HOUR)),
      isByPerson: fc.boolean(),
      isUndone: one([true, false, false, false]),
      reason: maybe(one(STANDARD_REJECTION_REASONS)),
    }),
    { maxLength: 7 },
  ),
  interviews: fc.array(
    fc.record({
      at: time,
      minutes: one([30, 45]),
      status: one(['scheduled', 'held', 'cancelled']),
      seats: between(1, 2),
    }),
    { maxLength: 2 },
  ),
});

const act = fc.record({
  kind: one(['move', 'move', 'move', 'undo', 'delete', 'restore', 'merge', 'offer', 'source']),
  // Few enough that one applicant meets several.
  who: between(0, 11),
  other: between(0, 99),
  stage: one(PIPELINE),
  outcome: one(['pending', 'accepted', 'declined', 'rescinded']),
  platform: one(SOURCES),
});

const question = fc.record({
  days: fc.tuple(day, fc.oneof(day, fc.constant(undefined))),
  timeZone: one(ZONES),
  narrowing: fc.subarray(['jobId', 'department', 'source', 'recruiterId'], { maxLength: 2 }),
  choice: between(0, 2),
});

let company;
let jobs;
let manager;
let template;
const applicantIds = Array.from({ length: 100 }, newId);

beforeAll(async () => {
  company = await newCompany();
  manager = await company.addMember('hiring_manager');
  jobs = await Promise.all(
    ['Care', 'Care', ''].map((department, index) =>
      company.publishJob({
        department,
        pipeline: PIPELINE,
        ...(index > 0 && { hiringTeam: [manager.user._id] }),
      }),
    ),
  );
  jobs = jobs.map((job) => ({ ...job, publishedAt: PUBLISHED_AT }));
  await withDatabase('muster_jobs', (database) =>
    database
      .collection('jobs')
      .updateMany({ companyId: company.company._id }, { $set: { publishedAt: new Date(PUBLISHED_AT) } }),
  );
  const { data } = await company.call('POST /applicants', {
    body: { personalInfo: { firstName: 'Ada' }, position: { jobId: jobs[0]._id } },
  });
  template = await inApplicants((database) => database.collection('applicants').findOne({ _id: data._id }));
  await company.call('DELETE /applicants/:id', { params: { id: data._id } });
  await eventually(async () =>
    expect((await company.call('GET /analytics/choices')).data.jobs).toHaveLength(3),
  );
});

/** The API cannot date a move, so the past is written as the service would have left it. */
function writePast(pasts) {
  const { companyId } = template;
  const members = [company, manager].map(({ user }) => ({ userId: user._id, name: user.firstName }));
  const records = pasts.map(({ job, source, appliedAt, score, moves }, index) => {
    let at = appliedAt;
    const history = [{ stage: PIPELINE[0], after: 0 }, ...moves].map(
      ({ stage, after, isByPerson, isUndone, reason }) => ({
        status: stage.status,
        stage: { id: stage.id, name: stage.name },
        at: new Date((at += after)).toISOString(),
        by: isByPerson ? members[0] : null,
        reason: '',
        ...(!isByPerson && { cause: { code: stage.status === 'new' ? 'applied-again' : 'scored' } }),
        ...(stage.status === 'rejected' && reason && { rejectionReason: reason }),
        ...(isUndone && { undone: { at: new Date(at).toISOString(), by: members[0] } }),
      }),
    );
    const { status, stage, by } = history.findLast(({ undone }) => !undone);
    return {
      ...template,
      _id: applicantIds[index],
      candidateId: newId(),
      jobId: jobs[job]._id,
      source: { ...source, details: {} },
      createdAt: new Date(appliedAt),
      awaitingConfirmation: status === 'rejected' && !by && index % 2 === 0,
      ...{ score, history, status, stage },
    };
  });
  const interviews = pasts.flatMap((own, index) =>
    own.interviews.map(({ at, minutes, status, seats }) => ({
      ...{ _id: newId(), companyId, applicantId: applicantIds[index], jobId: jobs[own.job]._id, status },
      ...{
        startTime: new Date(at),
        endTime: new Date(at + minutes * 60_000),
        interviewers: members.slice(0, seats),
      },
    })),
  );
  return inApplicants(async (database) => {
    for (const name of ['applicants', 'deleted_applicants', 'interview_copies', 'merges'])
      await database.collection(name).deleteMany({ companyId });
    await database.collection('applicants').insertMany(records);
    await database.collection('interview_copies').insertMany(interviews);
    // Twice each, as if every change had been announced again.
    await database
      .collection('analytics_marks')
      .insertMany(
        [...applicantIds, ...applicantIds].map((applicantId) => ({ _id: newId(), companyId, applicantId })),
      );
  });
}

async function perform({ kind, who, other, stage, outcome, platform }) {
  const [method, tail, body] = {
    move: ['PUT', '', { status: { stage: stage.id, notify: false, undoable: true } }],
    undo: ['POST', '/undo-move', {}],
    delete: ['DELETE', '', {}],
    restore: ['POST', '/restore', {}],
    merge: ['POST', '/merges', { applicantId: applicantIds[other] }],
    offer: ['PUT', '/offer', { outcome }],
    source: ['PUT', '', { source: { platform } }],
  }[kind];
  const { status } = await http(method, `/applicants/${applicantIds[who]}${tail}`, {
    token: company.token,
    body,
  });
  expect(status).toBeLessThan(500);
  return status < 300 && kind;
}

const onceCounted = () =>
  inApplicants(async (database) => {
    const all = (name) => database.collection(name).find({ companyId: template.companyId }).toArray();
    await eventually(async () => expect(await all('analytics_marks')).toEqual([]));
    const [applicants, offers, interviews] = await Promise.all(
      ['applicants', 'job_offers', 'interview_copies'].map(all),
    );
    return applicants.map((applicant) => ({
      ...applicant,
      job: jobs.find(({ _id }) => _id === applicant.jobId),
      offer: offers.find(({ _id }) => _id === applicant._id)?.offer,
      interviews: interviews.filter(({ applicantId }) => applicantId === applicant._id),
    }));
  });

/** Walks the report beside the recount, and gathers each figure's list with the ids that it should hold. */
function compare(actual, expected, path, lists) {
  if (actual?.list) {
    const { ids, ...spread } = Array.isArray(expected) ? { ids: expected } : expected;
    expect({ ...actual, path }).toMatchObject({ path, count: ids.length, ...spread });
    if (ids.length > 0) lists.push({ path, list: actual.list, ids });
  } else if (expected === null || typeof expected !== 'object')
    expect([path, actual]).toEqual([path, expected]);
  else
    for (const key of Object.keys(expected)) compare(actual?.[key], expected[key], `${path}.${key}`, lists);
  return lists;
}

async function check(applicants, { days, timeZone, narrowing, choice }, turn) {
  const [from, to] = days.toSorted();
  const values = {
    jobId: jobs[choice]._id,
    department: choice ? 'Care' : '-',
    source: SOURCES[choice],
    recruiterId: manager.user._id,
  };
  const filters = Object.fromEntries(narrowing.map((name) => [name, values[name]]));
  const query = { ...filters, from, timeZone, to: to ?? `${new Date().getFullYear() + 1}-01-02` };
  if (!to) query.from = [from, `${new Date().getFullYear() - 5}-01-01`].sort()[1];
  const { data: report } = await company.call('GET /analytics', { query });
  const expected = recount(
    applicants,
    { ...filters, pipeline: PIPELINE },
    report.period,
    report.trend.points,
  );

  const keyed = (name, keyOf) => {
    expect(report[name].map(keyOf).sort()).toEqual(Object.keys(expected[name]).sort());
    return Object.fromEntries(report[name].map((row) => [keyOf(row), row]));
  };
  const actual = {
    ...report,
    trend: report.trend.points,
    sources: keyed('sources', ({ source }) => source),
    departments: keyed('departments', ({ department }) => department),
    rejections: keyed('rejections', ({ reason, unstated }) => reason?.id ?? unstated),
    interviewers: keyed('interviewers', ({ userId }) => userId),
  };
  const lists = compare(actual, expected, JSON.stringify(query), []);
  for (const { path, list, ids } of lists.filter((_, index) => (index + turn) % 12 === 0)) {
    const { data, page } = await company.call('GET /analytics/applicants', {
      query: { ...query, ...list, limit: 200 },
    });
    expect([path, page.total, data.map(({ applicant }) => applicant._id).sort()]).toEqual([
      path,
      ids.length,
      ids,
    ]);
  }
  return lists.length;
}

test('through random histories, every figure equals a plain recount, and its list holds those counted', async () => {
  const done = new Set();
  let figures = 0;
  for (const seed of [1, 2]) {
    await writePast(fc.sample(past, { seed, numRuns: applicantIds.length }));
    for (const each of fc.sample(act, { seed, numRuns: 40 })) done.add(await perform(each));
    const applicants = await onceCounted();
    for (const [turn, each] of fc.sample(question, { seed, numRuns: 14 }).entries())
      figures += await check(applicants, each, turn);
  }
  expect([...done].filter(Boolean).sort()).toEqual([
    'delete',
    'merge',
    'move',
    'offer',
    'restore',
    'source',
    'undo',
  ]);
  expect(figures).toBeGreaterThan(500);
});
