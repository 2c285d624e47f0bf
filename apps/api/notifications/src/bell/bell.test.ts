import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import {
  clientWith,
  eventually,
  http,
  hurry,
  mailsTo,
  mailTo,
  newCompany,
  newInterviewing,
  replyTokenIn,
  timeIn,
  withDatabase,
} from '@muster/testing';

const newId = () => randomBytes(12).toString('hex');

/** Waits until the member's bell holds exactly these, each as "kind count". */
const untilBell = ({ call }, ...expected) =>
  eventually(async () => {
    const { data } = await call('GET /notifications');
    expect(data.map(({ kind, count }) => `${kind} ${count}`).sort()).toEqual(expected);
    return data;
  });

const unreadOf = async ({ call }) => (await call('GET /notifications/unread')).data.total;

const subjectsTo = async ({ user }) =>
  (await mailsTo(user.email))
    .map(({ Subject }) => Subject)
    .filter((one) => !/Confirm your|invites you/.test(one));

/** For events whose causes the shared stack cannot bring about. */
function publish(companyId, type, data, occurredAt = new Date()) {
  const id = newId();
  const event = { id, type, data, companyId, occurredAt: occurredAt.toISOString(), requestId: id };
  const rest = { schemaVersion: 1, recordVersion: 0, actorId: null, origin: 'system', depth: 0 };
  return withDatabase('muster_notifications', (database) =>
    database.collection('outbox').insertOne({ _id: id, event: { ...event, ...rest } }),
  );
}

test.concurrent('many events are one notification and one mail, and only for others', async () => {
  const company = await newCompany();
  const [sam, job] = await Promise.all([company.addMember('recruiter'), company.publishJob()]);
  const enter = async (firstName) =>
    (
      await company.call('POST /applicants', {
        body: { personalInfo: { firstName }, position: { jobId: job._id } },
      })
    ).data;
  await company.call('PUT /auth/preferences', {
    body: { notifications: { email: { applicationStatusChange: false } } },
  });
  const entered = await Promise.all(['Ada', 'Ben', 'Cy', 'Di', 'Eve'].map(enter));
  const [group] = await untilBell(sam, 'applicant 5');
  expect(group).toMatchObject({ kind: 'applicant', isRead: false, link: `/applicants?jobId=${job._id}` });
  expect(group.entries).toHaveLength(3);
  await mailTo(sam.user.email, /^\d new applicants \(Registered Nurse\)$/);

  const late = await enter('<b>Zoë</b> $t(news.body)');
  await untilBell(sam, 'applicant 6');
  await sam.call('POST /notifications/read', { body: { ids: [group._id] } });
  const {
    data: [unread],
    page,
  } = await sam.call('GET /notifications', { query: { limit: 1 } });
  expect(unread).toMatchObject({ count: 1, isRead: false, link: `/applicants/${late._id}` });
  expect((await sam.call('GET /notifications', { query: { cursor: page.nextCursor } })).data).toMatchObject([
    { isRead: true },
  ]);
  expect((await http('GET', '/notifications?cursor=x', sam)).body.code).toBe('INVALID_CURSOR');
  await eventually(async () => {
    const mail = (await mailsTo(sam.user.email)).find(({ Text }) =>
      Text.includes('<b>Zoë</b> $t(news.body)'),
    );
    expect(mail.HTML).not.toContain('<b>Zo');
  });

  const ids = entered.map(({ _id }) => _id);
  await sam.call('POST /bulk-actions', { body: { action: { kind: 'move', current: 'offer' }, ids } });
  expect(await untilBell(company, 'status 5')).toMatchObject([{ status: 'offer' }]);
  expect([await unreadOf(company), await unreadOf(sam)]).toEqual([1, 1]);
  await company.call('POST /notifications/read', { body: {} });
  expect([await unreadOf(company), await unreadOf(sam)]).toEqual([0, 1]);
  expect(await subjectsTo(company)).toEqual([]);
});

test.concurrent(
  'a booking, a mention and a scorecard reach those concerned, once, while they stand',
  async () => {
    const company = await newInterviewing();
    const { call, applicant } = company;
    const params = { id: applicant._id };
    const [ivo, idle, sam] = await Promise.all(
      ['interviewer', 'interviewer', 'recruiter'].map((role) => company.addMember(role)),
    );
    await company.schedule(timeIn(3), { interviewerIds: [ivo.user._id] });
    const { data: note } = await call('POST /applicants/:id/notes', {
      params,
      body: { text: 'Ask about nights', mentions: [ivo.user._id] },
    });
    await hurry('interviews', 'end-interview', company.company._id);

    const bell = await untilBell(ivo, 'booking 1', 'mention 1', 'scorecard 1');
    expect(bell.find(({ kind }) => kind === 'mention').entries).toMatchObject([
      { author: 'Rita Moreno', excerpt: 'Ask about nights' },
    ]);
    await untilBell(idle);
    await mailTo(sam.user.email, /^Interview booked|updates in Muster/);
    await mailTo(ivo.user.email, /^Interview booked/);
    expect((await subjectsTo(ivo)).filter((one) => /booked/.test(one))).toHaveLength(1);

    await call('DELETE /applicants/:id/notes/:noteId', { params: { ...params, noteId: note._id } });
    await eventually(async () => expect(await unreadOf(ivo)).toBe(2));
  },
);

