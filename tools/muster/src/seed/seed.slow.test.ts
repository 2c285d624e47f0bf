import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { clientWith, eventually } from '@muster/testing';

const seed = (...args) =>
  promisify(execFile)(process.execPath, ['tools/muster/bin/muster.js', 'seed', ...args]);

test('a seeded company is like any other, and its long lists page without a gap', async () => {
  const { stdout } = await seed('--applicants', '1100', '--json');
  const call = clientWith((await clientWith()('POST /auth/login', { body: JSON.parse(stdout) })).token);
  const list = (query) => call('GET /applicants', { query });
  const everyId = async (query, cursor?) => {
    const { data, page } = await list({ ...query, cursor, limit: 200 });
    return [...data.map(({ _id }) => _id), ...(page.nextCursor ? await everyId(query, page.nextCursor) : [])];
  };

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
