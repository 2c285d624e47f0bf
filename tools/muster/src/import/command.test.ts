import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { newCompany, stack } from '@muster/testing';
import { jsonLines, muster } from '../testing/command';

const folder = mkdtempSync(path.join(tmpdir(), 'muster-import-'));
const [people, large, refused] = ['people.xlsx', 'large.csv', 'refused.csv'].map((name) =>
  path.join(folder, name),
);
writeFileSync(
  people,
  'Name;Email;Applied\nAda Quill;ada@example.com;03/04/2026\n\nBo Lind;nope;\nCy Wu;;2026-01-02\n',
);
afterAll(() => rmSync(folder, { recursive: true }));

test('a dry run prints a line for each row, and asks rather than guesses', async () => {
  const outcome = await muster(['import', '--dry-run', '--json', people]);
  expect(outcome.code).toBe(1);
  expect(jsonLines(outcome)).toMatchObject([
    { row: 2, error: expect.stringMatching(/ambiguous.*--date-order/) },
    { row: 4, error: expect.stringContaining('email') },
    { personalInfo: { firstName: 'Cy' }, createdAt: '2026-01-02T00:00:00.000Z' },
  ]);
});

test('a file over the limit is refused by the limit’s name', async () => {
  writeFileSync(large, '');
  truncateSync(large, 2 ** 30 + 1);
  const outcome = await muster(['import', '--dry-run', '--json', large]);
  expect([outcome.code, jsonLines(outcome)]).toEqual([
    1,
    [{ file: large, error: expect.stringContaining('1 GB') }],
  ]);
});

test('with an API key, it imports, saves the refused rows and undoes', async () => {
  const { call } = await newCompany();
  const { key } = (await call('POST /api-keys', { body: { name: 'Import', role: 'recruiter' } })).data;
  const run = (...args) =>
    muster(['import', '--url', stack().url, '--json', ...args], { MUSTER_API_KEY: key });

  expect((await run(people)).stderr).toContain('--date-order');
  const [done] = jsonLines(await run(people, '--date-order', 'mdy', '--job', 'Porter', '--refused', refused));
  expect((await call('GET /imports')).data).toMatchObject([
    { _id: done._id, counts: { added: 2, refused: 1 } },
  ]);
  expect(readFileSync(refused, 'utf8')).toContain('Bo Lind');
  expect((await call('GET /applicants')).data[0]).toMatchObject({
    position: { title: 'Porter' },
    createdAt: '2026-03-04T00:00:00.000Z',
  });

  expect((await run('--undo', done._id)).code).toBe(0);
  expect((await call('GET /applicants')).data).toEqual([]);
});
