import { expect, test } from '@jest/globals';
import {
  attachmentOf,
  CARPENTER,
  conversationWith,
  eventually,
  filesIn,
  hurry,
  mailsTo,
  mailTo,
  newInterviewing,
  pdfOf,
  timeIn,
  withDatabase,
} from '@muster/testing';

const subjectsTo = async ({ personalInfo }) =>
  (await mailsTo(personalInfo.email)).map(({ Subject }) => Subject);

test.concurrent('a message goes once, with its file, and answers reach its author', async () => {
  const company = await newInterviewing();
  const { call, applicant, user, addMember, enter } = company;
  const thread = conversationWith(company, applicant);
  const upload = async (name) =>
    (await call('POST /attachments', { attachment: new File(['Level 2'], name) })).data;
  const [file, unused] = [await upload('Anfahrt ü.txt'), await upload('unused.txt')];
  const body = { content: 'Hi {{firstName}}, <b>welcome</b>', attachmentIds: [file._id], key: 'once' };
  const [one, other] = await Promise.all([thread.send(body), thread.send(body)]);
  expect(one._id).toBe(other._id);
  expect(await thread.until('sent')).toMatchObject([
    { text: 'Hi Amara, <b>welcome</b>', author: { name: 'Rita Moreno' } },
  ]);
  const [mail, ...more] = await mailsTo(applicant.personalInfo.email);
  expect([mail.ReplyTo[0].Address, more, await attachmentOf(mail, 'Anfahrt ü.txt')]).toEqual([
    user.email,
    [],
    'Level 2',
  ]);
  expect(mail.HTML).not.toContain('<b>');

  const theirs = conversationWith(await addMember('recruiter'), applicant);
  await expect(theirs.send({ attachmentIds: [unused._id] })).rejects.toMatchObject({
    code: 'ATTACHMENT_NOT_FOUND',
  });
  await expect(thread.send({ content: ' ' })).rejects.toMatchObject({ issues: [{ path: 'content' }] });
  await expect(
    conversationWith(company, await enter({ email: '' })).send({ content: 'Hi' }),
  ).rejects.toMatchObject({ code: 'NO_EMAIL_ADDRESS' });
  await expect(call('DELETE /messages/:messageId', { params: { messageId: one._id } })).rejects.toMatchObject(
    { code: 'ALREADY_SENT' },
  );

  await hurry('notifications', 'remove-attachment', company.company._id);
  expect([(await fetch(file.url)).status, (await fetch(unused.url)).status]).toEqual([200, 404]);
  const { file: stored } = await withDatabase('muster_notifications', (database) =>
    database.collection('attachments').findOne({ _id: file._id }),
  );
  await call('DELETE /companies/:companyId', { params: { companyId: company.company._id }, body: {} });
  await eventually(async () => expect(await filesIn(stored.key)).toEqual([]));
});

test.concurrent(
  'a scheduled mail waits, and goes unless it is cancelled or its applicant is deleted',
  async () => {
    const company = await newInterviewing();
    const { call, applicant, enter } = company;
    const gone = await enter();
    const thread = conversationWith(company, applicant);
    const later = (subject) => ({ subject, content: 'Hello', sendAt: timeIn(2) });
    const { _id: messageId } = await thread.send(later('Cancelled'));
    await thread.send(later('Kept'));
    await conversationWith(company, gone).send(later('Gone'));
    await expect(thread.send({ ...later('Past'), sendAt: timeIn(-1) })).rejects.toMatchObject({
      issues: [{ path: 'sendAt' }],
    });
    await call('DELETE /messages/:messageId', { params: { messageId } });
    await call('DELETE /applicants/:id', { params: { id: gone._id } });
    expect((await thread.summary()).scheduled).toBe(1);

    expect(await hurry('notifications', 'deliver-mail', company.company._id)).toEqual(
      Array(3).fill(timeIn(2)),
    );
    await thread.until('sent', 'cancelled');
    expect([await subjectsTo(applicant), await subjectsTo(gone)]).toEqual([['Kept'], []]);
  },
);

test.concurrent(
  'a mailing reaches each one separately, names those left out, and can be called off',
  async () => {
    const company = await newInterviewing();
    const { call, applicant, enter } = company;
    const [mei, blocked, silent] = [
      await enter({ firstName: 'Mei' }),
      await enter(),
      await enter({ email: '' }),
    ];
    await conversationWith(company, blocked).change({ isBlocked: true });
    const applicantIds = [applicant, mei, mei, blocked, silent].map(({ _id }) => _id);
    const body = {
      applicantIds: [...applicantIds, 'unknown'],
      subject: 'For {{firstName}}',
      content: 'News',
      key: 'once',
    };
    const [{ data }] = await Promise.all([1, 2].map(() => call('POST /mailings', { body })));
    expect([data.recipients, data.skipped.map(({ why }) => why)]).toEqual([
      2,
      ['blocked', 'no-address', 'not-found'],
    ]);
    expect((await mailTo(mei.personalInfo.email, /^For Mei$/)).To).toHaveLength(1);
    await mailTo(applicant.personalInfo.email, /^For Amara$/);

    const { data: next } = await call('POST /mailings', {
      body: { applicantIds, content: 'Later', sendAt: timeIn(2) },
    });
    await conversationWith(company, mei).until('scheduled', 'sent');
    await call('DELETE /mailings/:mailingId', { params: { mailingId: next._id } });
    await hurry('notifications', 'deliver-bulk-mail', company.company._id);
    await conversationWith(company, mei).until('cancelled', 'sent');
    expect(await subjectsTo(mei)).toEqual(['For Mei']);
  },
);

