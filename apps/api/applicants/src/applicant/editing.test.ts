import { expect, test } from '@jest/globals';
import {
  CARPENTER,
  eventually,
  http,
  newCompany,
  pdfOf,
  tokenOf,
  uniqueEmail,
  windowIn,
} from '@muster/testing';

async function byHand() {
  const company = await newCompany();
  const job = await company.publishJob();
  const add = async (more = {}) =>
    (
      await company.call('POST /applicants', {
        body: {
          personalInfo: { firstName: 'Ida', lastName: 'Berg', email: uniqueEmail(), phoneNumber: '555 0100' },
          position: { id: job._id },
          ...more,
        },
      })
    ).data;
  const applicant = await add();
  const send = async (route, body?, more = {}) =>
    (await company.call(route, { params: { id: applicant._id }, body, ...more })).data;
  return { ...company, job, add, applicant, send, put: (body) => send('PUT /applicants/:id', body) };
}

test('someone added by hand has no resume until one is attached, which keeps their typed name', async () => {
  const { applicant, add, send, screened } = await byHand();
  expect(applicant).toMatchObject({
    source: { platform: 'manual' },
    status: { current: 'new' },
    resume: { parseStatus: { status: 'none' } },
  });
  expect(await send('GET /applicants/:id/timeline')).toMatchObject([{ by: { name: 'Rita Moreno' } }]);
  expect(applicant.resume).not.toHaveProperty('url');
  await expect(add({ personalInfo: applicant.personalInfo })).rejects.toMatchObject({
    code: 'APPLICANT_EXISTS',
  });
  await send('POST /applicants/:id/resume', undefined, { resume: await pdfOf() });
  expect(await screened(applicant.personalInfo.email)).toMatchObject({
    personalInfo: applicant.personalInfo,
    status: { current: 'shortlisted' },
  });
});

test('PUT merges, takes back a whole record, and checks a version only if it is sent', async () => {
  const { applicant, put } = await byHand();
  expect(await put(applicant)).toEqual(applicant);
  const changed = await put({
    ...applicant,
    personalInfo: { ...applicant.personalInfo, phoneNumber: '555 0199' },
    status: { ...applicant.status, current: 'interview' },
    tags: [{ name: 'Nights' }],
  });
  expect(changed).toMatchObject({
    personalInfo: { phone: '555 0199' },
    status: { stage: { id: 'interview' } },
    tags: ['Nights'],
  });
  await expect(put({ version: applicant.version, tags: [] })).rejects.toMatchObject({ status: 409 });
  expect(await put({ personalInfo: { lastName: 'Lund' } })).toMatchObject({
    personalInfo: { firstName: 'Ida', lastName: 'Lund' },
    status: changed.status,
    tags: ['Nights'],
  });
});

test('a move from a stale view is refused, and only one’s own last move is undone', async () => {
  const { applicant, put, send, addMember } = await byHand();
  const colleague = await addMember('recruiter');
  const params = { id: applicant._id };
  await colleague.call('PUT /applicants/:id', {
    params,
    body: { status: { current: 'offer', from: 'new' } },
  });
  await expect(put({ status: { current: 'rejected', from: 'new' } })).rejects.toThrow(
    'Sam Ito has already moved this applicant to “Offer”',
  );
  await expect(send('POST /applicants/:id/undo-move')).rejects.toMatchObject({ code: 'NOTHING_TO_UNDO' });

  await put({ status: { current: 'rejected', undoable: true } });
  expect((await send('POST /applicants/:id/undo-move')).status.current).toBe('offer');
  expect((await colleague.call('POST /applicants/:id/undo-move', { params })).data.status).toMatchObject({
    current: 'new',
    since: applicant.status.since,
  });
  await put({ status: { current: 'rejected' } });
  await expect(send('POST /applicants/:id/undo-move')).rejects.toMatchObject({ code: 'UNDO_EXPIRED' });
});

test('tags keep their rules, and are suggested while they are in use', async () => {
  const { send, call } = await byHand();
  const tag = (body) => send('PATCH /applicants/:id/tags', body);
  for (const [tags, message] of [
    [[' '], 'Tag cannot be empty'],
    [['x'.repeat(51)], 'Tag must be 50 characters or less'],
    [['Icu', 'ICU'], 'This tag already exists'],
  ])
    await expect(tag({ tags })).rejects.toThrow(message);
  await tag({ tags: ['Nihgts', 'ICU'] });
  await Promise.all([tag({ add: ['Nights'], remove: ['nihgts'] }), tag({ add: ['$where'] })]);
  expect((await tag({ add: ['icu'] })).tags.sort()).toEqual(['$where', 'ICU', 'Nights']);
  expect((await call('GET /applicants/facets', { query: { tag: 'NI' } })).data.tags).toEqual(['Nights']);
});

test('a deleted applicant leaves lists and counts, and comes back whole', async () => {
  const { applicant, send, call } = await byHand();
  const expectTotal = (total) =>
    eventually(async () =>
      expect([
        (await call('GET /applicants', { query: { search: 'berg' } })).page.total,
        (await call('GET /applicants/counts')).data.total,
      ]).toEqual([total, total]),
    );
  await expectTotal(1);
  await send('DELETE /applicants/:id');
  await expectTotal(0);
  await expect(send('GET /applicants/:id')).rejects.toMatchObject({ status: 404 });
  expect(await send('POST /applicants/:id/restore')).toEqual({
    ...applicant,
    version: applicant.version + 1,
  });
  await expectTotal(1);
});

test('sending back an automatic rejection as it was does not confirm it', async () => {
  const { addApplicant, job, call } = await byHand();
  const weak = await addApplicant(job, { resume: await pdfOf(CARPENTER) });
  const { data } = await call('PUT /applicants/:id', {
    params: { id: weak._id },
    body: { ...weak, tags: ['Later'] },
  });
  expect(data).toMatchObject({ tags: ['Later'], status: { awaitingConfirmation: true } });
});

test('a scheduling link stops while its applicant is deleted, and works again afterwards', async () => {
  const { applicant, send, call } = await byHand();
  const { data: offer } = await call('POST /interviews/schedule/ai', {
    body: { applicantId: applicant._id, availableSlots: [windowIn(3)] },
  });
  const choose = (slotIndex) =>
    http('POST', `/interviews/slots/confirm/${tokenOf(offer.schedulingLink)}`, { body: { slotIndex } });
  await send('DELETE /applicants/:id');
  await eventually(async () => expect((await choose(250)).body.code).toBe('LINK_INVALID'));
  await send('POST /applicants/:id/restore');
  await eventually(async () => expect((await choose(0)).status).toBe(200));
});

test('a note and an offer keep what an edit leaves out', async () => {
  const { applicant, send } = await byHand();
  const { _id: noteId } = await send('POST /applicants/:id/notes', { text: 'Hmm', isPrivate: true });
  const params = { id: applicant._id, noteId };
  expect(await send('PUT /applicants/:id/notes/:noteId', { text: 'Yes' }, { params })).toMatchObject({
    text: 'Yes',
    isPrivate: true,
  });
  await send('PUT /applicants/:id/offer', { startDate: '2030-01-07' });
  expect(await send('PUT /applicants/:id/offer', { outcome: 'accepted' })).toMatchObject({
    startDate: '2030-01-07',
    outcome: 'accepted',
  });
});
