import { expect, test } from '@jest/globals';
import { METHOD_VERSION } from '@muster/matching/version';
import { eventually, newCompany, NURSE_JOB } from '@muster/testing';

async function scored(application = {}) {
  const company = await newCompany();
  const job = await company.publishJob({ skills: [...NURSE_JOB.skills, 'Dialysis'] });
  const applicant = await company.addApplicant(job, application);
  const send = async (route, body?, more = {}) =>
    (await company.call(route, { params: { id: applicant._id, ...more }, body })).data;
  return {
    ...company,
    job,
    applicant,
    send,
    correct: (body) => send('PUT /applicants/:id/resume', body),
    reRate: () => send('POST /applicants/:id/recalculate-score', { jobId: job._id }),
    overrule: ({ id }, verdict, reason?) =>
      send('PUT /applicants/:id/requirements/:requirementId', { verdict, reason }, { requirementId: id }),
  };
}

const scoreOf = ({ aiEvaluation }) => aiEvaluation.overallScore.value;
const asked = ({ aiEvaluation }, words) =>
  aiEvaluation.requirements.find(({ label }) => label.includes(words));

test('a corrected date moves the score, outlasts a re-rating, and can be taken back', async () => {
  const { applicant, correct, reRate } = await scored();
  const [role] = applicant.resume.parsedData.experience;
  const corrected = await correct({ experience: [{ ...role, endDate: '2017-09' }] });
  expect(scoreOf(corrected)).toBeLessThan(scoreOf(applicant));
  expect(asked(corrected, '3+ years').verdict).not.toBe('met');
  expect(corrected.resume).toMatchObject({
    corrected: ['experience'],
    parsedData: { experience: [{ endDate: '2017-09' }] },
  });
  expect(corrected.aiEvaluation.overallScore.calculationMethod).toContain('corrected by a person');

  expect((await reRate()).aiEvaluation).toEqual(corrected.aiEvaluation);
  expect((await correct({ experience: null })).aiEvaluation).toEqual(applicant.aiEvaluation);
});

test('what a recruiter adds counts, and is never passed off as a quote', async () => {
  const { applicant, correct } = await scored();
  const corrected = await correct({
    experience: [
      { title: 'Renal Nurse', startDate: '2015', endDate: '2016', achievements: ['Ran dialysis sessions'] },
      ...applicant.resume.parsedData.experience,
    ],
  });
  expect(asked(corrected, 'Dialysis')).toMatchObject({
    verdict: 'met',
    evidence: [],
    note: 'From a recruiter’s correction.',
  });
  expect(scoreOf(corrected)).toBeGreaterThan(scoreOf(applicant));
  for (const { quote, start, end } of corrected.aiEvaluation.requirements.flatMap(({ evidence }) => evidence))
    expect(corrected.resume.text.slice(start, end)).toBe(quote);
});

test('a correction that cannot be right is refused at its field', async () => {
  const { correct } = await scored();
  await expect(
    correct({ experience: [{ title: 'Nurse', startDate: '2020-05', endDate: '2019' }] }),
  ).rejects.toMatchObject({
    issues: [{ path: 'experience.0.endDate' }],
  });
  for (const body of [{}, { skils: [] }]) await expect(correct(body)).rejects.toMatchObject({ status: 400 });
});

test('an overruling is signed, moves the score, and stays with its requirement through edits to the job', async () => {
  const { applicant, overrule, reRate, call, job } = await scored();
  const dialysis = asked(applicant, 'Dialysis');
  const overruled = await overrule(dialysis, 'met', 'Said so on the phone');
  expect(scoreOf(overruled)).toBeGreaterThan(scoreOf(applicant));

  await call('PUT /jobs/:id', { params: { id: job._id }, body: { skills: ['Triage', 'Dialysis'] } });
  expect(asked(await reRate(), 'Dialysis')).toMatchObject({
    verdict: 'met',
    judgedBy: 'person',
    overruled: { from: 'missing', reason: 'Said so on the phone', by: { name: 'Rita Moreno' } },
  });
  expect(asked(await overrule(dialysis, null), 'Dialysis')).toEqual(dialysis);
  await expect(overrule({ id: 'gone' }, 'met')).rejects.toMatchObject({ code: 'REQUIREMENT_NOT_FOUND' });
});

test('amendments made at the same moment are all kept', async () => {
  const { applicant, overrule, correct, reRate } = await scored();
  await Promise.all([
    overrule(asked(applicant, 'Dialysis'), 'partial'),
    overrule(asked(applicant, 'Wound care'), 'partial'),
    correct({ phone: '555 0100' }),
    reRate(),
  ]);
  const { aiEvaluation, resume, personalInfo } = await reRate();
  expect(aiEvaluation.requirements.filter(({ overruled }) => overruled)).toHaveLength(2);
  expect([resume.personalInfo.phone, personalInfo.phone]).toEqual(['555 0100', applicant.personalInfo.phone]);
});

test('each evaluation is kept with the criteria and weights that made it', async () => {
  const { applicant, call, company, job, reRate, send } = await scored();
  await call('PUT /companies/:companyId/settings', {
    params: { companyId: company._id },
    body: { criteriaWeights: { skills: 50 } },
  });
  await call('PUT /jobs/:id', { params: { id: job._id }, body: { skills: ['Dialysis'] } });
  const again = await reRate();
  expect(await send('GET /applicants/:id/evaluations')).toMatchObject([
    {
      basis: {
        trigger: 're-rating',
        methodVersion: METHOD_VERSION,
        criteriaVersion: 2,
        weights: { skills: 50 },
      },
      aiEvaluation: again.aiEvaluation,
    },
    {
      basis: { trigger: 'application', criteriaVersion: 1, weights: { skills: 35 } },
      aiEvaluation: applicant.aiEvaluation,
    },
  ]);
});

test('re-rating an unread file reads it again, and there is nothing in it to correct', async () => {
  const { applicant, reRate, correct, send } = await scored({
    resume: new File(['%PDF-1.4 torn'], 'cv.pdf'),
  });
  await expect(correct({ skills: [] })).rejects.toMatchObject({ code: 'NOT_SCORED' });
  await expect(
    send('POST /applicants/:id/recalculate-score', { jobId: 'f'.repeat(24) }),
  ).rejects.toMatchObject({ status: 404 });
  await reRate();
  await eventually(async () =>
    expect(await send('GET /applicants/:id')).toMatchObject({
      version: applicant.version + 2,
      resume: { parseStatus: { cause: 'corrupt' } },
    }),
  );
});
