import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeEach, expect, jest, test } from '@jest/globals';
import { resumeAsPdf } from '@muster/sample-resumes';
import { runRank } from './command';
import { readJob } from './job-file';

const rank = (args) => runRank(args, { root: process.cwd() });
const folder = mkdtempSync(path.join(tmpdir(), 'muster-rank-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

const resumeOf = (title, bullet) =>
  resumeAsPdf({
    name: 'Ada Quill',
    experience: [{ title, company: 'Orme', dates: '2015 – 2024', bullets: [bullet] }],
  });

const JOB = { title: 'Baker', description: 'You’ll bake sourdough and pâtisserie.' };
const json = JSON.stringify(JOB);
const job = saved('job.json', json);
const baker = saved('baker.pdf', await resumeOf('Baker', 'Baked sourdough overnight'));
const roofer = saved('roofer.pdf', await resumeOf('Roofer', 'Laid slate'));

const log = jest.spyOn(console, 'log').mockImplementation(() => {});
beforeEach(() => log.mockClear());

test('JSON lines come best first, with unreadable files last', async () => {
  const empty = saved('empty.pdf', '');

  expect(await rank(['--json', '--job', job, empty, roofer, baker])).toBe(1);
  expect(log.mock.calls.map(([line]) => JSON.parse(line))).toMatchObject([
    { file: baker, aiEvaluation: { missedGates: [] } },
    { file: roofer, aiEvaluation: { overallScore: { value: 0 } } },
    { file: empty, error: expect.stringContaining('nothing in it') },
  ]);
});

test('the table gives each score its reason', async () => {
  expect(await rank(['--job', job, roofer, baker])).toBe(0);
  expect(log.mock.calls[0][0].split('\n')[2]).toMatch(
    /2 +0\.0 .*roofer\.pdf +No sign of similar work\. Low confidence\./,
  );
});

test.each([
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${json}`)],
  ['UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(json, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(json.replace('’', '\x92'), 'latin1')],
])('a job saved as %s reads the same', async (_, bytes) => {
  expect(await readJob(saved('saved.json', bytes))).toEqual(JOB);
});

test.each([
  ['', 'is empty'],
  ['{"title": "Baker",}', 'is not valid JSON'],
  ['{"title": "Baker"}', 'description: Please fill in'],
])('the job file %j is refused with its cause', async (content, message) => {
  await expect(rank(['--job', saved('bad.json', content), baker])).rejects.toThrow(message);
});
