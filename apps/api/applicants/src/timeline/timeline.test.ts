import { beforeAll, expect, test } from '@jest/globals';
import { eventually, newPanel, pdfOf, withDatabase } from '@muster/testing';

let panel: Awaited<ReturnType<typeof newPanel>>;

const timelineOf = ({ call }, query = {}) =>
  call('GET /applicants/:id/timeline', { params: panel.params, query });

const kindsSeenBy = async (member) =>
  (await timelineOf(member)).data.map(({ type, kind, otherJob }) => otherJob ?? kind ?? type);

beforeAll(async () => {
  panel = await newPanel();
  const { call, params, applicant, job } = panel;
  await eventually(async () => expect(await kindsSeenBy(panel)).toContain('interview-booked'));
  const other = await panel.addApplicant(await panel.publishJob({ title: 'Night Nurse' }), {
    person: { email: applicant.personalInfo.email },
  });
  await call('POST /applicants/:id/notes', { params: { id: other._id }, body: { text: 'Elsewhere' } });
  await call('POST /applicants/:id/notes', { params, body: { text: 'Here' } });
  await call('POST /applicants/:id/recalculate-score', { params, body: { jobId: job._id } });
  await call('PATCH /applicants/:id/tags', { params, body: { add: ['a', 'b', 'c'] } });
  await call('POST /applicants/:id/documents', { params, document: await pdfOf() });
  await call('PUT /applicants/:id/offer', { params, body: {} });
  await call('PUT /applicants/:id/scorecards/:stageId', {
    params: { ...params, stageId: applicant.status.stage.id },
    body: { recommendation: 'yes', submit: true },
  });
  await call('PUT /applicants/:id', { params, body: { status: { current: 'offer' } } });
  await call('POST /applicants/:id/undo-move', { params });
});

test('it tells all that happened and who did it, newest first', async () => {
  const { data } = await timelineOf(panel);
  const byRita = { name: 'Rita Moreno' };
  expect(data.slice(0, 4)).toMatchObject([
    { by: byRita, move: { status: 'offer', undone: { by: byRita } } },
    { by: byRita, kind: 'scorecard-submitted' },
    { by: byRita, kind: 'offer-recorded', subject: 'pending' },
    { by: byRita, kind: 'document-added', subject: 'resume.pdf' },
  ]);
  expect(data.find(({ kind }) => kind === 'interview-booked')).toMatchObject({ by: byRita });
  expect(data.slice(-3)).toMatchObject([
    { by: null, move: { status: 'shortlisted' } },
    { type: 'score', trigger: 'application', score: panel.applicant.aiEvaluation?.overallScore.value },
    { move: { cause: { code: 'applied' } } },
  ]);
});

test('each role reads only what it may', async () => {
  const all = await kindsSeenBy(panel);
  const without = (...kinds: string[]) => all.filter((kind) => !kinds.includes(kind));
  expect(all).toContain('Night Nurse');
  expect(await kindsSeenBy(panel.manager)).toEqual(without('Night Nurse'));
  expect(await kindsSeenBy(panel.interviewer)).toEqual(
    without('Night Nurse', 'document-added', 'offer-recorded', 'scorecard-submitted'),
  );
});

test('pages skip and repeat nothing, through ties and new entries', async () => {
  const { call, params } = panel;
  const at = new Date((await timelineOf(panel)).data[0].at);
  await withDatabase('muster_applicants', async (db) => {
    for (const name of ['notes', 'activity'])
      await db.collection(name).updateMany({ applicantId: params.id }, { $set: { at } });
  });
  for (const limit of [1, 2, 5]) {
    const whole = await timelineOf(panel, { limit: 200 });
    const read = [];
    let cursor;
    do {
      const { data, page } = await timelineOf(panel, { limit, cursor });
      read.push(...data);
      cursor = page.nextCursor;
      await call('POST /applicants/:id/notes', { params, body: { text: 'Meanwhile' } });
    } while (cursor);
    expect(read).toEqual(whole.data);
    expect(read).toHaveLength(whole.page.total);
  }
  await expect(timelineOf(panel, { cursor: 'nonsense' })).rejects.toMatchObject({ code: 'INVALID_CURSOR' });
});
