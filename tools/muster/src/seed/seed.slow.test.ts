import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';
import { APPLICANT_SORTS, OPEN_STATUSES } from '@muster/contracts';
import { clientWith, eventually } from '@muster/testing';
import fc from 'fast-check';

const muster = (...args) => promisify(execFile)(process.execPath, ['tools/muster/bin/muster.js', ...args]);
const seed = (...args) => muster('seed', ...args);

let call;

beforeAll(async () => {
  const { stdout } = await seed('--applicants', '1100', '--json');
  call = clientWith((await clientWith()('POST /auth/login', { body: JSON.parse(stdout) })).token);
}, 180_000);

const list = (query) => call('GET /applicants', { query });
const idsOf = (rows) => rows.map(({ _id }) => _id);
const everyId = async (query) => idsOf(await everyRow(query));

async function everyRow(query, cursor?) {
  const { data, page } = await list({ ...query, cursor, limit: 200 });
  return [...data, ...(page.nextCursor ? await everyRow(query, page.nextCursor) : [])];
}

test('a rebuild finds nothing to mend', async () => {
  const [job] = (await call('GET /jobs')).data;
  const { stdout } = await muster('rebuild', '--company', job.company);
  expect(stdout).not.toMatch(/\d mended/);
  expect(stdout).toContain('Checked 1 company');
});

test('any filters together give the rows and the total that sifting the whole list gives', async () => {
  const inOrder = {};
  for (const sort of APPLICANT_SORTS) inOrder[sort] = await everyRow({ sort });
  const nurses = new Set(await everyId({ search: 'NOT (NOT nurs)' }));
  const filtersLike = ({ position, status, source, tags, createdAt, aiEvaluation }) => {
    const scoreOf = (row) => Math.round(row.aiEvaluation?.overallScore.value ?? -1);
    const minScore = Math.max(0, scoreOf({ aiEvaluation }) - 10);
    const tag = tags[0] ?? 'Strong';
    return [
      [{ jobId: position.jobId }, (row) => row.position.jobId === position.jobId],
      [{ status: status.current }, (row) => row.status.current === status.current],
      [{ stage: status.stage.id }, (row) => row.status.stage.id === status.stage.id],
      [{ source: source.platform }, (row) => row.source.platform === source.platform],
      [{ tag }, (row) => row.tags.includes(tag)],
      [{ minScore }, (row) => scoreOf(row) >= minScore],
      [{ from: createdAt }, (row) => row.createdAt >= createdAt],
      [
        { waitingDays: 3 },
        (row) =>
          OPEN_STATUSES.includes(row.status.current) &&
          Date.parse(row.status.since) <= Date.now() - 3 * 86_400_000,
      ],
      [{ search: 'nurs' }, (row) => nurses.has(row._id)],
      [{ awaitingConfirmation: false }, (row) => !row.status.awaitingConfirmation],
    ];
  };
  const cases = fc.tuple(
    fc
      .constantFrom(...inOrder.name)
      .chain((row) => fc.subarray(filtersLike(row), { minLength: 1, maxLength: 3 })),
    fc.constantFrom(...APPLICANT_SORTS),
  );

  for (const [filters, sort] of fc.sample(cases, { seed: 1, numRuns: 250 })) {
    const query = Object.assign({ sort, limit: 20 }, ...filters.map(([asked]) => asked));
    const due = idsOf(inOrder[sort].filter((row) => filters.every(([, holds]) => holds(row))));
    const { data, page } = await list(query);
    const next = page.nextCursor ? (await list({ ...query, cursor: page.nextCursor })).data : [];
    expect([query, idsOf([...data, ...next]), Math.min(page.total, 1000)]).toEqual([
      query,
      due.slice(0, 40),
      Math.min(due.length, 1000),
    ]);
  }
}, 120_000);

test('a seeded company is like any other, and its long lists page without a gap', async () => {
  expect((await list({})).page).toMatchObject({ total: 1100, totalIsExact: true });
  // Found by reading in order, since it matches too many to sort.
  expect((await list({ search: 'example' })).page).toMatchObject({ total: 1000, totalIsExact: false });
  expect(await everyId({ search: 'example', sort: '-score' })).toEqual(await everyId({ sort: '-score' }));
  const [nurses, others] = [await everyId({ search: 'nurs' }), await everyId({ search: 'NOT nurs' })];
  expect([new Set([...nurses, ...others]).size, nurses.length + others.length]).toEqual([1100, 1100]);
  await expect(
    call('POST /bulk-actions', { body: { action: { kind: 'export' }, matching: {} } }),
  ).rejects.toMatchObject({ code: 'TOO_MANY_APPLICANTS' });

  const params = { id: (await list({ status: 'shortlisted' })).data[0]._id };
  const { data: seeded } = await call('GET /applicants/:id', { params });
  const { data: rated } = await call('POST /applicants/:id/recalculate-score', { params, body: {} });
  expect(rated.aiEvaluation.requirements).toEqual(seeded.aiEvaluation.requirements);
  expect((await fetch(seeded.resume.url)).status).toBe(200);
  await eventually(async () =>
    expect((await call('GET /applicants/counts')).data.byStatus.rejected).toBe(
      (await everyId({ status: 'rejected' })).length,
    ),
  );
}, 120_000);

test('a count that is no number is refused', async () => {
  await expect(seed('--applicants', 'many')).rejects.toThrow('--applicants needs a whole number');
});
