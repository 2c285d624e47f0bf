import { expect, test } from '@jest/globals';
import { firstStageOf } from '@muster/contracts';
import { newPanel } from '@muster/testing';

async function withForm() {
  const panel = await newPanel();
  const { call, params, job } = panel;
  const stageId = firstStageOf(job.pipeline, 'interview').id;
  const setForm = async (body) =>
    (await call('PUT /jobs/:id/scorecard-forms/:stageId', { params: { id: job._id, stageId }, body })).data;
  const form = await setForm({
    attributes: [{ text: 'Wound care' }, { text: 'Teamwork' }],
    questions: [{ text: 'Why nights?' }],
  });
  const save = async (member, body, stage = stageId) =>
    (
      await member.call('PUT /applicants/:id/scorecards/:stageId', {
        params: { ...params, stageId: stage },
        body,
      })
    ).data;
  const seenBy = async (member) => (await member.call('GET /applicants/:id/scorecards', { params })).data;
  return { ...panel, form, setForm, save, seenBy };
}

test('an interviewer reads colleagues’ scorecards only up to a stage that they have judged', async () => {
  const panel = await withForm();
  const { form, save, seenBy, manager, interviewer, job } = panel;
  const care = form.attributes[0].id;
  await save(panel, { ratings: { [care]: 5 }, recommendation: 'strong-yes', submit: true });
  await save(manager, { ratings: { [care]: 1 }, recommendation: 'no' });
  await save(interviewer, { ratings: { [care]: 2 } });
  expect(await seenBy(interviewer)).toMatchObject({
    forms: [form],
    mine: [{ submittedAt: null }],
    others: [],
    withheld: 1,
    summary: { attributes: [], recommendations: { 'strong-yes': 0 } },
  });
  expect(await seenBy(manager)).toMatchObject({ others: [{ by: { name: 'Rita Moreno' } }], withheld: 0 });

  await save(interviewer, { recommendation: 'no', submit: true }, 'withdrawn');
  expect((await seenBy(interviewer)).withheld).toBe(1);

  await save(panel, { recommendation: 'yes', submit: true }, firstStageOf(job.pipeline, 'offer').id);
  await save(interviewer, { ratings: { [care]: 2 }, recommendation: 'no', submit: true });
  expect(await seenBy(interviewer)).toMatchObject({
    others: [{ recommendation: 'strong-yes' }],
    withheld: 1,
    summary: {
      attributes: [{ text: 'Wound care', mean: 3.5, count: 2 }],
      recommendations: { 'strong-no': 0, no: 2, yes: 0, 'strong-yes': 1 },
    },
  });
});

test('a draft survives a change of the form, and a submitted scorecard is final', async () => {
  const panel = await withForm();
  const { form, setForm, save, seenBy } = panel;
  const [care, teamwork] = form.attributes;
  const draft = { ratings: { [teamwork.id]: 4, [care.id]: 3 }, answers: { [form.questions[0].id]: 'Quiet' } };
  await Promise.all([save(panel, draft), save(panel, draft)]);
  await setForm({ attributes: [{ id: care.id, text: 'Dressings' }] });

  for (const [body, path] of [
    [{ ...draft, submit: true }, 'recommendation'],
    [{ ratings: { unknown: 3 } }, 'ratings.unknown'],
  ])
    await expect(save(panel, body)).rejects.toMatchObject({ issues: [{ path }] });
  await expect(save(panel, {}, 'unknown')).rejects.toMatchObject({ code: 'STAGE_NOT_FOUND' });

  await save(panel, { ...draft, recommendation: 'yes', submit: true });
  await expect(save(panel, draft)).rejects.toMatchObject({ code: 'SCORECARD_SUBMITTED' });
  await setForm({});
  expect((await seenBy(panel)).mine).toMatchObject([
    {
      ratings: [
        { text: 'Dressings', rating: 3 },
        { text: 'Teamwork', rating: 4 },
      ],
      answers: [{ text: 'Why nights?', answer: 'Quiet' }],
    },
  ]);
});
