import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';
import { clientWith, eventually, hurry, untilErased, withDatabase } from '@muster/testing';

const muster = async (...args) =>
  (await promisify(execFile)(process.execPath, ['tools/muster/bin/muster.js', ...args])).stdout;

let call, companyId;

beforeAll(async () => {
  const body = JSON.parse(await muster('seed', '--applicants', '1500', '--json'));
  call = clientWith((await clientWith()('POST /auth/login', { body })).token);
  companyId = (await call('GET /applicants')).data[0].company;
}, 180_000);

async function found(query, cursor?) {
  const { data, page } = await call('GET /applicants', { query: { ...query, cursor, limit: 200 } });
  return [...data.map(({ _id }) => _id), ...(page.nextCursor ? await found(query, page.nextCursor) : [])];
}

const stored = (name, work) =>
  withDatabase('muster_applicants', (database) => work(database.collection(name)));
const withoutSlot = () => stored('applicants', (all) => all.countDocuments({ companyId, searchSlot: null }));
const upkeep = () =>
  eventually(async () => expect(await hurry('applicants', 'keep-sieve', companyId)).not.toEqual([]));

const SEARCHES = [
  'patients experience',
  'nurs team',
  '(nurse OR electrician) AND "years in work"',
  'a e',
  'team college',
];

/** A double negation uses no index, and so tests every record. */
async function expectAllFound() {
  const { byJob } = (await call('GET /applicants/counts')).data;
  const [{ jobId }] = byJob.toSorted((one, other) => other.total - one.total);
  let count = 0;
  for (const search of SEARCHES)
    for (const within of [{}, { jobId, sort: '-score' }]) {
      const due = await found({ ...within, search: `NOT (NOT (${search}))` });
      expect([search, await found({ ...within, search })]).toEqual([search, due]);
      count += due.length;
    }
  expect(count).toBeGreaterThan(1000);
}

test('searches of common words miss nobody, before and after changed applicants get new slots', async () => {
  expect(await withoutSlot()).toBe(0);
  await expectAllFound();

  const search = 'patients experience';
  const others = (await found({ search: 'NOT patients' })).slice(0, 120);
  for (const id of others)
    await call('PATCH /applicants/:id/tags', { params: { id }, body: { tags: ['Patients experience'] } });
  expect(await withoutSlot()).toBe(120);
  expect(await found({ search })).toEqual(expect.arrayContaining(others));

  await upkeep();
  expect(await withoutSlot()).toBe(0);
  expect(await found({ search })).toEqual(expect.arrayContaining(others));
  await expectAllFound();
}, 180_000);

test('nothing of an erased applicant stays in the sieve', async () => {
  const { _id: id, searchSlot } = await stored('applicants', (all) => all.findOne({ companyId }));
  const bitsSet = async () =>
    (await stored('search_bands', (bands) => bands.find({ companyId }).toArray()))
      .flatMap(({ rows }) => Object.values(rows))
      .filter((row) => (row.value()[searchSlot >> 3] >> (searchSlot & 7)) & 1).length;
  expect(await bitsSet()).toBeGreaterThan(100);

  await call('POST /applicants/:id/erase', { params: { id }, body: {} });
  await untilErased({ call });
  await upkeep();
  expect(await bitsSet()).toBe(0);
}, 120_000);

test('a rebuild makes a lost sieve anew', async () => {
  await stored('search_bands', (bands) => bands.deleteMany({ companyId }));
  expect(await found({ search: 'patients experience' })).toEqual([]);

  expect(await muster('rebuild', '--company', companyId)).toContain('Searches of several words: 1 mended');
  await expectAllFound();
}, 180_000);
