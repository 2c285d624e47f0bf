import { expect, test } from '@jest/globals';
import { CARPENTER, eventually, http, linkIn, mailTo, newCompany, pdfOf, tokenOf } from '@muster/testing';

async function withApplicants(count = 3) {
  const company = await newCompany();
  const { call } = company;
  const job = await company.publishJob();
  const add = async (firstName, more = {}) =>
    (
      await call('POST /applicants', {
        body: { personalInfo: { firstName }, position: { jobId: job._id }, ...more },
      })
    ).data;
  const ids = [];
  for (let number = 0; number < count; number += 1) ids.push((await add(`Person ${number}`))._id);
  const settled = ({ data: { _id: bulkId } }) =>
    eventually(async () => {
      const { data } = await call('GET /bulk-actions/:bulkId', { params: { bulkId } });
      expect(['done', 'undone']).toContain(data.state);
      return data;
    });
  return {
    ...company,
    job,
    ids,
    add,
    run: async (action, chosen = { ids }) =>
      settled(await call('POST /bulk-actions', { body: { action, ...chosen } })),
    undo: async ({ _id: bulkId }) =>
      settled(await call('POST /bulk-actions/:bulkId/undo', { params: { bulkId } })),
    get: async (id) => (await call('GET /applicants/:id', { params: { id } })).data,
    move: (id, status) => call('PUT /applicants/:id', { params: { id }, body: { status } }),
    total: async (query) => (await call('GET /applicants', { query })).page.total,
  };
}

async function candidatePageOf({ personalInfo: { email } }) {
  const token = tokenOf(linkIn(await mailTo(email, /Application received/)));
  return async () => (await http('GET', `/applications/${token}`)).body.data.state;
}

test('all that match are moved, what failed is reported, and undoing spares whoever has moved since', async () => {
  const { run, undo, ids, move, total, job, get } = await withApplicants(30);
  await move(ids[0], { current: 'hired' });
  const since = (await get(ids[3])).status.since;
  const bulk = await run(
    { kind: 'move', current: 'shortlisted' },
    { matching: { jobId: job._id }, except: [ids[1]] },
  );
  expect(bulk).toMatchObject({
    total: 29,
    processed: 29,
    changed: 28,
    failures: [{ name: 'Person 0', code: 'APPLICANT_SETTLED' }],
  });
  expect(await total({ status: 'shortlisted' })).toBe(28);

  await move(ids[2], { current: 'offer' });
  expect(await undo(bulk)).toMatchObject({
    changed: 27,
    canUndo: false,
    failures: [{ name: 'Person 2', code: 'APPLICANT_MOVED' }],
  });
  expect([await total({ status: 'new' }), await total({ status: 'offer' })]).toEqual([28, 1]);
  expect((await get(ids[3])).status).toMatchObject({
    since,
    history: [{}, { undone: { by: { name: 'Rita Moreno' } } }],
  });
});

test('undoing in mid-run leaves nobody changed', async () => {
  const { call, undo, ids, total } = await withApplicants(40);
  const { data } = await call('POST /bulk-actions', { body: { action: { kind: 'reject' }, ids } });
  expect((await undo(data)).failures).toEqual([]);
  expect(await total({ status: 'new' })).toBe(40);
});

test('a rejection is unknown to the candidate until its undo period ends, and final afterwards', async () => {
  const { call, run, undo, addApplicant, job, get } = await withApplicants(0);
  const weak = await addApplicant(job, { resume: await pdfOf(CARPENTER) });
  const state = await candidatePageOf(weak);
  const reject = () =>
    run({ kind: 'reject', rejectionReason: 'skills' }, { matching: { awaitingConfirmation: true } });

  const first = await reject();
  expect((await get(weak._id)).status).toMatchObject({
    awaitingConfirmation: false,
    undoUntil: expect.any(String),
  });
  expect(await state()).toBe('received');
  await undo(first);
  expect((await get(weak._id)).status).toMatchObject({ current: 'rejected', awaitingConfirmation: true });

  await call('PUT /rejection-settings', { body: { undoSeconds: 3 } });
  const second = await reject();
  await eventually(async () => expect(await state()).toBe('not-selected'));
  await expect(undo(second)).rejects.toMatchObject({ code: 'UNDO_EXPIRED' });
  expect((await get(weak._id)).status.history.at(-1).rejectionReason.name).toBe('Lacks the required skills');
});

test('undoing tags takes away only those that it gave', async () => {
  const { call, run, undo, ids, total } = await withApplicants();
  await call('PATCH /applicants/:id/tags', { params: { id: ids[0] }, body: { tags: ['nights'] } });
  const bulk = await run({ kind: 'tag', tags: ['Nights'] });
  expect([bulk.changed, await total({ tag: 'NIGHTS' })]).toEqual([2, 3]);
  await undo(bulk);
  expect(await total({ tag: 'nights' })).toBe(1);
});

test('scoring again follows the job, and reports those without a resume', async () => {
  const { call, run, ids, addApplicant, job, get } = await withApplicants(1);
  const nurse = await addApplicant(job);
  await call('PUT /jobs/:id', { params: { id: job._id }, body: { skills: ['Dialysis'] } });
  expect(await run({ kind: 'rescore' }, { ids: [...ids, nurse._id] })).toMatchObject({
    changed: 1,
    canUndo: false,
    failures: [{ code: 'NOT_SCORED' }],
  });
  expect((await get(nurse._id)).aiEvaluation.overallScore.value).toBeLessThan(
    nurse.aiEvaluation.overallScore.value,
  );
});

test('an export keeps text as text, and holds nobody beyond the caller’s reach', async () => {
  const [{ run, add }, stranger] = await Promise.all([withApplicants(0), withApplicants(1)]);
  const { _id } = await add('=1+1', { tags: ['a "b", c'] });
  const { file, failures } = await run({ kind: 'export' }, { ids: [_id, ...stranger.ids] });
  expect(failures).toMatchObject([{ code: 'APPLICANT_NOT_FOUND', name: '' }]);
  const lines = (await (await fetch(file.url)).text()).trim().split('\r\n');
  expect(lines).toHaveLength(2);
  expect(lines[0]).toContain('"First name","Last name"');
  expect(lines[1]).toContain(`"'=1+1"`);
  expect(lines[1]).toContain('"a ""b"", c"');
});

test('confirming spares someone whom a colleague has rescued', async () => {
  const { run, ids } = await withApplicants(1);
  expect(await run({ kind: 'reject', onlyConfirm: true }, { ids })).toMatchObject({
    changed: 0,
    failures: [{ code: 'APPLICANT_MOVED' }],
  });
});

test('a rejection that an undo brings back can still be undone itself', async () => {
  const { run, undo, ids, move, call, total } = await withApplicants(1);
  const bulk = await run({ kind: 'reject' });
  await move(ids[0], { current: 'shortlisted' });
  await call('POST /applicants/:id/undo-move', { params: { id: ids[0] } });
  expect([(await undo(bulk)).failures, await total({ status: 'new' })]).toEqual([[], 1]);
});

test('a mistyped filter, or more than 1,000, is refused by name', async () => {
  const { run } = await withApplicants(0);
  await expect(run({ kind: 'export' }, { matching: { tags: 'Nights' } })).rejects.toThrow('tags');
  await expect(run({ kind: 'export' }, { ids: Array.from({ length: 1001 }, String) })).rejects.toThrow(
    'at most 1,000',
  );
});
