import { expect, test } from '@jest/globals';
import { http, newCompany, stack } from '@muster/testing';

test('a title and a description make a draft, which is public only while it is active', async () => {
  const { call, company, user } = await newCompany();
  const { data: job } = await call('POST /jobs', {
    body: {
      title: 'Porter',
      description: 'Move patients',
      company: 'f'.repeat(24),
      createdBy: 'f'.repeat(24),
    },
  });
  expect(job).toMatchObject({
    status: 'draft',
    company: company._id,
    createdBy: user._id,
    applyUrl: `${stack().url}/apply/${job._id}`,
  });
  expect(job).not.toHaveProperty('education');

  const seenAs = async (status: string) => {
    await call('PUT /jobs/:id', { params: { id: job._id }, body: { status } });
    return (await http('GET', `/jobs/${job._id}`)).status;
  };
  expect([await seenAs('draft'), await seenAs('active'), await seenAs('closed')]).toEqual([404, 200, 410]);
});

test('the public sees neither the criteria nor hidden pay', async () => {
  const { publishJob } = await newCompany();
  const job = await publishJob({
    salary: { min: 81_234, max: 99_876, showSalary: false },
    aiCriteria: { customCriteria: { skills: ['Secret skill'] } },
    contactInfo: { email: 'inside@example.com' },
  });
  const { body } = await http('GET', `/jobs/${job._id}`);
  expect(body.data).toMatchObject({ title: job.title, companyName: 'Harbor Clinic' });
  expect(JSON.stringify(body)).not.toMatch(/81234|99876|Secret skill|inside@|createdBy/);
});

test('a form’s spellings, blanks and empty rows are understood', async () => {
  const { publishJob } = await newCompany();
  const job = await publishJob({
    salary: { min: '50000', max: '' },
    requirements: 'One\0\r\n\r\nTwo',
    responsibilities: [''],
    experience: '',
    education: 'bachelors',
    screeningQuestions: [
      {
        id: 'auth',
        question: 'Authorized?',
        type: 'select',
        required: true,
        options: [{ label: 'Yes', value: 'yes' }],
      },
    ],
  });
  expect(job).toMatchObject({
    salary: { min: 50_000, currency: 'USD', type: 'annual', showSalary: true },
    requirements: ['One', 'Two'],
    responsibilities: [],
    education: 'bachelor',
    screeningQuestions: [{ id: 'auth', type: 'multiple_choice', options: ['Yes'] }],
  });
});

test('an update leaves the other fields alone', async () => {
  const { call, publishJob } = await newCompany();
  const job = await publishJob({ department: 'Surgery', type: 'contract' });
  const { data } = await call('PUT /jobs/:id', { params: { id: job._id }, body: { title: 'Charge Nurse' } });
  expect(data).toEqual({
    ...job,
    title: 'Charge Nurse',
    version: 2,
    criteriaVersion: 2,
    updatedAt: data.updatedAt,
  });
});

test('a change inside a group keeps the rest of it, and a blank clears its field', async () => {
  const { call, publishJob } = await newCompany();
  const job = await publishJob({
    salary: { min: 50, max: 90, currency: 'EUR', showSalary: false },
    location: { city: 'Berlin', country: 'Germany' },
    experience: 'senior-level',
  });
  const update = (body) => call('PUT /jobs/:id', { params: { id: job._id }, body });

  const { data } = await update({ salary: { min: '' }, location: { city: 'Munich' }, experience: null });
  expect(data.salary).toEqual({ max: 90, currency: 'EUR', type: 'annual', showSalary: false });
  expect(data.location).toMatchObject({ city: 'Munich', country: 'Germany' });
  expect(data).not.toHaveProperty('experience');
  await expect(update({ salary: { min: 100 } })).rejects.toMatchObject({ issues: [{ path: 'salary.max' }] });
});

test('pages neither skip nor repeat a job when one is added between them', async () => {
  const { call, company, publishJob } = await newCompany();
  for (const title of ['A', 'B', 'C'])
    await publishJob({ title, status: title === 'B' ? 'draft' : 'active' });

  const params = { companyId: company._id };
  const first = await call('GET /jobs/company/:companyId', { params, query: { limit: 2 } });
  await publishJob({ title: 'D' });
  const second = await call('GET /jobs', { query: { limit: 2, cursor: first.page.nextCursor } });

  expect([...first.data, ...second.data].map(({ title }) => title)).toEqual(['C', 'B', 'A']);
  expect(second.page).toEqual({ total: 4, totalIsExact: true, nextCursor: null });
  expect((await call('GET /jobs/company/:companyId/active', { params })).map(({ title }) => title)).toEqual([
    'D',
    'C',
    'A',
  ]);
});
