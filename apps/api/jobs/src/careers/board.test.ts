import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { eventually, http, newCompany, stack, tokenOf } from '@muster/testing';

const SECRETS = {
  salary: { min: 81_234, showSalary: false },
  aiCriteria: { customCriteria: { skills: ['Secret skill'] } },
  screeningQuestions: [{ question: 'Years?', type: 'number', knockOut: { min: 7654 } }],
};
const ANY_SECRET = /81234|Secret skill|7654|knockOut|pipeline/;

test('a board lists only open jobs, to any site, with search and filters and no secrets', async () => {
  const { company, publishJob } = await newCompany();
  await publishJob({ ...SECRETS, department: 'Surgery', location: { city: 'Chicago', state: 'IL' } });
  await publishJob({ title: 'Coder', type: 'contract', skills: ['ICD-10'], location: { type: 'remote' } });
  for (const status of ['draft', 'closed'])
    await publishJob({ title: 'Hidden', department: 'Hidden', status });

  expect((await http('GET', `/careers/${company._id}`)).body.data).toMatchObject({
    companyName: 'Harbor Clinic',
    companyWebsite: 'https://example.com',
    openJobs: 2,
    filters: {
      departments: ['Surgery'],
      places: ['Chicago, IL', 'United States'],
      types: ['full-time', 'contract'],
      workTypes: ['onsite', 'remote'],
    },
  });
  const list = (query = '') => http('GET', `/careers/${company._id}/jobs?${query}`);
  const { body, headers } = await list();
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(body.data.map(({ title }) => title)).toEqual(['Coder', 'Registered Nurse']);
  expect(JSON.stringify(body)).not.toMatch(ANY_SECRET);

  for (const query of ['search=icd', 'type=contract', 'workType=remote', 'place=United States'])
    expect((await list(query)).body.data).toMatchObject([{ title: 'Coder' }]);
  expect((await list('search=secret')).body.data).toEqual([]);
});

test('namesakes get different addresses, and an address that is given up keeps working', async () => {
  const name = `Café ${randomUUID().slice(0, 8)}`;
  const companies = await Promise.all([newCompany({ name }), newCompany({ name })]);
  const sites = await Promise.all(companies.map(async ({ call }) => (await call('GET /careers-site')).data));
  const plain = name.replace('Café ', 'cafe-');
  expect(sites.map(({ slug }) => slug).sort()).toEqual([plain, expect.stringMatching(`^${plain}-\\w+$`)]);

  const rename = (index, slug) => companies[index].call('PUT /careers-site', { body: { slug } });
  await rename(0, `${plain}-jobs`);
  expect((await http('GET', `/careers/${sites[0].slug}`)).body.data.careersUrl).toBe(
    `${stack().url}/careers/${plain}-jobs`,
  );
  for (const slug of [sites[0].slug, 'preview'])
    await expect(rename(1, slug)).rejects.toMatchObject({ code: 'ADDRESS_TAKEN' });
});

test('a closed job still names its employer, under its present name; a draft does not', async () => {
  const { call, company, publishJob } = await newCompany();
  const employerOf = ({ _id }) => http('GET', `/jobs/${_id}/employer`);
  const closed = await publishJob({ status: 'closed', language: 'fr' });
  await call('PUT /companies/:companyId', {
    params: { companyId: company._id },
    body: { name: 'Bay Clinic' },
  });
  await eventually(async () =>
    expect((await employerOf(closed)).body.data).toMatchObject({ companyName: 'Bay Clinic', language: 'fr' }),
  );
  expect((await employerOf(await publishJob({ status: 'draft' }))).status).toBe(404);
});

test('a preview shows the public fields of unsaved text, and saves no job', async () => {
  const { call } = await newCompany();
  const { data } = await call('POST /jobs/preview', {
    body: { title: 'Porter', description: 'Move patients', ...SECRETS },
  });
  const { body } = await http('GET', `/job-previews/${tokenOf(data.path)}`);
  expect(body.data).toMatchObject({ title: 'Porter', descriptionHtml: '<p>Move patients</p>' });
  expect(JSON.stringify(body)).not.toMatch(ANY_SECRET);
  expect((await call('GET /jobs')).data).toEqual([]);
});
