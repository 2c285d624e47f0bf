import { expect, test } from '@jest/globals';
import {
  apply,
  conversationWith,
  http,
  mailTo,
  newInterviewing,
  rawMail,
  schedulingLinkIn,
  timeIn,
} from '@muster/testing';

const content = (text) => [{ type: 'content', content: text }];

test.concurrent('an edit holds for its language, and the default comes back', async () => {
  const { call, job, publishJob } = await newInterviewing();
  const key = 'application_received';
  const body = {
    key,
    language: 'de',
    subject: 'Danke, {{firstName}}',
    sections: content('Für {{jobTitle}}'),
  };
  await call('POST /settings/emailTemplates', { body });
  const [german, english] = [await apply(await publishJob({ language: 'de' })), await apply(job)];
  expect((await mailTo(german, /^Danke, Amara$/)).Text).toMatch(/^Für Registered Nurse/);
  await mailTo(english, /^Application received/);

  const inGerman = async () =>
    (await call('GET /settings/emailTemplates', { query: { language: 'de' } }))[key];
  expect(await inGerman()).toMatchObject({ isEdited: true, ownLanguages: ['de'] });
  await call('DELETE /settings/emailTemplates/:key', { params: { key } });
  expect(await inGerman()).toMatchObject({ isEdited: false, subject: expect.stringContaining('Bewerbung') });
});

test.concurrent(
  'a company’s own template is listed by its name, knows the next interview, and is deleted',
  async () => {
    const company = await newInterviewing({ timeZone: 'Asia/Kolkata' });
    const { call, token, applicant, schedule } = company;
    const key = 'success & more';
    const sections = [
      { type: 'details', items: ['From: {{startTime}}', 'Until: {{endTime}}'], style: '' },
      { type: 'button', content: 'Move it', link: '{{schedulingLink}}' },
      { type: 'closing', content: 'Bye' },
    ];
    await call('POST /settings/emailTemplates', { body: { key, subject: 'See you', sections } });
    const { body: all } = await http('GET', '/settings/emailTemplates', { token });
    expect([all[key].subject, all.success]).toEqual(['See you', undefined]);

    const thread = conversationWith(company, applicant);
    const { data: preview } = await call('POST /conversations/:applicantId/preview', {
      ...thread,
      body: { template: key },
    });
    expect(preview.missing).toEqual(['startTime', 'endTime', 'schedulingLink']);
    await schedule(timeIn(3));
    const { text } = await thread.send({ template: key, content: 'Bring boots' });
    const mail = await mailTo(applicant.personalInfo.email, /^See you/);
    expect(mail.Text).toMatch(/From: 3:30\sPM\s+Until: 4:00\sPM[^]*Bring boots\s+Bye/);
    expect([schedulingLinkIn(mail) !== '', text.includes('/interview/schedule')]).toEqual([true, false]);

    await call('DELETE /settings/emailTemplates/:key', { params: { key } });
    await expect(thread.send({ template: key })).rejects.toMatchObject({ code: 'TEMPLATE_NOT_FOUND' });
  },
);

test.concurrent('what would make a broken mail is refused, with its cause', async () => {
  const { call } = await newInterviewing();
  for (const [body, message] of [
    [{ sections: content('Dear {{aplicantName}}') }, 'There is no variable {{aplicantName}}'],
    [{ sections: [] }, 'Please fill in template name, subject, and add at least one section'],
    [{ sections: [{ type: 'button', content: 'Go', link: 'javascript:x()' }] }, 'Expected a link'],
    [{ sections: [{ type: 'button', content: 'Go' }] }, 'A button needs a link'],
    [{ key: 'interview_offer' }, 'of no use without {{schedulingLink}}'],
  ])
    await expect(
      call('POST /settings/emailTemplates', {
        body: { key: 'own', subject: 'Hi', sections: content('Hi'), ...body },
      }),
    ).rejects.toMatchObject({ status: 400, message: expect.stringContaining(message) });
});

test.concurrent(
  'a test mail is the preview, in the company’s colour, and a name adds no header',
  async () => {
    const { call, user, company } = await newInterviewing({ name: 'Harbor\r\nBcc: spy@example.com' });
    await call('PUT /companies/:companyId', {
      params: { companyId: company._id },
      body: { branding: { color: '#ffd400' } },
    });
    const body = {
      subject: 'From {{companyName}}',
      sections: [{ type: 'button', content: 'Go', link: '{{statusLink}}' }],
    };
    const { data: preview } = await call('POST /settings/emailTemplates/preview', { body });
    await call('POST /settings/emailTemplates/test', { body });
    const mail = await mailTo(user.email, /^From Harbor Bcc/);
    expect(mail.HTML.replaceAll('\r', '').trim()).toBe(preview.html);
    expect(preview.html).toMatch(/bgcolor="#ffd400"[^]*color:#000000/);
    expect(await rawMail(mail)).not.toMatch(/^Bcc:/m);
  },
);
