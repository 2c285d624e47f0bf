import { expect, test } from '@jest/globals';
import { rebuildSteps } from '@muster/contracts';
import { newId } from '@muster/server/database';
import { conversationWith, eventually, http, newInterviewing, timeIn, withDatabase } from '@muster/testing';
import { muster } from '../testing/command';

const DERIVED = {
  jobs: ['employers', 'jobs', 'hires', 'traffic_totals', 'traffic_sources', 'traffic_days'],
  applicants: [
    ...['job_copies', 'interview_copies', 'applicants', 'labels', 'job_counts'],
    ...['analytics_entries', 'analytics_tallies', 'fairness_years'],
  ],
  interviews: ['interviews', 'slot_offers'],
  notifications: ['conversations', 'notifications'],
};

/** What a rebuild may write differently: counters at zero, the order of words, and the ids and versions of totals. */
function essence(value, name) {
  if (Array.isArray(value)) return name === 'words' ? value.toSorted() : value.map((one) => essence(one));
  if (value?.constructor?.name !== 'Object') return value;
  const isTotal = ['span', 'byStatus', 'views', 'applications', 'places'].some((key) => key in value);
  const entries = Object.entries(value)
    .filter(([key]) => !(isTotal && ['_id', 'version'].includes(key)))
    // A notification's mail leaves at its own time, which may fall between two readings.
    .filter(([key]) => key !== 'mail')
    .map(([key, inner]) => [key, essence(inner, key)])
    .filter(([, inner]) => inner !== 0 && JSON.stringify(inner) !== '{}');
  return Object.fromEntries(entries);
}

async function stored(companyId) {
  const all = {};
  for (const [service, names] of Object.entries(DERIVED))
    await withDatabase(`muster_${service}`, async (database) => {
      const order = { span: 1, start: 1, jobId: 1, source: 1, _id: 1 };
      for (const name of names)
        all[name] = essence(await database.collection(name).find({ companyId }).sort(order).toArray());
    });
  return all;
}

const rebuild = (companyId) => muster(['rebuild', '--company', companyId]);
const mendedSteps = ({ stdout }) => stdout.split('\n').filter((line) => line.endsWith(' mended'));
const moveTo = ({ call }, { _id: id }, status) =>
  call('PUT /applicants/:id', { params: { id }, body: { status: { current: status } } });

/** Until the stored copies have stood still for longer than any background loop pauses. */
async function settled(companyId) {
  let [last, since] = ['', 0];
  return eventually(async () => {
    const now = await stored(companyId);
    if (JSON.stringify(now) !== last) [last, since] = [JSON.stringify(now), Date.now()];
    expect(Date.now() - since).toBeGreaterThan(2500);
    return now;
  });
}