test.concurrent('no mail promises an invitation or a choice of times that it lacks', async () => {
  const company = await newInterviewing();
  const thread = conversationWith(company, company.applicant);
  await expect(thread.send({ template: 'interview_confirmed' })).rejects.toMatchObject({
    issues: [{ path: 'template' }],
  });
  await thread.send({ template: 'interview_offer' });
  expect(await thread.until('failed')).toMatchObject([
    { problem: { detail: 'No interview times are on offer' } },
  ]);
});

test.concurrent('the cap holds a mailing until the next hour, and keeps room for a single mail', async () => {
  const company = await newInterviewing();
  const { call, applicant } = company;
  const companyId = company.company._id;
  const hours = (work) =>
    withDatabase('muster_notifications', (database) => work(database.collection('mail_hours')));
  // The next hour too, in case this one ends meanwhile.
  const ends = [1, 2].map((ahead) => new Date((Math.floor(Date.now() / 3_600_000) + ahead) * 3_600_000));
  await hours((all) =>
    all.insertMany(
      ends.map((endsAt) => ({ _id: `${companyId}:${endsAt.toISOString()}`, companyId, sent: 1600, endsAt })),
    ),
  );
  const thread = conversationWith(company, applicant);
  await call('POST /mailings', { body: { applicantIds: [applicant._id], content: 'To all' } });
  expect(await thread.until('held')).toMatchObject([{ problem: { code: 'cap' } }]);
  await thread.send({ content: 'To one' });
  await thread.until('sent', 'held');
  expect((await call('GET /mail/status')).data.held).toBe(1);

  await hours((all) => all.deleteMany({ companyId }));
  await hurry('notifications', 'deliver-bulk-mail', companyId);
  await thread.until('sent', 'sent');

  // Someone whose first mail still waits is about to be in touch.
  await hours((all) => all.deleteMany({ companyId }));
  await hours((all) =>
    all.insertMany(
      ends.map((endsAt) => ({ _id: `${companyId}:${endsAt.toISOString()}`, companyId, sent: 2000, endsAt })),
    ),
  );
  const mei = await company.enter();
  await conversationWith(company, mei).send({ content: 'Hello' });
  await call('PUT /applicants/:id', { params: { id: mei._id }, body: { status: { current: 'rejected' } } });
  await conversationWith(company, mei).until('held', 'held');
});

test.concurrent(
  'a rejection reaches whoever applied, once, unless it is undone or the member says no',
  async () => {
    const company = await newInterviewing();
    const { call, job, addApplicant, applicant: neverInTouch } = company;
    await call('PUT /rejection-settings', { body: { undoSeconds: 600 } });
    const [told, undone, spared] = await Promise.all([1, 2, 3].map(() => addApplicant(job)));
    const move = ({ _id: id }, status) => call('PUT /applicants/:id', { params: { id }, body: { status } });
    await move(undone, { current: 'rejected', undoable: true });
    await call('POST /applicants/:id/undo-move', { params: { id: undone._id } });
    await move(spared, { current: 'rejected', notify: false });
    await move(neverInTouch, { current: 'rejected' });
    await move(told, { current: 'rejected', reason: 'Too expensive' });

    const mail = await mailTo(told.personalInfo.email, /^Your application/);
    expect(mail.Text).toMatch(/^Hello Amara,[^]*decided not to take it further/);
    expect(mail.Text).not.toContain('expensive');
    // A receipt that comes late is no new application.
    await eventually(async () => {
      const { matchedCount } = await withDatabase('muster_notifications', (db) =>
        db
          .collection('messages')
          .updateOne(
            { applicantId: told._id, template: 'application_received' },
            { $set: { createdAt: new Date() } },
          ),
      );
      expect(matchedCount).toBe(1);
    });
    await move(told, { current: 'reviewing' });
    await move(told, { current: 'rejected' });
    await move(spared, { current: 'reviewing' });
    await move(spared, { current: 'rejected', notify: true });
    await mailTo(spared.personalInfo.email, /^Your application/);
    const rejectionsOf = async (applicant) =>
      (await conversationWith(company, applicant).messages()).filter(
        ({ template }) => template === 'rejection',
      ).length;
    expect(await Promise.all([told, undone, spared, neverInTouch].map(rejectionsOf))).toEqual([1, 0, 1, 0]);
  },
);

test.concurrent('a low score mails nobody, unless the company has switched confirmation off', async () => {
  const company = await newInterviewing();
  const { call, job, addApplicant } = company;
  const resume = await pdfOf(CARPENTER);
  const waiting = await addApplicant(job, { resume });
  await call('PUT /rejection-settings', { body: { confirmAutomatic: false } });
  const told = await addApplicant(job, { resume });
  await call('POST /applicants/:id/recalculate-score', {
    params: { id: waiting._id },
    body: { jobId: job._id },
  });
  await mailTo(told.personalInfo.email, /^Your application/);
  const { data } = await call('GET /applicants/:id', { params: { id: waiting._id } });
  expect(data.status).toMatchObject({ current: 'rejected', awaitingConfirmation: true });
  expect(await conversationWith(company, waiting).messages()).toMatchObject([
    { template: 'application_received' },
  ]);
});
