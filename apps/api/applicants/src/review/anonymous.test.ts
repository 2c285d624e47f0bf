import { expect, test } from '@jest/globals';
import { newCompany, NURSE, pdfOf } from '@muster/testing';

const WHO = /amara|okafor|555|0142|chicago|example\.com|1984/i;

test('nothing in the answer says who they are, and quotes still point into the text', async () => {
  const { call, publishJob, addApplicant } = await newCompany();
  const job = await publishJob({ screeningQuestions: [{ question: 'Anything else?', type: 'text' }] });
  const [role] = NURSE.experience;
  const applicant = await addApplicant(job, {
    resume: await pdfOf({
      ...NURSE,
      summary: 'Registered nurse, born in 1984, with years of adult surgical care.',
      experience: [{ ...role, bullets: ['Led wound care with the Okafor method', ...role.bullets.slice(1)] }],
    }),
    coverLetter: 'I love night shifts. Ring 312-555-0142.\nAmara',
    screeningAnswers: { [job.screeningQuestions[0].id]: 'Ask for Ms Okafor at the desk' },
  });
  expect(JSON.stringify(applicant.aiEvaluation)).toContain('Okafor method');

  const { data } = await call('GET /applicants/:id/anonymous', { params: { id: applicant._id } });

  expect(
    JSON.stringify(data, (key, value) => (/id$/i.test(key) || typeof value === 'number' ? undefined : value)),
  ).not.toMatch(WHO);
  expect(data.text).toHaveLength(applicant.resume.text.length);
  expect(data.text).toContain('Lakeview General Hospital');
  expect(data.coverLetter).toMatch(/^I love night shifts\. Ring █+\.\n█+$/);
  expect(data.screeningAnswers[0].answer).toMatch(/^Ask for █+ at the desk$/);
  const evidence = data.aiEvaluation.requirements.flatMap((requirement) => requirement.evidence);
  expect(evidence.map(({ quote }) => quote)).toContain('Led wound care with the ██████ method');
  for (const { quote, start, end } of evidence) expect(data.text.slice(start, end)).toBe(quote);
});

test('someone without a resume has their letter hidden, and only from their own company', async () => {
  const [{ call, publishJob }, other] = await Promise.all([newCompany(), newCompany()]);
  const { data: added } = await call('POST /applicants', {
    body: {
      personalInfo: { firstName: 'Amara', lastName: 'Okafor' },
      position: { id: (await publishJob())._id },
      coverLetter: 'Met Amara at the fair',
    },
  });
  const params = { id: added._id };

  expect((await call('GET /applicants/:id/anonymous', { params })).data).toEqual({
    text: '',
    coverLetter: 'Met █████ at the fair',
    screeningAnswers: [],
  });
  await expect(other.call('GET /applicants/:id/anonymous', { params })).rejects.toMatchObject({
    status: 404,
  });
});
