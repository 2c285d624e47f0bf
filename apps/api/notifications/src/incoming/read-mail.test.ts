import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MailComposer from 'nodemailer/lib/mail-composer';
import { foldText } from './quotes';
import { readMail } from './read-mail';

const read = async (mail, options?) =>
  readMail(await new MailComposer({ from: 'ana@example.com', ...mail }).compile().build(), options);
const raw = (...parts) => readMail(Buffer.concat(parts.map((part) => Buffer.from(part))));

test.each([
  [
    'Gmail',
    'Yes.\n\nOn Mon, Jan 4, 2027 at 10:00 AM Harbor Clinic <\njobs@example.com> wrote:\n\n> Monday?\n>\n',
    'Yes.',
  ],
  ['Apple Mail in French', 'Yes.\n\n> Le 4 janv. 2027 à 10:00, Harbor a écrit :\n> \n> Monday?', 'Yes.'],
  ['Thunderbird, below', 'Am 04.01.27 um 10:00 schrieb Harbor:\n> Monday?\n\nYes.', 'Yes.'],
  [
    'a signature after it',
    'Yes.\n\nHarbor <jobs@example.com> wrote:\n> Monday?\n\n-- \nAna',
    'Yes.\n\n-- \nAna',
  ],
  [
    'Outlook',
    'Yes.\n\n________________________________\nVon: Harbor <jobs@example.com>\nGesendet: Montag\nAn: Ana\n\nMonday?',
    'Yes.',
  ],
  ['an old Outlook', 'Yes.\r\n-----Original Message-----\r\nMonday?', 'Yes.'],
])('the quote is folded from %s', (_, text, fresh) => {
  expect(foldText(text)).toEqual({ fresh, quoted: expect.stringContaining('Monday?') });
});

test.each([
  '> Monday?\nNo.\n> Tuesday?\nYes.',
  'My figures:\n> 40 patients a day\n\nIs that enough?',
  'See below.\n---------- Forwarded message ---------\nFrom: Dr. Ito\nDate: Monday\nSubject: Reference\n\nShe is excellent.',
  'From: Berlin\nI can come by train.',
])('nothing is folded in “%s”', (text) => {
  expect(foldText(text)).toEqual({ fresh: text, quoted: '' });
});

test('folding loses and repeats no word', () => {
  const line = fc.constantFrom(
    '',
    'Yes',
    '> No',
    '>',
    '-- ',
    'On 4 Jan 2027 at 10:00, Ana',
    'a@b.c wrote:',
    'From: A',
    'To: B',
    '-'.repeat(12),
  );
  const wordsOf = (text) => text.split(/\s+/).filter(Boolean).sort();
  fc.assert(
    fc.property(fc.array(line, { maxLength: 14 }), (lines) => {
      const { fresh, quoted } = foldText(lines.join('\n'));
      expect(wordsOf(`${fresh} ${quoted}`)).toEqual(wordsOf(lines.join(' ')));
    }),
    { seed: 8, numRuns: 500 },
  );
});

test.each([
  ['Gmail', '<div class="gmail_quote"><div>Harbor wrote:</div><blockquote><p>Monday?<br></blockquote></div>'],
  [
    'Outlook',
    '<div id="appendonsend"></div><hr><div id="divRplyFwdMsg">From: Harbor</div><div>Monday?</div>',
  ],
  [
    'Thunderbird',
    '<div class="moz-cite-prefix">Harbor wrote:<br></div>\n<blockquote type="cite">Monday?</blockquote>',
  ],
])('HTML from %s is folded and made safe', async (_, quote) => {
  const html = `<style>p{color:red}</style><div><a href="javascript:x()">Yes</a>, <i>gladly</i><img src="//t.example/a.gif"></div>${quote}`;
  expect((await read({ html })).content).toMatchObject({
    text: 'Yes, gladly',
    html: '<p>Yes, <em>gladly</em></p>',
    quoted: expect.stringContaining('Monday?'),
    blockedImages: 1,
  });
});

