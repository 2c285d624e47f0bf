import { expect, test } from '@jest/globals';
import { apply, CARPENTER, eventually, newCompany, pdfOf } from '@muster/testing';

const CARPENTRY = {
  title: 'Finish Carpenter',
  description: 'Build and fit staircases and kitchen cabinets.',
  requirements: ['3+ years of carpentry experience'],
  skills: ['Joinery', 'Cabinet making'],
};

test('changed criteria put scores out of date, and scoring again moves only those whom no person placed', async () => {
  const { call, publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  const params = { id: job._id };
  const scores = async () => (await call('GET /jobs/:id/scores', { params })).data;
  const reread = async ({ _id: id }) => (await call('GET /applicants/:id', { params: { id } })).data;

  const [nurse, placed] = [await addApplicant(job), await addApplicant(job)];
  const carpenter = await addApplicant(job, { resume: await pdfOf(CARPENTER) });
  await call('PUT /applicants/:id', {
    params: { id: placed._id },
    body: { status: { current: 'reviewing' } },
  });
  await addApplicant(job, { resume: new File(['%PDF-1.4 torn'], 'cv.pdf') });
  // More than one batch.
  const resume = await pdfOf();
  await Promise.all(Array.from({ length: 19 }, () => apply(job, { resume })));

  await call('PUT /jobs/:id', { params, body: { department: 'Surgery', openings: 2 } });
  await eventually(async () => expect(await scores()).toEqual({ scored: 22, outdated: 0, rescoring: null }));
  await call('PUT /jobs/:id', { params, body: CARPENTRY });
  expect(await scores()).toEqual({ scored: 22, outdated: 22, rescoring: null });

  await Promise.all([1, 2].map(() => call('POST /jobs/:id/rescore', { params })));
  await eventually(async () => expect(await scores()).toEqual({ scored: 22, outdated: 0, rescoring: null }));
  expect((await reread(carpenter)).status).toMatchObject({
    current: 'shortlisted',
    awaitingConfirmation: false,
  });
  expect((await reread(nurse)).status).toMatchObject({ current: 'rejected', awaitingConfirmation: true });
  expect(await reread(placed)).toMatchObject({
    status: { current: 'reviewing' },
    aiEvaluation: { overallScore: (await reread(nurse)).aiEvaluation.overallScore },
  });
});

test('a job’s own thresholds win over the company’s, until they are cleared', async () => {
  const { call, publishJob, addApplicant } = await newCompany();
  const job = await publishJob({ thresholds: { enableAutoApprove: false } });
  expect((await addApplicant(job)).status.current).toBe('reviewing');
  await call('PUT /jobs/:id', { params: { id: job._id }, body: { thresholds: { enableAutoApprove: null } } });
  expect((await addApplicant(job)).status.current).toBe('shortlisted');
});
