import assert from 'node:assert/strict';
import { eventually } from './eventually';
import { stack } from './stack';

let ownInbox: string | undefined;

/** For a test whose Muster sends through a Mailpit that the test runs. */
export const readMailAt = (url: string) => (ownInbox = url);

const inbox = (route: string) => fetch(`${ownInbox ?? stack().mailUrl}/api/v1${route}`);

/** What the test inbox holds for an address, oldest first. */
export async function mailsTo(address: string) {
  const { messages } = await (await inbox(`/search?query=${encodeURIComponent(`to:"${address}"`)}`)).json();
  return Promise.all(messages.reverse().map(async ({ ID }) => (await inbox(`/message/${ID}`)).json()));
}

export const mailTo = (address: string, subject: RegExp) =>
  eventually(async () => {
    const mail = (await mailsTo(address)).findLast(({ Subject }) => subject.test(Subject));
    assert.ok(mail, `No mail to ${address} matches ${subject}`);
    return mail;
  });

export const rawMail = async ({ ID }) => (await inbox(`/message/${ID}/raw`)).text();

export async function attachmentOf({ ID, Attachments }, fileName: string) {
  const { PartID } = Attachments.find(({ FileName }) => FileName === fileName);
  return (await inbox(`/message/${ID}/part/${PartID}`)).text();
}

/** The address behind a mail's button. */
export const linkIn = ({ Text }): string => /https?:\/\/\S+/.exec(Text)?.[0] ?? '';

export const schedulingLinkIn = ({ Text }): string =>
  /https?:\/\/\S+\/interview\/schedule\/\w+/.exec(Text)?.[0] ?? '';

export const replyTokenIn = ({ Text }): string => /\/reply\/(\w+)/.exec(Text)?.[1] ?? '';

/** What a member does in the conversation with one applicant. */
export function conversationWith({ call }, { _id: applicantId }) {
  const params = { applicantId };
  const messages = async (query = {}) =>
    (await call('GET /conversations/:applicantId/messages', { params, query })).data;
  return {
    params,
    messages,
    summary: async () => (await call('GET /conversations/:applicantId', { params })).data,
    change: (body) => call('PUT /conversations/:applicantId', { params, body }),
    send: async (body) => (await call('POST /conversations/:applicantId/messages', { params, body })).data,
    /** The messages, newest first, once they have these statuses. */
    until: (...statuses: string[]) =>
      eventually(async () => {
        const all = await messages();
        assert.equal(all.map(({ status }) => status).join(), statuses.join());
        return all;
      }),
  };
}
