// A Muster of its own, between an SMTP server that is not its test inbox and a Dovecot mailbox.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  apply,
  CARPENTER,
  clientWith,
  conversationWith,
  eventually,
  hurry,
  installUnlessFound,
  kill,
  linkIn,
  mailsTo,
  mailTo,
  newInterviewing,
  pdfOf,
  rawMail,
  readMailAt,
  tokenOf,
  uniqueEmail,
  untilHealthy,
} from '@muster/testing';
import MailComposer from 'nodemailer/lib/mail-composer';
import { cleanUp, launch } from './testing/launch';
import { DOVECOT, startImap, startSmtp } from './testing/mail-servers';

const MAILBOX = 'jobs@hiring.example';
let smtp, imap;

beforeAll(async () => {
  installUnlessFound(DOVECOT, 'dovecot-imapd');
  [smtp, imap] = [await startSmtp(), await startImap()];
  const settings = { SMTP_URL: smtp.url, IMAP_URL: imap.url, MAIL_FROM: MAILBOX, RATE_LIMIT_FACTOR: '1000' };
  process.env.MUSTER_DATA = (await (await launch(settings)).ready()).settings.MUSTER_DATA;
  readMailAt(smtp.inboxUrl);
}, 400_000);

afterAll(async () => {
  await Promise.all([smtp?.stop(), imap?.remove()]);
  await cleanUp();
});

async function verify({ user }) {
  const token = tokenOf(linkIn(await mailTo(user.email, /^Confirm your/)));
  await clientWith()('POST /auth/verify-email/:token', { params: { token } });
}

async function newVerified() {
  const company = await newInterviewing();
  await verify(company);
  const { call, applicant } = company;
  return {
    ...company,
    email: applicant.personalInfo.email,
    thread: conversationWith(company, applicant),
    tray: (count) =>
      eventually(async () => {
        const { data } = await call('GET /mail/tray');
        expect(data).toHaveLength(count);
        return data;
      }),
  };
}

async function written(company, subject = 'Next steps') {
  await company.thread.send({ subject, content: 'When could you start?' });
  const mail = await mailTo(company.email, new RegExp(subject));
  await eventually(async () => expect((await company.thread.messages())[0].status).toBe('sent'));
  return mail;
}

async function arrives(...mails) {
  for (const mail of mails) {
    const source =
      typeof mail === 'string' ? mail : await new MailComposer({ to: MAILBOX, ...mail }).compile().build();
    await imap.use((client) => client.append('INBOX', source));
  }
}

const allRead = () =>
  eventually(async () =>
    expect(await imap.use((client) => client.search({ seen: false, flagged: false }))).toEqual([]),
  );

const attached = async (filename, draft) => ({
  filename,
  content: Buffer.from(await (await pdfOf(draft)).arrayBuffer()),
});

test('mail to outsiders waits for the admin’s confirmation, and then goes', async () => {
  const company = await newInterviewing();
  const { call, applicant } = company;
  const thread = conversationWith(company, applicant);
  const colleague = uniqueEmail();
  await call('POST /team/invitations', { body: { email: colleague, role: 'recruiter' } });
  await thread.send({ content: 'Hello' });
  expect(await thread.until('held')).toMatchObject([{ problem: { code: 'unverified' } }]);
  expect((await call('GET /mail/status')).data).toMatchObject({ awaitsVerification: true, held: 1 });
  const body = { subject: 'Hi', sections: [{ type: 'content', content: 'Hi' }] };
  await expect(call('POST /settings/emailTemplates/test', { body })).rejects.toMatchObject({
    code: 'MAIL_AWAITS_VERIFICATION',
  });
  await hurry('notifications', 'mail-invitation', company.company._id);
  expect([await mailsTo(applicant.personalInfo.email), await mailsTo(colleague)]).toEqual([[], []]);

  await verify(company);
  await thread.until('sent');
  await hurry('notifications', 'mail-invitation', company.company._id);
  await mailTo(colleague, /invites you/);
  expect(await mailsTo(applicant.personalInfo.email)).toHaveLength(1);
});

