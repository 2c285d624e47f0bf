import assert from 'node:assert/strict';
import { eventually } from './eventually';
import { stack } from './stack';

const inbox = (route: string) => fetch(`${stack().mailUrl}/api/v1${route}`);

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
