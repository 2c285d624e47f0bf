import { expect, test } from '@jest/globals';
import { APPLICANT_STATUSES } from '@muster/contracts';
import { eventually, newCompany } from '@muster/testing';
import fc from 'fast-check';
import { mergeStageMoves, toPipeline } from './pipeline';

const PHONE = { id: 'phone', name: 'Phone screen', status: 'interview' };
const PANEL = { id: 'panel', name: 'Panel', status: 'interview' };

async function withApplicant() {
  const company = await newCompany();
  const job = await company.publishJob({ pipeline: [PHONE, PANEL] });
  const params = { id: (await company.addApplicant(job))._id };
  return {
    ...company,
    job,
    move: async (status) =>
      (await company.call('PUT /applicants/:id', { params, body: { status } })).data.status,
    status: async () => (await company.call('GET /applicants/:id', { params })).data.status,
    update: (body) => company.call('PUT /jobs/:id', { params: { id: job._id }, body }),
  };
}

test('a new job starts from the company’s default, and keeps it when that changes', async () => {
  const { call, publishJob } = await newCompany();
  const save = async (pipeline) =>
    (await call('PUT /pipelines/default', { body: { pipeline } })).data.pipeline;
  const pipeline = await save([{ name: 'Trial shift', status: 'interview' }]);
  expect(pipeline.map(({ name }) => name).join()).toBe(
    'New,Reviewing,Shortlisted,Trial shift,Offer,Hired,Rejected,Withdrawn',
  );

  const job = await publishJob();
  await save([]);
  expect((await call('GET /jobs/:id', { params: { id: job._id } })).data.pipeline).toEqual(pipeline);
});

test('a status alone means its first stage, and a stage alone its status', async () => {
  const { move } = await withApplicant();
  expect(await move({ stage: 'panel' })).toMatchObject({ current: 'interview', stage: { name: 'Panel' } });
  expect((await move({ current: 'interview' })).stage.id).toBe('phone');
  expect((await move({ current: 'offer', stage: { id: 'phone' } })).stage.id).toBe('offer');
  await expect(move({ stage: 'nowhere' })).rejects.toMatchObject({ code: 'STAGE_NOT_FOUND' });
});

test('removing a stage that holds applicants asks where they go, and they go there', async () => {
  const { move, update, status, call } = await withApplicant();
  await move({ stage: 'panel' });
  await expect(update({ title: 'Unsaved', pipeline: [PHONE] })).rejects.toMatchObject({
    code: 'STAGE_IN_USE',
    issues: [{ path: 'stageMoves.panel' }],
  });
  await expect(update({ pipeline: [PHONE], stageMoves: { panel: 'panel' } })).rejects.toMatchObject({
    status: 400,
  });

  await update({ pipeline: [PHONE], stageMoves: { panel: 'offer' } });
  await eventually(async () =>
    expect(await status()).toMatchObject({ current: 'offer', stage: { id: 'offer' } }),
  );
  expect((await status()).history.at(-1).cause).toEqual({ code: 'stage-removed', subject: 'Panel' });
  await eventually(async () =>
    expect((await call('GET /applicants/counts')).data.byJob[0].byStage).toEqual({ offer: 1 }),
  );
});

test('an empty stage goes without a question, and a renamed one keeps its applicants', async () => {
  const { move, update, status } = await withApplicant();
  await move({ stage: 'panel' });
  await update({ pipeline: [{ ...PANEL, name: 'Final round' }] });
  await eventually(async () => expect((await status()).stage).toEqual({ id: 'panel', name: 'Final round' }));
  await expect(update({ pipeline: [{ ...PANEL, status: 'offer' }] })).rejects.toThrow(
    'cannot change its status',
  );
});

test('a confirmed rejection stays confirmed when its stage is removed', async () => {
  const { move, update, status } = await withApplicant();
  await move({ current: 'rejected' });
  await update({
    pipeline: [{ id: 'no', name: 'Not now', status: 'rejected' }],
    stageMoves: { rejected: 'no' },
  });
  await eventually(async () =>
    expect(await status()).toMatchObject({ stage: { id: 'no' }, awaitingConfirmation: false }),
  );
});

test('any list of stages becomes a pipeline that has every status, in order, and is stable', () => {
  const stage = fc.record({
    name: fc.string({ minLength: 1 }),
    status: fc.constantFrom(...APPLICANT_STATUSES),
  });
  fc.assert(
    fc.property(fc.uniqueArray(stage, { selector: ({ name }) => name }), (given) => {
      const pipeline = toPipeline(given, []);
      expect([...new Set(pipeline.map(({ status }) => status))]).toEqual(APPLICANT_STATUSES);
      expect(new Set(pipeline.map(({ id }) => id)).size).toBe(pipeline.length);
      expect(
        toPipeline(
          pipeline.map(({ name, status }) => ({ name, status })),
          pipeline,
        ),
      ).toEqual(pipeline);
    }),
    { seed: 1 },
  );
});

test('applicants on their way to a stage that is removed in turn are led on', () => {
  expect(mergeStageMoves({ panel: 'phone' }, { phone: 'offer' }, toPipeline([], []))).toEqual({
    panel: 'offer',
    phone: 'offer',
  });
});
