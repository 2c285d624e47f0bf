import { expect, test } from '@jest/globals';
import { CARPENTER, eventually, http, newCompany, NURSE_JOB, pdfOf, withDatabase } from '@muster/testing';
import fc from 'fast-check';
import { canonicalJson } from './canonical-json';

const post = ({ token }, key, body: unknown = NURSE_JOB, path = '/jobs') =>
  http('POST', path, { token, body, headers: { 'idempotency-key': key } });
const jobCount = async ({ call }) => (await call('GET /jobs')).page.total;
const withRecords = (work) => withDatabase('muster_auth', (db) => work(db.collection('idempotent_requests')));

test('the order of fields makes no difference, and all else does', () => {
  const fields = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(fields, (value) => {
      expect(canonicalJson([Object.fromEntries(Object.entries(value).reverse())])).toBe(
        canonicalJson([value]),
      );
      expect(JSON.parse(canonicalJson(value))).toEqual(JSON.parse(JSON.stringify(value)));
    }),
    { seed: 1 },
  );
});

test('repeats, even at the same moment, create one record and all get its answer', async () => {
  const owner = await newCompany();
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => post(owner, 'order-1')));
  answers.push(await post(owner, '"order-1"', Object.fromEntries(Object.entries(NURSE_JOB).reverse())));
  for (const { status, body } of answers) expect([status, body]).toEqual([201, answers[0].body]);
  expect(answers.filter(({ headers }) => headers.get('idempotent-replayed') === 'true')).toHaveLength(5);
  expect(await jobCount(owner)).toBe(1);

  const other = await post(owner, 'order-1', { ...NURSE_JOB, title: 'Porter' });
  expect([other.status, other.body.code]).toEqual([422, 'IDEMPOTENCY_KEY_REUSED']);
  expect((await post(owner, 'order-1', { name: 'Mine', query: '' }, '/applicant-views')).status).toBe(422);
  for (const key of ['', 'x'.repeat(256), 'schlüssel'])
    expect((await post(owner, key)).body.code).toBe('IDEMPOTENCY_KEY_INVALID');
});

test('each caller has keys of their own, and no answer is stored readably', async () => {
  const [owner, stranger] = await Promise.all([newCompany(), newCompany()]);
  const { key } = (await post(owner, 'key', { name: 'Sync', role: 'admin' }, '/api-keys')).body.data;
  for (const caller of [owner, { token: key }, await owner.addMember('recruiter'), stranger])
    await post(caller, 'same');
  expect([await jobCount(owner), await jobCount(stranger)]).toEqual([3, 1]);

  const stored = await withRecords((records) => records.find({ companyId: owner.company._id }).toArray());
  expect(stored).toHaveLength(4);
  expect(JSON.stringify(stored)).not.toMatch(new RegExp(`${key}|${NURSE_JOB.title}|"same"`));
});

test('a refusal frees the key', async () => {
  const owner = await newCompany();
  const body = { personalInfo: { firstName: 'Ida' }, position: { jobId: '0'.repeat(24) } };
  expect((await post(owner, 'ida', body, '/applicants')).status).toBe(404);
  body.position.jobId = (await owner.publishJob())._id;
  expect((await post(owner, 'ida', body, '/applicants')).status).toBe(201);
});

test('an upload is the same if its file and fields are', async () => {
  const owner = await newCompany();
  const job = await owner.publishJob();
  const upload = (resume) => {
    const form = new FormData();
    form.set('jobId', job._id);
    form.set('resume', resume);
    return post(owner, 'upload', form, '/applicants/upload-resume');
  };
  const resume = await pdfOf();
  const [first, second] = await Promise.all([upload(resume), upload(resume)]);
  expect(first.body).toHaveProperty('processorId');
  expect(second.body).toEqual(first.body);
  expect((await upload(await pdfOf(CARPENTER))).body.code).toBe('IDEMPOTENCY_KEY_REUSED');
});

test('a request that a gateway left unsettled is not carried out again', async () => {
  const owner = await newCompany();
  await post(owner, 'lost');
  const abandoned = {
    $set: { state: 'running', claimedAt: new Date(Date.now() - 61_000) },
    $unset: { sealedAnswer: true },
  };
  await withRecords((records) => records.updateOne({ companyId: owner.company._id }, abandoned));
  expect((await post(owner, 'lost')).body.code).toBe('IDEMPOTENCY_OUTCOME_UNKNOWN');
  expect(await jobCount(owner)).toBe(1);
});

test('erasure takes the stored answers, and a repeat does not bring the person back', async () => {
  const owner = await newCompany();
  const body = { personalInfo: { firstName: 'Ida' }, position: { jobId: (await owner.publishJob())._id } };
  const add = () => post(owner, 'ida', body, '/applicants');
  await owner.call('POST /applicants/:id/erase', { params: { id: (await add()).body.data._id }, body: {} });
  await eventually(async () => expect((await add()).body.code).toBe('IDEMPOTENCY_ANSWER_ERASED'));
  expect((await owner.call('GET /applicants')).data).toEqual([]);
});