test('one event makes one mail, through an SMTP outage, a killed service and the loss of Redis', async () => {
  const company = await newVerified();
  const { call, job, applicant, screened, thread, email } = company;
  await smtp.stop();
  const address = await apply(job);
  await kill('notifications');
  await untilHealthy();
  await call('PUT /applicants/:id', {
    params: { id: applicant._id },
    body: { status: { current: 'rejected', notify: true } },
  });
  const receipt = conversationWith(company, await screened(address));
  for (const waiting of [receipt, thread])
    await eventually(async () =>
      expect(await waiting.messages()).toMatchObject([
        { status: 'queued', problem: { code: 'server-down' } },
      ]),
    );

  for (const name of ['notifications', 'redis']) await kill(name);
  await untilHealthy();
  await smtp.start();
  await hurry('notifications', 'deliver-mail', company.company._id);
  await hurry('notifications', 'deliver-bulk-mail', company.company._id);
  for (const waiting of [receipt, thread]) await waiting.until('sent');
  expect([...(await mailsTo(address)), ...(await mailsTo(email))].map(({ Subject }) => Subject)).toEqual([
    'Application received: Registered Nurse at Harbor Clinic',
    'Your application: Registered Nurse at Harbor Clinic',
  ]);
}, 240_000);

test('a deferral is retried, and a refusal shows until it is sent to a mended address', async () => {
  const company = await newVerified();
  const { call, enter, thread } = company;
  await smtp.answerRecipients(451);
  await thread.send({ content: 'Hello' });
  await eventually(async () =>
    expect((await thread.messages())[0].problem).toMatchObject({ code: 'deferred' }),
  );
  await smtp.answerRecipients();
  await thread.until('sent');

  const mistyped = await enter({ email: 'amara@exmple.test' });
  const theirs = conversationWith(company, mistyped);
  await theirs.send({ content: 'Hello {{firstName}}' });
  const [{ _id: messageId, problem }] = await theirs.until('failed');
  expect(problem).toMatchObject({ code: 'refused', detail: expect.stringMatching(/^550/) });
  expect((await call('GET /conversations/counts')).data.failed).toBe(1);

  const email = uniqueEmail();
  await call('PUT /applicants/:id', { params: { id: mistyped._id }, body: { personalInfo: { email } } });
  for (let click = 0; click < 2; click++)
    await call('POST /messages/:messageId/resend', { params: { messageId } }).catch(() => undefined);
  expect(await theirs.until('sent')).toMatchObject([{ address: email }]);
  expect(await mailsTo(email)).toHaveLength(1);
  expect((await theirs.summary()).failed).toBe(0);
});

test('a reply finds its thread by the signed address or its references, and the answer continues it', async () => {
  const company = await newVerified();
  const { thread, email, call } = company;
  const sent = await written(company);
  const quote = `On Mon, 4 Jan 2027 at 10:00, Harbor Clinic <${MAILBOX}> wrote:\n${sent.Text.replace(/^/gm, '> ')}`;
  const reply = {
    from: 'another.address@example.com',
    to: sent.ReplyTo[0].Address,
    subject: 'Re: Next steps {{statusLink}}',
    messageId: `<${randomUUID()}@example.com>`,
    text: `In März.\n\n${quote}`,
    attachments: [await attached('Zeugnis ü.pdf')],
  };
  await arrives(
    {
      from: email,
      references: `<${sent.MessageID}>`,
      html: '<p onclick="x()">Or <b>April</b></p><script>x()</script><img src="https://tracker.example/p.gif">',
    },
    reply,
    { ...reply, headers: { Received: 'by another way' } },
  );
  await allRead();
  const [second, first] = await thread.until('received', 'received', 'sent');
  expect(first).toMatchObject({ html: '<p>Or <strong>April</strong></p>', blockedImages: 1 });
  expect(second).toMatchObject({
    text: 'In März.',
    address: reply.from,
    attachments: [{ fileName: 'Zeugnis ü.pdf' }],
  });
  expect(second.quoted).toMatch(/^On Mon[^]*When could you start\?[^]*\/reply\/…$/);
  expect((await fetch(second.attachments[0].url)).status).toBe(200);
  expect((await thread.summary()).unread).toBe(2);
  expect((await call('GET /mail/status')).data.mailbox.state).toBe('working');

  await thread.send({ content: 'March it is.' });
  const answer = await mailTo(email, /^Re: Next steps \{\{statusLink\}\}$/);
  expect(await rawMail(answer)).toContain(`In-Reply-To: ${reply.messageId}`);
});

