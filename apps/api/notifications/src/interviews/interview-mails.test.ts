import { expect, test } from '@jest/globals';
import {
  eventually,
  hurry,
  invitationIn,
  mailsTo,
  mailTo,
  newInterviewing,
  rawMail,
  timeIn,
  windowIn,
} from '@muster/testing';

const invitationsTo = (email, count) =>
  eventually(async () => {
    const mails = (await mailsTo(email)).filter(({ Attachments }) => Attachments.length > 0);
    expect(mails).toHaveLength(count);
    return (await Promise.all(mails.map(invitationIn))).sort((one, other) => one.sequence - other.sequence);
  });

const subjectsTo = async (email, pattern) =>
  (await mailsTo(email)).map(({ Subject }) => Subject).filter((subject) => pattern.test(subject));

test('both sides get the same calendar invitation, and the time in their own zone', async () => {
  const { user, applicant, offer } = await newInterviewing({ timeZone: 'Europe/Berlin' });
  const { email } = applicant.personalInfo;
  const link = await offer({
    availableSlots: [windowIn(5)],
    notes: 'Doubts about nights',
    videoLink: 'https://meet.example.com/a',
  });
  await link.confirm(0, 'Asia/Tokyo');

  const confirmation = await mailTo(email, /^Interview confirmed/);
  const invitation = await invitationIn(confirmation);
  expect(invitation).toMatchObject({
    method: 'REQUEST',
    start: link.slots[0].startsAt,
    end: link.slots[0].endsAt,
    location: 'https://meet.example.com/a',
    organizer: `mailto:${confirmation.From.Address}`,
    attendees: [email, user.email],
  });
  expect(await rawMail(confirmation)).toMatch(/Content-Type: text\/calendar; charset=utf-8; method=REQUEST/i);
  expect(confirmation.Text).toMatch(/[45]:00.*PM \(Asia\/Tokyo\)/);
  expect(confirmation.ReplyTo).toMatchObject([{ Address: user.email }]);
  expect([confirmation.Text, confirmation.HTML, invitation.description].join()).not.toMatch(
    /Doubts|\/applicants\//,
  );

  const booked = await mailTo(user.email, /^Interview booked/);
  const theirs = await invitationIn(booked);
  expect(booked.Text).toMatch(/9:00.*AM \(Europe\/Berlin\)/);
  expect(theirs).toMatchObject({
    uid: invitation.uid,
    description: expect.stringContaining('Doubts about nights'),
  });
  expect(booked.Text + theirs.description).not.toContain(link.schedulingLink);
});

test('however quickly changes follow, each keeps the UID and raises the sequence', async () => {
  const { call, user, applicant, addMember, schedule } = await newInterviewing();
  const ivo = await addMember('interviewer');
  const { params, _id } = await schedule(timeIn(3), { interviewerIds: [ivo.user._id] });
  for (const body of [{ dateTime: timeIn(4) }, { notes: 'No mail for this' }, { interviewerIds: [user._id] }])
    await call('PUT /interviews/:interviewId', { params, body });
  await call('POST /interviews/:interviewId/cancel', { params, body: { message: 'The ward is closing' } });

  const gist = async (email, count) =>
    (await invitationsTo(email, count)).map(({ uid, sequence, method, status, start }) => {
      expect(uid).toBe(`${_id}@muster`);
      return [sequence, method, status, start];
    });
  const [invited, moved] = [
    [0, 'REQUEST', 'CONFIRMED', timeIn(3)],
    [1, 'REQUEST', 'CONFIRMED', timeIn(4)],
  ];
  const [restaffed, cancelled] = [
    [2, 'REQUEST', 'CONFIRMED', timeIn(4)],
    [3, 'CANCEL', 'CANCELLED', timeIn(4)],
  ];
  expect(await gist(applicant.personalInfo.email, 4)).toEqual([invited, moved, restaffed, cancelled]);
  expect(await gist(ivo.user.email, 3)).toEqual([invited, moved, [2, 'CANCEL', 'CANCELLED', timeIn(4)]]);
  expect(await gist(user.email, 2)).toEqual([restaffed, cancelled]);

  const notice = await mailTo(applicant.personalInfo.email, /^Interview cancelled/);
  expect(notice.Text).toContain('The ward is closing');
  expect(await rawMail(notice)).toMatch(/method=CANCEL/);
});

test('reminders and the scorecard request follow a move, and stop on a cancellation', async () => {
  const { call, company, user, applicant, enter, schedule, saveAvailability } = await newInterviewing();
  await saveAvailability({ reminders: [60] });
  const other = await enter({ firstName: 'Bo' });
  const [moved, cancelled] = [
    await schedule(timeIn(3)),
    await schedule(timeIn(5), { applicantId: other._id }),
  ];
  await call('PUT /interviews/:interviewId', {
    params: moved.params,
    body: { dateTime: timeIn(4, '15:00') },
  });
  await call('DELETE /interviews/:interviewId', { params: cancelled.params });

  expect(await hurry('interviews', 'remind-of-interview', company._id)).toContain(timeIn(4, '14:00'));
  for (const email of [applicant.personalInfo.email, user.email])
    expect((await mailTo(email, /^Reminder/)).Text).toMatch(/3:00.*PM/);
  expect(await subjectsTo(user.email, /^Your scorecard/)).toEqual([]);

  expect(await hurry('interviews', 'end-interview', company._id)).toContain(timeIn(4, '15:30'));
  expect((await mailTo(user.email, /^Your scorecard/)).Text).toContain(`${applicant._id}?tab=scorecards`);
  expect(await subjectsTo(user.email, /^Reminder|^Your scorecard/)).toEqual(
    Array(2).fill(expect.stringContaining('Amara')),
  );
  expect(await subjectsTo(applicant.personalInfo.email, /^Reminder|scorecard/)).toHaveLength(1);
  expect(await subjectsTo(other.personalInfo.email, /^Reminder/)).toEqual([]);
});

test('what people typed stays text in headers, HTML and the invitation', async () => {
  const title = '<img src=x> {{companyName}} $t(greeting) $& Nurse, nights; ICU';
  const { call, job, enter, schedule } = await newInterviewing({ name: 'Evil\r\nBcc: spy@example.com' });
  await call('PUT /jobs/:id', { params: { id: job._id }, body: { title } });
  const applicant = await enter({
    firstName: '<b>"Al";\\',
    lastName: 'X\r\nATTENDEE:mailto:spy@example.com',
  });
  const { email } = applicant.personalInfo;
  await schedule(timeIn(3), {
    applicantId: applicant._id,
    type: 'inPerson',
    location: 'Ward 3; <b>Süd</b>, 東棟',
  });

  const confirmation = await mailTo(email, /^Interview confirmed/);
  expect(confirmation.Subject).toBe(`Interview confirmed: ${title} at Evil Bcc: spy@example.com`);
  expect([...confirmation.To, ...confirmation.Cc, ...confirmation.Bcc].map(({ Address }) => Address)).toEqual(
    [email],
  );
  expect(confirmation.HTML).not.toMatch(/<img src=x|<b>/);

  const { summary, location, attendees, text } = await invitationIn(confirmation);
  expect([summary, location]).toEqual([expect.stringContaining(title), 'Ward 3; <b>Süd</b>, 東棟']);
  expect(attendees.join()).not.toContain('spy@');
  expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
});
