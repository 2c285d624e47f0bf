import { beforeAll, expect, test } from '@jest/globals';
import { newCompany, NURSE, pdfOf } from '@muster/testing';
import fc from 'fast-check';
import { conditionOf } from './conditions';
import { matcherOf } from './matches';
import { parseQuery } from './query';

let company;

beforeAll(async () => {
  company = await newCompany();
  const job = await company.publishJob();
  const add = (firstName, lastName, more = {}, tags = []) =>
    company.call('POST /applicants', {
      body: { personalInfo: { firstName, lastName, ...more }, position: { jobId: job._id }, tags },
    });
  const apply = async (firstName, title, employer, bullet, skills) =>
    company.addApplicant(job, {
      person: { firstName, lastName: 'Dev', phoneNumber: '1' },
      resume: await pdfOf({
        ...NURSE,
        name: `${firstName} Dev`,
        phone: undefined,
        summary: undefined,
        certifications: [],
        skills,
        experience: [{ title, company: employer, dates: '2019 - Present', bullets: [bullet] }],
      }),
    });
  await Promise.all([
    add('Søren', 'Łukasz-Weiß', { phone: '+44 20 7946 0958' }),
    add('Niamh', 'O’Connor', { email: 'niamh@example.net' }, ['Night shift']),
    add('伟', '王', { phone: '(312) 555-0142' }),
    apply('Ada', 'Software Engineer', 'Acme Corp', 'Wrote services in C++ for a project manager', [
      'C++',
      'Python',
    ]),
    apply('Bo', 'Project Manager', 'Python Logistics Ltd', 'Led a team of C# and ASP.NET developers', [
      'C#',
      'Scrum',
    ]),
    apply('Cy', 'Store Manager', 'Corner Shop Ltd', 'Ran a project to stock vitamin C', [
      'Networking',
      'Budgeting',
    ]),
  ]);
});

const rowsFor = async (search) =>
  (await company.call('GET /applicants', { query: { search, sort: 'name' } })).data;

test.each([
  ['soren lukasz', 'Søren'],
  ['WEISS', 'Søren'],
  ['łukasz-wei', 'Søren'],
  ["o'connor", 'Niamh'],
  ['O`Con', 'Niamh'],
  ['connor', 'Niamh'],
  ['niamh@example.n', 'Niamh'],
  ['王伟', '伟'],
  ['王', '伟'],
  ['020 7946 0958', 'Søren'],
  ['+442079460958', 'Søren'],
  ['(312) 555-0142', '伟'],
  ['5550142', '伟'],
  ['+1 312 555 0142', '伟'],
  ['C++', 'Ada'],
  ['c#', 'Bo'],
  ['"C"', 'Cy'],
  ['.NET', 'Bo'],
  ['asp.net', 'Bo'],
  ['net', 'Bo Cy Niamh'],
  ['project manag', 'Ada Bo Cy'],
  ['"project manager"', 'Ada Bo'],
  ['“project manag”', ''],
  ['title:"project manager"', 'Bo'],
  ['skill:python', 'Ada'],
  ['Company:pyth', 'Bo'],
  ['tag:night', 'Niamh'],
  ['skill:(scrum OR c++)', 'Ada Bo'],
  ['python NOT scrum', 'Ada'],
  ['scrum OR vitamin AND acme', 'Bo'],
  ['(scrum OR vitamin) AND NOT title:store', 'Bo'],
  ['NOT dev', 'Niamh Søren 伟'],
  ['scrum or vitamin', ''],
  ['ada & dev', 'Ada'],
  ['.*', ''],
  ['^a|b$', ''],
  ['{$ne:null}', ''],
  ['skill:', 'Ada Bo Cy'],
  ['resume', ''],
])('%s finds %j', async (search, names) => {
  expect((await rowsFor(search)).map(({ personalInfo }) => personalInfo.firstName).join(' ')).toBe(names);
});

test('a row shows the words that matched', async () => {
  const [{ matches }] = await rowsFor('ada "project manager" NOT scrum');
  const marked = matches.map(({ field, text, spans }) => [
    field,
    ...spans.map(({ start, end }) => text.slice(start, end)),
  ]);
  expect(marked).toEqual([
    ['name', 'Ada'],
    ['resume', 'project manager'],
  ]);
});

test('the passage is the one with most of the words', async () => {
  const [{ matches }] = await rowsFor('manager services');
  expect(matches).toMatchObject([{ text: expect.stringContaining('Wrote services'), spans: [{}, {}] }]);
  expect((await rowsFor('project vitamin manager'))[0].matches[0].text).toContain('Ran a project');
});

test.each([
  ['nurse "wound', 'open-quote', 7],
  ['a (b OR c', 'open-bracket', 3],
  ['a) b', 'stray-bracket', 2],
  ['nurse AND', 'dangling-operator', 7],
  ['OR nurse', 'dangling-operator', 1],
  ['(a NOT)', 'dangling-operator', 4],
  ['a AND OR b', 'dangling-operator', 3],
  [`${'('.repeat(11)}a${')'.repeat(11)}`, 'too-deep', 11],
])('%s is refused as %s at character %i', async (search, fault, at) => {
  await expect(rowsFor(search)).rejects.toMatchObject({
    code: 'SEARCH_INVALID',
    message: expect.stringContaining(`character ${at}`),
    issues: [{ path: `search.${fault}` }],
  });
});

test('the limits are reached, and not passed', async () => {
  const nested = `${'NOT (zz OR yy '.repeat(10)}a${')'.repeat(10)}`;
  for (const search of [nested, 'a OR '.repeat(199) + 'a', 'a'.repeat(1000), 'NOT '.repeat(249) + 'a'])
    expect(await rowsFor(search)).toEqual(expect.any(Array));
  for (const search of ['a'.repeat(1001), 'ﷺ'.repeat(1000)])
    await expect(rowsFor(search)).rejects.toThrow('at most 1000 characters');
});

test('whatever is typed is either searched for or refused by name', () => {
  const piece = fc.oneof(
    fc.constantFrom('AND', 'OR', 'NOT', '(', ')', '"', 'tag:', ' ', ' ', 'c++', '.net', '\\', '['),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const search = pieces.join('');
      let query;
      try {
        query = parseQuery(search);
      } catch (error) {
        return expect(error.code).toBe('SEARCH_INVALID');
      }
      expect(conditionOf(query).filter).toEqual(expect.any(Object));
      const personalInfo = { firstName: search, lastName: '', email: '', phone: '' };
      for (const { text, spans } of matcherOf(query)({ personalInfo, tags: [], resume: { text: search } }))
        for (const { start, end } of spans)
          expect(0 <= start && start < end && end <= text.length).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
