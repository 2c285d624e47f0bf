import { expect, test } from '@jest/globals';
import { read, zipOf } from './test-support';

const resumesOf = async (table, paths) =>
  (
    await read(
      zipOf({ 'export/people.csv': table, ...Object.fromEntries(paths.map((path) => [path, 'Resume'])) }),
    )
  ).map((row) => row.resume?.fileName);

test('a column names a resume by its path, its name or a link’s end, among macOS’s litter', async () => {
  const table =
    'Name,CV\nAl Ng,cvs\\a.pdf\nZoë Li,ZOË.docx\nCy Wu,https://example.com/x/c%201.pdf?k=1\nDi Ho,7/resume.pdf\nEd Yu,9/resume.pdf';
  const paths = [
    'export/cvs/a.pdf',
    'export/zoë.docx'.normalize('NFD'),
    'c 1.pdf',
    '7/resume.pdf',
    '__MACOSX/export/._people.csv',
    '__MACOSX/._c 1.pdf',
  ];
  expect(await resumesOf(table, paths)).toEqual([
    'export/cvs/a.pdf',
    'export/zoë.docx',
    'c 1.pdf',
    '7/resume.pdf',
    undefined,
  ]);
});

test('without a column, a file is found by name, address or id, and namesakes get none', async () => {
  const table =
    'Name,Email,ID\nAnna Müller,,\nBo Li,bo@example.com,\nCy Wu,,48211\nDi Ho,,\nJo Ng,jo1@example.com,\nJo Ng,jo2@example.com,';
  const paths = [
    'CV_Mueller_Anna.pdf',
    'bo@example.com.docx',
    '48211-x.pdf',
    'Di Ho/resume.pdf',
    'Di Ho/cover letter.pdf',
    'Jo Ng.pdf',
  ];
  expect(await resumesOf(table, paths)).toEqual([...paths.slice(0, 4), undefined, undefined]);
});

test('a resume that is not there is a warning, and its name is kept', async () => {
  expect(await read('Name,Resume\nAl Ng,al.pdf')).toMatchObject([
    { details: [{ label: 'Resume', value: 'al.pdf' }], warnings: [expect.stringContaining('al.pdf')] },
  ]);
});

test.each([
  [{ 'a.pdf': '%PDF-', 'b.txt': 'Al Ng\nNurse, Chicago' }, 'no table'],
  [{ 'people.xls': Buffer.from('d0cf11e0a1b11ae1', 'hex') }, '.xls'],
  [{ 'manifest.json': '{"kind": "muster-company"}' }, 'import-company'],
  [{ 'META-INF/manifest.xml': '' }, 'OpenDocument'],
])('a ZIP of %j is refused by its cause', async (files, cause) => {
  await expect(read(zipOf(files))).rejects.toThrow(cause);
});

test('JSON Resumes are read alone, in a list, on lines and in a ZIP', async () => {
  const [al, bo] = ['Al Ng', 'Bo "}" Li'].map((name) =>
    JSON.stringify({ basics: { name, location: { city: 'Lyon', countryCode: 'FR' } } }),
  );
  const both = await read(`[${al}, ${bo}]`);
  expect(both).toMatchObject([
    { personalInfo: { firstName: 'Al', location: 'Lyon, FR' } },
    { personalInfo: { firstName: 'Bo' } },
  ]);
  expect(await read(`${al}\n${bo}\n`)).toEqual(both);
  expect(await read(zipOf({ 'b.json': bo, 'a.json': al }))).toEqual(both);
  expect(await read(`[${al}, {"basics": {,}}, {"work": []}]`)).toMatchObject([
    both[0],
    { row: 2, error: expect.stringContaining('not valid JSON') },
    { row: 3, error: expect.stringContaining('basics') },
  ]);
});

test('a JSON Resume that is cut off costs only its own line', async () => {
  const line = JSON.stringify({ basics: { name: 'Al Ng' } });
  const rows = await read([line, line.slice(0, -5), line, line.slice(0, -1), line].join('\n'));
  expect(rows.map((row) => row.row ?? row.personalInfo.firstName)).toEqual(['Al', 2, 'Al', 4, 'Al']);
});

test('a JSON Resume’s list may be of any length', async () => {
  const resume = { basics: { name: 'Al Ng' }, skills: [{ keywords: Array(200_000).fill('C') }] };
  expect(await read(JSON.stringify(resume))).toMatchObject([{ personalInfo: { firstName: 'Al' } }]);
});
