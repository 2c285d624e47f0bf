import { beforeAll, expect, test } from '@jest/globals';
import { newCompany } from '@muster/testing';

let call;
beforeAll(async () => ({ call } = await newCompany()));

const draft = async (body) => (await call('POST /jobs/generate-ai-content', { body })).data;

test('without a model, a template drafts from the job’s own fields and says so', async () => {
  const description = await draft({
    field: 'description',
    jobTitle: 'Nurse </script> {{x}}',
    department: 'Cardiology',
    experience: 'mid-level',
    existingContent: '',
    type: 'part-time',
    location: { city: 'Leeds' },
  });
  expect(description).toMatchObject({ source: 'template', reason: 'not-configured' });
  expect(description.content).toMatch(
    /Nurse <\/script> {{x}} \(Cardiology\).*part-time.*Leeds.*\n\n.*patients/,
  );
  expect(description.contentHtml).toContain('Nurse &lt;/script&gt; {{x}}');

  const { items } = await draft({
    field: 'requirements',
    jobTitle: 'Elektriker (m/w/d)',
    language: 'de',
    experience: 'senior-level',
    skills: ['SPS', 'KNX'],
    existingContent: '- Führerschein\r\n\r\n',
  });
  expect(items.slice(0, 4)).toEqual([
    'Führerschein',
    'Abgeschlossene Ausbildung als Elektrofachkraft',
    'Mindestens 5 Jahre Berufserfahrung',
    'Kenntnisse: SPS und KNX',
  ]);
});

test('a draft needs a title and a known field', async () => {
  await expect(draft({ field: 'salary', jobTitle: ' ' })).rejects.toMatchObject({
    status: 400,
    issues: [{ path: 'field' }, { path: 'jobTitle', message: 'Enter the job’s title first' }],
  });
});

test('suggested criteria are ones that a job takes', async () => {
  const body = {
    title: 'Welder',
    description: '<p>You must have 3 years of TIG experience.</p>',
    skills: ['Rigging'],
  };
  const { data } = await call('POST /jobs/suggest-criteria', { body });
  expect(data).toMatchObject({ requiredSkills: ['Rigging', 'TIG'], minYears: 3 });

  const customCriteria = { skills: data.requiredSkills, experience: { minYears: data.minYears } };
  const { data: job } = await call('POST /jobs', { body: { ...body, aiCriteria: { customCriteria } } });
  expect(job.aiCriteria.customCriteria).toMatchObject(customCriteria);
});
