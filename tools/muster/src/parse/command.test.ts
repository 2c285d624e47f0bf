import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeEach, expect, jest, test } from '@jest/globals';
import { resumeAsDocx } from '@muster/sample-resumes';
import { runParse } from './command';

const parse = (args) => runParse(args, { root: process.cwd() });
const folder = mkdtempSync(path.join(tmpdir(), 'muster-parse-'));
const [good, broken, absent] = ['good.docx', 'broken.pdf', 'absent.pdf'].map((name) =>
  path.join(folder, name),
);
writeFileSync(broken, '%PDF-1.7 and no more');
writeFileSync(
  good,
  await resumeAsDocx({
    name: 'Ada Quill',
    email: 'ada@example.com',
    experience: [{ title: 'Printer', company: 'Folio Press', dates: '2015 – 2019' }],
  }),
);

const log = jest.spyOn(console, 'log').mockImplementation(() => {});
const printed = () => log.mock.calls.map(([line]) => line);
beforeEach(() => log.mockClear());
afterAll(() => rmSync(folder, { recursive: true }));

test('every file gets a JSON line, and a bad one stops nothing', async () => {
  expect(await parse(['--json', broken, absent, good])).toBe(1);
  expect(printed().map((line) => JSON.parse(line))).toEqual([
    { file: broken, error: expect.stringContaining('damaged') },
    { file: absent, error: 'There is no such file.' },
    {
      file: good,
      personalInfo: { firstName: 'Ada', lastName: 'Quill', email: 'ada@example.com' },
      parsedData: expect.objectContaining({ skills: [] }),
      warnings: [],
      text: expect.stringContaining('Folio Press'),
      hiddenText: [],
    },
  ]);
});

test('many files come out in their order, with progress on stderr', async () => {
  const stderr = jest.spyOn(process.stderr, 'write').mockImplementation(() => true);
  const files = Array.from({ length: 30 }, (_, index) => (index % 7 === 0 ? broken : good));
  await parse(['--json', ...files]);
  const progress = stderr.mock.calls.join('');
  stderr.mockRestore();

  expect(printed().map((line) => JSON.parse(line).file)).toEqual(files);
  expect(progress).toContain('30 of 30');
});

test('without --json it prints an outline', async () => {
  expect(await parse([good])).toBe(0);
  expect(printed()[0]).toContain('Experience      Printer, Folio Press, 2015 to 2019');
});

test.each([
  [[], 'Name at least one resume'],
  [['--jsno', good], '--jsno'],
])('wrong arguments are named (%#)', async (args, message) => {
  await expect(parse(args)).rejects.toThrow(message);
});
