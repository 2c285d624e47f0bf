import { expect, test } from '@jest/globals';
import { ADVERTISED, NURSE_JOB } from '@muster/testing';
import { ADDRESS, ID, INSTANT, TEXT, visitor } from './client';

const QUESTION = 'Are you legally authorized to work in the United States?';

const DETAILS = {
  ...NURSE_JOB,
  ...ADVERTISED,
  type: 'full-time',
  location: { ...ADVERTISED.location, type: 'onsite', address: '' },
  salary: { min: 70_000, max: 90_000, currency: 'USD', type: 'annual', showSalary: true },
  responsibilities: ['Plan each shift'],
  benefits: ['Pension'],
  experience: 'mid-level',
  education: 'bachelor',
  contactInfo: { name: 'Rita Moreno', email: 'rita@example.com', phone: '555 0100' },
  distribution: {
    enabled: true,
    easyApply: true,
    easyApplyType: 2,
    autoOptimize: true,
    jobBoards: ['indeed', 'linkedin', 'glassdoor'],
  },
};

/** As a form holds it: with an empty row, amounts as text, and options as pairs. */
export const JOB_FORM = {
  ...DETAILS,
  responsibilities: [...DETAILS.responsibilities, ''],
  salary: { ...DETAILS.salary, min: '70000', max: '90000' },
  screeningQuestions: [
    {
      id: 'authorized',
      question: QUESTION,
      required: true,
      type: 'select',
      options: [
        { label: 'Yes', value: 'yes' },
        { label: 'No', value: 'no' },
      ],
    },
  ],
};

export function jobs(made) {
  test('a job starts as a draft, which only its company sees', async () => {
    const job = await made.data('POST /jobs', { body: JOB_FORM });
    expect(job).toMatchObject({
      ...DETAILS,
      _id: ID,
      status: 'draft',
      company: made.companyId,
      createdBy: made.user._id,
      applyUrl: ADDRESS,
      jobTargetIntegration: { enabled: false, postings: [] },
      createdAt: INSTANT,
    });
    const at = (made.jobId = job._id);
    expect(job.applyUrl).toContain(`/apply/${at}`);
    expect(await made.data('GET /jobs/{}', { at })).toMatchObject({
      ...DETAILS,
      analytics: { views: 0, clicks: 0, applications: 0, conversionRate: 0 },
    });
    expect(await visitor.refusal('GET /jobs/{}', { at })).toBe('404 Job not found');
    expect(await made.refusal('POST /jobs', { body: { title: 'Porter' } })).toMatch(/^400 .*required fields/);
  });

  test('it takes matching criteria, which its public form leaves out', async () => {
    const at = made.jobId;
    const customCriteria = {
      skills: ['Wound care'],
      experience: {
        requiredTechnologies: [],
        preferredTechnologies: ['Epic'],
        minYears: 2,
        preferredYears: 5,
      },
      education: { minimumLevel: 'bachelors', preferredFields: ['Nursing'] },
      location: {
        remotePreference: 'flexible',
        travelRequired: true,
        travelPercentage: 10,
        preferredLocations: [],
      },
    };
    const matchingPreferences = {
      mustMeetAllRequired: true,
      experienceYears: false,
      skillMatchPercentage: 60,
    };
    await made.call('PUT /jobs/{}', { at, body: { aiCriteria: { customCriteria, matchingPreferences } } });
    expect(await made.data('PUT /jobs/{}', { at, body: { status: 'active' } })).toMatchObject({
      status: 'active',
      aiCriteria: {
        customCriteria: { ...customCriteria, education: { minimumLevel: 'bachelor' } },
        matchingPreferences,
      },
    });

    const { title, department, location, salary, requirements } = DETAILS;
    const shown = await visitor.data('GET /jobs/{}', { at });
    expect(shown).toMatchObject({
      title,
      department,
      location,
      salary,
      requirements,
      company: made.companyId,
    });
    expect(shown.screeningQuestions).toMatchObject([
      {
        id: 'authorized',
        question: QUESTION,
        required: true,
        type: 'multiple_choice',
        options: ['Yes', 'No'],
      },
    ]);
    expect(shown).not.toHaveProperty('aiCriteria');
  });

  test('lists hold drafts until they are deleted, and the active lists never do', async () => {
    const at = made.companyId;
    const draft = await made.data('POST /jobs', {
      body: { title: 'Porter', description: 'Moves patients.' },
    });
    const active = { _id: made.jobId, title: NURSE_JOB.title };
    for (const route of ['GET /jobs', 'GET /jobs/company/{}', 'GET /companies/{}/jobs'])
      expect(await made.data(route, { at })).toMatchObject([{ _id: draft._id }, active]);
    for (const route of ['GET /jobs/company/{}/active', 'GET /companies/{}/jobs/active'])
      expect(await made.call(route, { at })).toMatchObject([active]);

    await made.call('DELETE /jobs/{}', { at: draft._id });
    expect(await made.data('GET /jobs')).toMatchObject([active]);
  });

  test('a description is drafted as text, and the lists as items', async () => {
    const draft = (field: string, existingContent: string | string[]) =>
      made.data('POST /jobs/generate-ai-content', {
        body: {
          field,
          jobTitle: NURSE_JOB.title,
          department: 'Nursing',
          experience: 'mid-level',
          existingContent,
        },
      });
    expect((await draft('description', '')).content).toContain(NURSE_JOB.title);
    for (const field of ['requirements', 'responsibilities'])
      expect((await draft(field, [''])).items).toContainEqual(TEXT);
  });
}
