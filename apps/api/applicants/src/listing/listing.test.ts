import { beforeAll, expect, test } from '@jest/globals';
import { APPLICANT_SORTS } from '@muster/contracts';
import { CARPENTER, eventually, newCompany, pdfOf, uniqueEmail } from '@muster/testing';

const QUESTION = { id: 'nights', question: 'Nights?', type: 'yes_no', required: false };

let company, nursing, other;

beforeAll(async () => {
  company = await newCompany();
  [nursing, other] = [
    await company.publishJob({ screeningQuestions: [QUESTION] }),
    await company.publishJob({ title: 'Night Nurse' }),
  ];
  const add = (job, firstName, lastName, resume?, more = {}) =>
    company.addApplicant(job, { resume, ...more, person: { firstName, lastName, email: uniqueEmail('x') } });
  await add(nursing, 'Zoë', 'O’Brien-Lee', undefined, {
    screeningAnswers: { nights: 'Yes' },
    source: { platform: 'www.LinkedIn.com' },
  });
  await add(nursing, 'Émile', 'Durand', await pdfOf(CARPENTER));
  await add(other, 'Farah', 'Haddad');
  await add(other, 'Wei', 'Zhang', new File(['%PDF-1.7'], 'unreadable.pdf'));
});

const namesFor = async (query) =>
  (await company.call('GET /applicants', { query })).data.map(({ personalInfo }) => personalInfo.firstName);

test('lists are newest first, and sort by name without regard to accents', async () => {
  expect(await namesFor({})).toEqual(['Wei', 'Farah', 'Émile', 'Zoë']);
  expect(await namesFor({ sort: 'name' })).toEqual(['Émile', 'Farah', 'Wei', 'Zoë']);
  expect((await namesFor({ sort: '-score' })).slice(2)).toEqual(['Émile', 'Wei']);
});

test.each(APPLICANT_SORTS)('paging by %s gives each row once', async (sort) => {
  const names = [];
  let cursor;
  do {
    const { data, page } = await company.call('GET /applicants', { query: { sort, limit: 1, cursor } });
    names.push(data[0].personalInfo.firstName);
    cursor = page.nextCursor;
  } while (cursor);
  expect(names).toEqual(await namesFor({ sort }));
});

test('filters and search narrow the list, and what is typed stays text', async () => {
  expect(await namesFor({ jobId: nursing._id, status: 'rejected' })).toEqual(['Émile']);
  expect(await namesFor({ search: "o'bri ZOE" })).toEqual(['Zoë']);
  expect(await namesFor({ search: 'lee' })).toEqual(['Zoë']);
  expect(await namesFor({ search: '.*' })).toEqual([]);
});

test('each filter narrows the list in every order, alone and with a search', async () => {
  const { data: rows } = await company.call('GET /applicants');
  const cases = [
    [{ stage: 'shortlisted', jobId: other._id }, ['Farah']],
    [{ minScore: 60 }, ['Farah', 'Zoë']],
    [{ maxScore: 59 }, ['Émile']],
    [{ source: 'linkedin' }, ['Zoë']],
    [{ question: 'nights', answer: 'YES' }, ['Zoë']],
    [{ question: 'nights', answer: 'no' }, []],
    [{ awaitingConfirmation: true }, ['Émile']],
    [{ awaitingConfirmation: false, jobId: nursing._id }, ['Zoë']],
    [{ from: rows[2].createdAt, to: rows[0].createdAt }, ['Farah', 'Émile']],
    [{ to: '2020-01-01' }, []],
  ];
  for (const [filters, names] of cases)
    for (const more of [{}, { sort: '-score' }, { sort: 'name', search: 'example' }])
      expect([filters, (await namesFor({ ...filters, ...more })).sort()]).toEqual([filters, names]);
});

test('a saved view is its owner’s unless it is shared', async () => {
  const [{ call }, colleague] = [company, await company.addMember('recruiter')];
  await call('POST /applicant-views', { body: { name: 'Mine', query: 'sort=name' } });
  await call('POST /applicant-views', { body: { name: 'Best', query: 'minScore=70' } });
  const { data: view } = await call('POST /applicant-views', {
    body: { name: 'Best', query: 'minScore=80', shared: true },
  });
  expect((await colleague.call('GET /applicant-views')).data).toEqual([{ ...view, isMine: false }]);
  const params = { viewId: view._id };
  await expect(colleague.call('DELETE /applicant-views/:viewId', { params })).rejects.toMatchObject({
    status: 404,
  });
  await call('DELETE /applicant-views/:viewId', { params });
  expect((await call('GET /applicant-views')).data).toMatchObject([{ name: 'Mine' }]);
});

test('counts and rows follow the records and their job', async () => {
  await company.call('PUT /jobs/:id', { params: { id: other._id }, body: { title: 'Senior Night Nurse' } });
  const params = { companyId: company.company._id, jobId: other._id };

  await eventually(async () => {
    const { data: rows } = await company.call('GET /companies/:companyId/jobs/:jobId/applicants', { params });
    expect(rows.map(({ position }) => position.title)).toEqual(['Senior Night Nurse', 'Senior Night Nurse']);

    const { data: counts } = await company.call('GET /applicants/counts');
    expect(counts).toMatchObject({
      total: 4,
      byStatus: { new: 0, shortlisted: 2, rejected: 1, reviewing: 1 },
    });
    expect(counts.byJob.map(({ total }) => total)).toEqual([2, 2]);
  });
});
