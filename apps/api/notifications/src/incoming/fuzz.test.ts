import { expect } from '@jest/globals';
import { LIMITS } from '@muster/contracts';
import { damaged, fuzz } from '@muster/testing/fuzz';
import { readMail } from './read-mail';

const HEAD = `From: =?utf-8?Q?Ana_N=C3=BA=C3=B1ez?= <ana@example.com>\nTo: Team: jobs+a@example.com, "B, C" <b@example.com>;\nSubject: =?iso-8859-1?B?UmU6IE1vbmRheQ==?=\nDate: Mon, 4 Jan 2027 10:00:00 +0100\nMessage-ID: <a1@example.com>\nReferences: <b1@example.com> <b2@example.com>\n`;
const multipart = (type, ...parts) =>
  `${HEAD}Content-Type: multipart/${type}; boundary=b\n\n${parts.map((part) => `--b\nContent-Type: ${part}\n`).join('')}--b--\n`;
const MAILS = [
  `${HEAD}\nYes.\n\nOn Mon, Jan 4, 2027 at 10:00 AM Harbor <jobs@example.com> wrote:\n> Monday?\n\n-- \nAna`,
  multipart(
    'mixed',
    'text/html; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\n<div>S=ED, <a href=3D"https://example.com">here</a><ul><li>a</ul><table><tr><td>b</table></div><div class=3D"gmail_quote"><blockquote>Monday?</blockquote></div>',
    `application/pdf\nContent-Disposition: attachment; filename*=utf-8''cv%20%C3%A9.pdf\nContent-Transfer-Encoding: base64\n\nJVBERi0xLjc=`,
    `message/rfc822\n\n${HEAD}\nInner`,
  ),
  multipart(
    'report',
    'text/plain\n\n550 No such user',
    'message/delivery-status\n\nAction: failed\nDiagnostic-Code: smtp; 550 5.1.1\n unknown',
    'text/calendar; method=REPLY\n\nATTENDEE;PARTSTAT=ACCEPTED:mailto:a@example.com',
  ),
];
const WORDS = [
  '--b\n',
  '\n\n',
  '\n ',
  '=?',
  '?=',
  '=00',
  '=?utf-16?B?ANg=?=',
  'Content-Type: multipart/mixed; boundary=b\n\n--b\n',
  'From: ',
  '> ',
  '<script>',
  '<img src=x onerror=a>',
  '<a href="javascript:a">',
  '<blockquote type="cite">',
];

fuzz(
  'any mail gives a message of bounded size, with a subject of one line and harmless HTML',
  damaged(MAILS, WORDS),
  200,
  async (mail) => {
    const { content, senderName } = await readMail(Buffer.from(mail));
    expect(content.text.length).toBeLessThanOrEqual(LIMITS.messageCharacters);
    expect(content.subject + senderName).not.toMatch(/[\r\n\0]/);
    expect(content.html ?? '').not.toMatch(/<(script|img)|<\w[^<>"]* on\w+=|href="javascript/i);
  },
);
