import { beforeAll, expect, test } from '@jest/globals';
import { linkIn, mailsTo, mailTo, newPanel } from '@muster/testing';

let panel: Awaited<ReturnType<typeof newPanel>>;
beforeAll(async () => {
  panel = await newPanel();
});

const write = async (body) =>
  (await panel.call('POST /applicants/:id/notes', { params: panel.params, body })).data;

const notesSeenBy = async ({ call }) =>
  (await call('GET /applicants/:id/timeline', { params: panel.params })).data.flatMap(
    ({ note }) => note?.text ?? [],
  );

test('only members who can see the applicant can be mentioned', async () => {
  const { params, interviewer, addMember } = panel;
  const outsiders = await Promise.all([addMember('hiring_manager'), addMember('interviewer')]);
  const { data } = await interviewer.call('GET /applicants/:id/mentionable', { params });
  expect(data.map(({ name }) => name)).toEqual(['Hana Ito', 'Ivo Ito', 'Rita Moreno']);
  for (const { user } of outsiders)
    await expect(write({ text: '@Sam Ito', mentions: [user._id] })).rejects.toMatchObject({
      issues: [{ path: 'mentions' }],
    });
});

test('a mention is mailed once, in the member’s language, and an edit tells only those newly named', async () => {
  const { call, params, manager, interviewer } = panel;
  await manager.call('PUT /auth/preferences', { body: { preferences: { language: 'de' } } });
  const note = await write({ text: '@Hana Ito <b>look</b>', mentions: [manager.user._id, manager.user._id] });
  const mail = await mailTo(manager.user.email, /^Rita Moreno hat Sie erwähnt: Amara Okafor$/);
  expect(linkIn(mail)).toMatch(new RegExp(`/applicants/${params.id}#activity$`));
  expect(mail.Text).toContain('<b>look</b>');
  expect(mail.HTML).not.toContain('<b>look');

  const { data: edited } = await call('PUT /applicants/:id/notes/:noteId', {
    params: { ...params, noteId: note._id },
    body: { text: '@Hana Ito @Ivo Ito', mentions: [manager.user._id, interviewer.user._id] },
  });
  expect(edited).toMatchObject({ at: note.at, editedAt: expect.any(String) });
  await mailTo(interviewer.user.email, /mentioned you/);
  expect((await mailsTo(manager.user.email)).filter(({ Subject }) => /erwähnt/.test(Subject))).toHaveLength(
    1,
  );
});

test('a private note is for its author and those whom it names', async () => {
  const { manager, interviewer } = panel;
  await write({ text: 'To myself', isPrivate: true });
  await write({ text: 'To Ivo', isPrivate: true, mentions: [interviewer.user._id] });
  const privateOnes = async (member) => (await notesSeenBy(member)).filter((text) => text.startsWith('To '));
  expect(await Promise.all([panel, interviewer, manager].map(privateOnes))).toEqual([
    ['To Ivo', 'To myself'],
    ['To Ivo'],
    [],
  ]);
});

test('only its author changes or deletes a note', async () => {
  const { call, manager } = panel;
  const params = { ...panel.params, noteId: (await write({ text: 'Mine' }))._id };
  const refused = { code: 'NOTE_NOT_FOUND' };
  await expect(
    manager.call('PUT /applicants/:id/notes/:noteId', { params, body: { text: 'Theirs' } }),
  ).rejects.toMatchObject(refused);
  await expect(manager.call('DELETE /applicants/:id/notes/:noteId', { params })).rejects.toMatchObject(
    refused,
  );
  expect(await notesSeenBy(manager)).toContain('Mine');
  await call('DELETE /applicants/:id/notes/:noteId', { params });
  expect(await notesSeenBy(manager)).not.toContain('Mine');
});
