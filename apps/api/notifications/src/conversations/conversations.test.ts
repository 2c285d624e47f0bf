import { expect, test } from '@jest/globals';
import {
  clientWith,
  conversationWith,
  eventually,
  http,
  mailTo,
  newInterviewing,
  replyTokenIn,
} from '@muster/testing';

async function inTouch() {
  const company = await newInterviewing();
  const thread = conversationWith(company, company.applicant);
  await thread.send({ subject: 'Start', content: 'When could you start?' });
  const token = replyTokenIn(await mailTo(company.applicant.personalInfo.email, /^Start/));
  await thread.until('sent');
  return {
    ...company,
    thread,
    token,
    reply: (body) => http('POST', `/replies/${token}`, { body }),
    names: async (query = {}) =>
      (await company.call('GET /conversations', { query })).data.map(({ applicantName }) => applicantName),
  };
}

test.concurrent('a reply through the link arrives once, is unread, and is found by its words', async () => {
  const { call, thread, token, reply, names, enter, applicant } = await inTouch();
  const { data: file } = await clientWith()('POST /replies/:token/attachments', {
    params: { token },
    attachment: new File(['<script>x()</script>'], 'portfolio.html', { type: 'text/html' }),
  });
  const body = { text: 'Im März, 東京から', attachmentIds: [file._id] };
  const [{ body: page }] = await Promise.all([reply(body), reply(body)]);
  expect(page.data).toMatchObject({
    text: 'When could you start?',
    replies: [{ fileNames: ['portfolio.html'] }],
  });
  const [{ attachments }] = await thread.until('received', 'sent');
  expect((await fetch(`${attachments[0].url}?inline`)).headers.get('content-type')).toBe(
    'application/octet-stream',
  );
  expect(await thread.summary()).toMatchObject({ unread: 1, last: { direction: 'in', preview: body.text } });

  await enter({ firstName: 'Mei' });
  for (const search of ['marz', 'oka NURS', '東京', 'portfolio'])
    expect(await names({ search })).toEqual(['Amara Okafor']);
  for (const search of ['april', '.*']) expect(await names({ search })).toEqual([]);
  await thread.change({ isRead: true });
  expect([await names({ view: 'unread' }), (await call('GET /conversations/counts')).data.unread]).toEqual([
    [],
    0,
  ]);

  await thread.send({ content: 'Good' });
  await mailTo(applicant.personalInfo.email, /^Re: Start$/);
  expect((await http('GET', `/replies/${token.slice(0, 24)}${'0'.repeat(32)}`)).body.code).toBe(
    'REPLY_LINK_INVALID',
  );
});

test.concurrent(
  'clearing hides the past, blocking closes both ways, and the list follows the applicant',
  async () => {
    const { call, thread, reply, names, applicant } = await inTouch();
    await call('DELETE /conversations/:applicantId/messages', thread);
    expect([await thread.messages(), (await thread.summary()).last]).toEqual([[], undefined]);
    expect(await thread.messages({ cleared: true })).toHaveLength(1);

    await thread.change({ isBlocked: true });
    expect((await reply({ text: 'Hello?' })).status).toBe(404);
    await expect(thread.send({ content: 'Hi' })).rejects.toMatchObject({ code: 'CANDIDATE_BLOCKED' });
    await thread.change({ isBlocked: false });
    await reply({ text: 'Hello?' });
    await thread.until('received');

    const params = { id: applicant._id };
    await call('PUT /applicants/:id', { params, body: { personalInfo: { lastName: 'Eze' } } });
    await eventually(async () => expect(await names({ search: 'eze' })).toEqual(['Amara Eze']));
    await call('DELETE /applicants/:id', { params });
    await eventually(async () => expect(await names()).toEqual([]));
    await call('POST /applicants/:id/restore', { params });
    await eventually(async () => expect(await names()).toEqual(['Amara Eze']));
  },
);