test('the sender alone or a forged signature reaches only the tray, and automatic replies start nothing', async () => {
  const company = await newVerified();
  const { thread, email, tray, call, applicant } = company;
  const sent = await written(company);
  const to = sent.ReplyTo[0].Address;
  await arrives(
    { from: email, subject: 'Plain', text: 'It is me' },
    {
      from: email,
      subject: 'Forged',
      to: to.replace(/.@/, (end) => (end === '0@' ? '1@' : '0@')),
      text: 'Me too',
    },
    {
      from: email,
      to,
      subject: 'Away',
      headers: { 'Auto-Submitted': 'auto-replied' },
      text: 'Back on Monday',
    },
    { from: 'stranger@example.com', subject: 'For nobody', text: 'Hello' },
    await rawMail(sent),
  );
  await allRead();
  const [forged, plain] = await tray(2);
  expect([forged.subject, plain.reason]).toEqual(['Forged', 'unmatched']);
  expect(await thread.until('received', 'sent')).toMatchObject([{ origin: 'auto-reply' }, {}]);
  expect([(await thread.summary()).unread, (await mailsTo(email)).length]).toEqual([0, 1]);
  expect(await imap.use((client) => client.search({ flagged: true, subject: 'For nobody' }))).toHaveLength(1);

  await call('POST /mail/tray/:itemId/file', {
    params: { itemId: plain._id },
    body: { applicantId: applicant._id },
  });
  await call('DELETE /mail/tray/:itemId', { params: { itemId: forged._id } });
  expect((await thread.messages())[0]).toMatchObject({ text: 'It is me', origin: 'mail' });
  await thread.change({ isBlocked: true });
  await arrives({ from: email, to, text: 'Again' });
  expect(await tray(1)).toMatchObject([{ reason: 'blocked', text: 'Again' }]);
});

const report = (action, source) =>
  [
    'From: Mail Delivery System <MAILER-DAEMON@mx.example>',
    `To: ${MAILBOX}`,
    'Subject: Undelivered Mail Returned to Sender',
    'Content-Type: multipart/report; report-type=delivery-status; boundary="b"',
    '',
    '--b\r\nContent-Type: text/plain\r\n\r\nYour message could not be delivered.',
    '--b\r\nContent-Type: message/delivery-status\r\n\r\nReporting-MTA: dns; mx.example\r\n',
    `Action: ${action}\r\nStatus: 5.1.1\r\nDiagnostic-Code: smtp; 550 5.1.1 No such\r\n  mailbox\r\n`,
    `--b\r\nContent-Type: text/rfc822-headers\r\n\r\n${source.split('\r\n\r\n')[0]}`,
    '--b--',
  ].join('\r\n');

test('a bounce marks its mail, also after the mailbox was down, but a warning or an old bounce does not', async () => {
  const company = await newVerified();
  const { thread, call, email } = company;
  const source = await rawMail(await written(company));
  await arrives(report('delayed', source));
  await allRead();
  await thread.until('sent');

  await imap.stop();
  await imap.start();
  await arrives(report('failed', source));
  const [{ _id: messageId, problem }] = await thread.until('bounced');
  expect(problem).toEqual({ code: 'bounced', detail: '550 5.1.1 No such mailbox' });

  await call('POST /messages/:messageId/resend', { params: { messageId } });
  await thread.until('sent');
  await arrives(report('failed', source));
  await allRead();
  await thread.until('sent');
  expect(new Set((await mailsTo(email)).map(({ MessageID }) => MessageID)).size).toBe(2);
});

test('a resume mailed to a job becomes an applicant, and anything else waits in the tray', async () => {
  const company = await newVerified();
  const { call, job, screened, tray, user } = company;
  const to = (await call('GET /mail/status')).data.jobAddress.replace('{jobId}', job._id);
  const address = uniqueEmail();
  const letter = await attached('Cover letter.pdf', { ...CARPENTER, name: 'Letter' });
  await arrives(
    {
      from: { name: 'Okafor, Amara', address },
      to,
      text: 'Please see my CV.',
      attachments: [letter, await attached('CV.pdf')],
    },
    { from: user.email, to, subject: 'Fwd', attachments: [await attached('tomas.pdf', CARPENTER)] },
    { from: uniqueEmail(), to, subject: 'Question', text: 'Is it still open?' },
  );
  const applicant = await screened(address);
  expect(applicant).toMatchObject({
    personalInfo: { firstName: 'Amara', lastName: 'Okafor' },
    status: { current: 'shortlisted' },
    source: { type: 'email' },
  });
  await mailTo(address, /^Application received/);
  const messages = await conversationWith(company, applicant).messages();
  expect(messages.flatMap(({ attachments }) => attachments)).toMatchObject([
    { fileName: 'Cover letter.pdf' },
  ]);
  await screened(CARPENTER.email);
  expect(await mailsTo(CARPENTER.email)).toEqual([]);
  await tray(1);

  await call('PUT /jobs/:id', { params: { id: job._id }, body: { status: 'closed' } });
  await arrives({ from: uniqueEmail(), to, attachments: [await attached('late.pdf')] });
  expect(await tray(2)).toMatchObject([
    { reason: 'job-closed', attachments: [{ fileName: 'late.pdf' }] },
    { reason: 'no-resume' },
  ]);
});