test.each([
  ['iso-8859-1', [0x4d, 0xe4, 0x72, 0x7a], 'März'],
  ['windows-1251', [0xc4, 0xe0], 'Да'],
  ['shift_jis', [0x82, 0xcd, 0x82, 0xa2], 'はい'],
  ['iso-2022-jp', [0x1b, 0x24, 0x42, 0x24, 0x4f, 0x24, 0x24, 0x1b, 0x28, 0x42], 'はい'],
  ['gb2312', [0xba, 0xc3], '好'],
  ['ks_c_5601-1987', [0xb3, 0xd7], '네'],
  ['no-such-charset', [0x59, 0x65, 0x73], 'Yes'],
])('%s is read in the subject and the text', async (charset, bytes, text) => {
  const subject = `=?${charset}?B?${Buffer.from(bytes).toString('base64')}?=`;
  const { content } = await raw(
    `Subject: ${subject}\r\nContent-Type: text/plain; charset=${charset}\r\n\r\n`,
    bytes,
  );
  expect(content).toMatchObject({ subject: text, text });
});

test.each([
  ['personal', { headers: { 'Auto-Submitted': 'no' }, subject: 'Out of office days are fine' }],
  ['auto-reply', { headers: { 'X-Autoreply': 'yes' } }],
  ['auto-reply', { subject: 'Automatische Antwort: Ihre Bewerbung' }],
  ['bulk', { headers: { Precedence: 'bulk' } }],
  ['bounce', { from: 'MAILER-DAEMON@mx.example', subject: 'failure notice' }],
  ['noise', { from: 'MAILER-DAEMON@mx.example', subject: 'Warning: message delayed 24 hours' }],
  ['noise', { icalEvent: { method: 'REPLY', content: 'ATTENDEE;PARTSTAT=ACCEPTED:mailto:ana@example.com' } }],
  [
    'personal',
    { icalEvent: { method: 'REPLY', content: 'ATTENDEE;PARTSTAT=DECLINED:mailto:ana@example.com' } },
  ],
])('a mail is %s: %j', async (kind, mail) => {
  expect((await read({ text: 'Hello', ...mail })).kind).toBe(kind);
});

test('a long rule and deep nesting are read like any mail', async () => {
  const text = `Yes.\n${'-'.repeat(15_000)}x`;
  expect(foldText(`${text}\nFrom: A\nTo: B\nDate: C`).fresh).toBe(text);
  const { content } = await read({ html: `${'<b>'.repeat(300)}Yes.` });
  expect([content.text, content.html]).toEqual(['Yes.', undefined]);
});

test.each([
  'https://jobs.example/reply/',
  'https://scanner.example/?url=https%3A%2F%2Fjobs.example%2Finterview%2Fschedule%2F',
  'https://scanner.example/v2/url?u=https-3A__jobs.example_application_',
])('a private link is cut out after %s', async (start) => {
  const { content } = await read({ text: `Yes.\n\n> ${start}${'ab'.repeat(28)}` });
  expect(content.quoted).toBe(`> ${start}…`);
});

test('text after a large pasted image is kept', async () => {
  const html = `<p>See</p><img src="data:image/png;base64,${'A'.repeat(1_200_000)}"><p>Monday suits me</p>`;
  const { content } = await raw('Content-Type: text/html\r\n\r\n', html);
  expect(content.text).toMatch(/^See\s+Monday suits me$/);
});

test('what is too long is attached whole, and what is too large is named', async () => {
  const text = 'A long story. '.repeat(2000).trim();
  const { content, files } = await read({ text });
  expect([content.text.length, files[0].content.toString()]).toEqual([20_000, text]);
  expect(
    await read({ text: 'Hi', attachments: [{ filename: 'film.mp4', content: 'x' }] }, { isPartial: true }),
  ).toMatchObject({
    content: { text: 'Hi', omittedFiles: ['film.mp4'] },
    files: [],
  });
});

test('HTML with too much markup is read in part, and attached whole', async () => {
  const html = `<p>Yes</p>${'<i></i>'.repeat(20_000)}<p>Monday</p>`;
  const { content, files } = await read({ html });
  expect([content.text, files[0].content.toString().trim()]).toEqual(['Yes', html]);
});