test('every copy and counter that was spoiled, lost or invented is as it was after a rebuild', async () => {
  const company = await newInterviewing();
  const { call, job, applicant, addApplicant, schedule } = company;
  const companyId = company.company._id;
  const hired = await addApplicant(job, { person: { lastName: 'Zielinski' } });
  await http('POST', `/jobs/${job._id}/visits`, {
    body: { kind: 'click', source: 'direct' },
    headers: { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0' },
  });
  await call('PATCH /applicants/:id/tags', { params: { id: hired._id }, body: { tags: ['Nights'] } });
  await moveTo(company, hired, 'hired');
  await schedule(timeIn(3));
  await conversationWith(company, applicant).send({ subject: 'Parking', content: 'Use the north gate.' });
  const before = await settled(companyId);
  for (const [name, records] of Object.entries(before))
    expect([name, records.length > 0]).toEqual([name, true]);
  expect(mendedSteps(await rebuild(companyId))).toEqual([]);

  const ours = { companyId };
  const spoil = (service, changes) =>
    withDatabase(`muster_${service}`, async (database) => {
      for (const [name, change] of Object.entries(changes)) await change(database.collection(name));
    });
  const set = (fields) => (records) => records.updateMany(ours, { $set: fields });
  const lose = (records) => records.deleteMany(ours);
  const invent = (fields) => async (records) =>
    records.insertOne({ ...(await records.findOne(ours)), _id: newId(), ...fields });
  const all =
    (...changes) =>
    async (records) => {
      for (const change of changes) await change(records);
    };
  await spoil('jobs', {
    employers: set({ name: 'Wrong' }),
    jobs: set({ searchText: '' }),
    hires: all(invent({}), (records) => records.deleteOne({ _id: hired._id })),
    traffic_totals: set({ views: 99 }),
    traffic_days: all(invent({ at: new Date('2001-02-01') }), set({ clicks: 7 })),
    traffic_sources: all(invent({ source: 'nowhere' }), set({ clicks: 7 })),
  });
  await spoil('applicants', {
    job_copies: all(set({ 'job.title': 'Wrong' }), invent({})),
    interview_copies: lose,
    applicants: set({
      searchTerms: [],
      searchText: '',
      facets: [],
      sortName: '',
      score: 3,
      jobTitle: 'Wrong',
    }),
    labels: all(invent({ kind: 'tag', key: 'unused', name: 'Unused' }), (records) =>
      records.deleteOne({ ...ours, key: 'nights' }),
    ),
    job_counts: set({ 'byStatus.hired': 40, 'byStage.gone': 2 }),
    analytics_entries: all(invent({ applicantId: newId() }), (records) =>
      records.deleteMany({ applicantId: hired._id }),
    ),
    analytics_tallies: all(
      invent({ start: new Date('2001-02-01') }),
      set({ 'main.applied': 50 }),
      (records) => records.deleteMany({ ...ours, jobId: job._id }),
    ),
    fairness_years: set({ scores: { 10: 5 }, waiting: 9 }),
  });
  await spoil('interviews', {
    interviews: set({ applicantName: 'Wrong' }),
    slot_offers: set({ jobTitle: 'Wrong' }),
  });
  await spoil('notifications', {
    conversations: set({ applicantName: 'Wrong', failed: 3, isDeleted: true, words: [], last: null }),
    notifications: set({ isHidden: true }),
  });
  const found = async () => (await call('GET /applicants', { query: { search: 'zielinski' } })).data.length;
  const hires = async () => (await call('GET /applicants/counts')).data.byStatus.hired;
  expect([await found(), await hires()]).toEqual([0, 40]);

  const outcome = await rebuild(companyId);
  expect(outcome).toMatchObject({ code: 0 });
  // So small a company has no sieve.
  expect(mendedSteps(outcome)).toHaveLength(Object.keys(rebuildSteps).length - 1);
  expect([await found(), await hires()]).toEqual([1, 1]);
  expect(await settled(companyId)).toEqual(before);
});

test('a rebuild among moves, deletions and new applicants counts each once', async () => {
  const company = await newInterviewing();
  const { call, enter } = company;
  const companyId = company.company._id;
  let isBusy = true;
  const work = async () => {
    for (let round = 0; isBusy; round++) {
      const applicant = await enter();
      await moveTo(company, applicant, ['reviewing', 'hired', 'offer'][round % 3]);
      if (round % 4 === 0) await call('DELETE /applicants/:id', { params: { id: applicant._id } });
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
  };
  const working = Promise.all([work(), work()]);
  for (let run = 0; run < 3; run++) {
    await withDatabase('muster_applicants', (database) =>
      database.collection('job_counts').updateMany({ companyId }, { $inc: { 'byStatus.new': 5 } }),
    );
    const outcome = await rebuild(companyId).finally(() => (isBusy = run < 2));
    expect(outcome).toMatchObject({ code: 0 });
  }
  await working;

  const { applicants } = await settled(companyId);
  const { byStatus } = (await call('GET /applicants/counts')).data;
  for (const [status, count] of Object.entries(byStatus))
    expect([status, count]).toEqual([status, applicants.filter((one) => one.status === status).length]);
  expect(mendedSteps(await rebuild(companyId))).toEqual([]);
}, 180_000);

test('an unknown company is named', async () => {
  expect(await rebuild('acme')).toMatchObject({ code: 1, stderr: 'No company has the id "acme".\n' });
});