test.concurrent('a reply and a failure are mailed to whoever wrote, and what is old to nobody', async () => {
  const company = await newInterviewing();
  const [companyId, applicantId, jobId] = [company.company._id, company.applicant._id, company.job._id];
  const sam = await company.addMember('recruiter');
  await publish(
    companyId,
    'message.received',
    { applicantId, jobId, messageId: newId() },
    new Date('2020-01-01'),
  );
  const { data: message } = await sam.call('POST /conversations/:applicantId/messages', {
    params: { applicantId },
    body: { subject: 'Start', content: 'When can you start?' },
  });
  const token = replyTokenIn(await mailTo(company.applicant.personalInfo.email, /^Start/));
  await clientWith()('POST /replies/:token', { params: { token }, body: { text: 'In March' } });
  await eventually(async () =>
    expect((await mailsTo(sam.user.email)).map(({ Text }) => Text).join()).toContain(
      'Amara Okafor: In March',
    ),
  );

  await publish(companyId, 'message.failed', { applicantId, jobId, messageId: message._id });
  await mailTo(sam.user.email, /^An email to Amara Okafor was not delivered/);
  await publish(companyId, 'message.tray-changed', { hasGrown: true });
  const runId = newId();
  await publish(companyId, 'workflow.failed', {
    applicantId,
    jobId,
    runId,
    workflowId: newId(),
    authorId: company.user._id,
  });
  await untilBell(company, 'reply 1', 'tray 1', 'workflow-failed 1');
  expect((await mailTo(company.user.email, /^A workflow failed/)).Text).toContain(`/workflows?run=${runId}`);
  expect(await subjectsTo(company)).toHaveLength(1);

  await company.call('PUT /conversations/:applicantId', { params: { applicantId }, body: { isRead: true } });
  expect(await unreadOf(company)).toBe(2);
});

test.concurrent('the bell and a digest hold only what may be seen by then', async () => {
  const company = await newInterviewing();
  const { call } = company;
  const hana = await company.addMember('hiring_manager');
  const prefer = (body) => hana.call('PUT /auth/preferences', { body });
  await prefer({ email: { frequency: 'weekly' } });
  const [kept, lost] = await Promise.all(
    ['Porter', 'Cook'].map((title) => company.publishJob({ title, hiringTeam: [hana.user._id] })),
  );
  const enter = async (job, firstName) =>
    (await call('POST /applicants', { body: { personalInfo: { firstName }, position: { jobId: job._id } } }))
      .data;
  await Promise.all([enter(kept, 'Kept'), enter(lost, 'Lost'), enter(company.job, 'Foreign')]);
  const params = { id: (await enter(kept, 'Deleted'))._id };
  await untilBell(hana, 'applicant 1', 'applicant 2');

  await call('PUT /jobs/:id', { params: { id: lost._id }, body: { hiringTeam: [] } });
  await call('DELETE /applicants/:id', { params });
  expect(JSON.stringify(await hana.call('GET /notifications'))).not.toMatch(/Lost|Cook|Deleted|Foreign/);
  await untilBell(hana, 'applicant 1');

  await prefer({
    email: { frequency: 'daily' },
    preferences: { language: 'de', timezone: 'Asia/Kathmandu' },
  });
  await eventually(async () => {
    const dispatch = await withDatabase('muster_notifications', (database) =>
      database.collection('dispatches').findOne({ userId: hana.user._id, channel: 'digest' }),
    );
    expect(dispatch.dueAt.toISOString()).toMatch(/T02:15:00/);
  });
  expect(await subjectsTo(hana)).toEqual([]);
  await hurry('notifications', 'gather-digest', company.company._id);
  const { Text } = await mailTo(hana.user.email, /^Ihre tägliche/);
  expect(Text).toContain('Neue Bewerbung: Kept (Porter)');
  expect(Text).not.toMatch(/Lost|Cook|Deleted|Foreign/);
  expect(await hurry('notifications', 'gather-digest', company.company._id)).toEqual([]);
  expect(await subjectsTo(hana)).toHaveLength(1);

  await call('POST /applicants/:id/restore', { params });
  await untilBell(hana, 'applicant 2');
});

test.concurrent('beside prompt mail, the digest recalls only what is unread', async () => {
  const company = await newInterviewing();
  const sam = await company.addMember('recruiter');
  await company.call('PUT /auth/preferences', { body: { email: { digest: true } } });
  const enter = (firstName) =>
    sam.call('POST /applicants', {
      body: { personalInfo: { firstName }, position: { jobId: company.job._id } },
    });
  await enter('Seen');
  await untilBell(company, 'applicant 1');
  await company.call('POST /notifications/read', { body: {} });
  await enter('Unseen');
  await untilBell(company, 'applicant 1', 'applicant 1');

  await hurry('notifications', 'gather-digest', company.company._id);
  const { Text } = await mailTo(company.user.email, /^Your daily/);
  expect([Text.includes('Unseen'), Text.includes('Seen')]).toEqual([true, false]);
});
