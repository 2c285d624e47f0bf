import { expect, test } from '@jest/globals';
import {
  apply,
  attachmentOf,
  http,
  mailTo,
  newCompany,
  rawMail,
  schedulingLinkIn,
  windowIn,
} from '@muster/testing';
import ICAL from 'ical.js';

async function bookInterview({ companyName = 'Harbor Clinic', title = 'Registered Nurse', person = {} }) {
  const company = await newCompany({ name: companyName, timeZone: 'Europe/Berlin' });
  const applicant = await company.addApplicant(await company.publishJob({ title }), { person });
  const { email } = applicant.personalInfo;
  const { data: offer } = await company.call('POST /interviews/schedule/ai', {
    body: { applicantId: applicant._id, availableSlots: [windowIn(5)] },
  });
  const token = schedulingLinkIn(await mailTo(email, /^Choose a time/))
    .split('/')
    .at(-1);
  await http('POST', `/interviews/slots/confirm/${token}`, {
    body: { slotIndex: 0, timeZone: 'Asia/Tokyo' },
  });

  const confirmation = await mailTo(email, /^Interview confirmed/);
  return { email, interviewer: company.user.email, slot: offer.slots[0], confirmation };
}

async function invitationIn(mail) {
  const calendar = new ICAL.Component(ICAL.parse(await attachmentOf(mail, 'invite.ics')));
  return { calendar, event: new ICAL.Event(calendar.getFirstSubcomponent('vevent')) };
}

test('the receipt names the employer and the job', async () => {
  const { publishJob } = await newCompany();
  const mail = await mailTo(await apply(await publishJob()), /^Application received/);
  expect(mail.Subject).toBe('Application received: Registered Nurse at Harbor Clinic');
  expect(mail.From.Name).toBe('Harbor Clinic');
  for (const part of [mail.Text, mail.HTML])
    expect(part).toMatch(/Hello Amara,[^]*Registered Nurse at Harbor Clinic/);
});

test('both sides get the same calendar invitation, and the time in their own zone', async () => {
  const { email, interviewer, slot, confirmation } = await bookInterview({});
  const { calendar, event } = await invitationIn(confirmation);

  expect(calendar.getFirstPropertyValue('method')).toBe('REQUEST');
  expect([event.startDate, event.endDate].map((time) => time.toJSDate().toISOString())).toEqual([
    slot.startsAt,
    slot.endsAt,
  ]);
  expect(event.organizer.toLowerCase()).toBe(`mailto:${interviewer}`);
  expect(event.attendees.map((attendee) => attendee.getFirstValue().toLowerCase())).toContain(
    `mailto:${email}`,
  );
  expect(await rawMail(confirmation)).toMatch(/Content-Type: text\/calendar; charset=utf-8; method=REQUEST/i);
  expect(confirmation.Text).toMatch(/[45]:00.*PM \(Asia\/Tokyo\)/);
  expect(confirmation.ReplyTo).toMatchObject([{ Address: interviewer }]);

  const booked = await mailTo(interviewer, /^Interview booked/);
  expect(booked.Text).toMatch(/9:00.*AM \(Europe\/Berlin\)/);
  expect((await invitationIn(booked)).event.uid).toBe(event.uid);
});

test('what people typed stays text in headers, HTML and the invitation', async () => {
  const title = '<img src=x> {{companyName}} $t(greeting) $& Nurse, nights; ICU';
  const { email, confirmation } = await bookInterview({
    companyName: 'Evil\r\nBcc: spy@example.com',
    title,
    person: { firstName: '<b>"Al";\\', lastName: 'X\r\nATTENDEE:mailto:spy@example.com' },
  });

  expect(confirmation.Subject).toBe(`Interview confirmed: ${title} at Evil Bcc: spy@example.com`);
  expect([...confirmation.To, ...confirmation.Cc, ...confirmation.Bcc].map(({ Address }) => Address)).toEqual(
    [email],
  );
  expect(confirmation.HTML).not.toMatch(/<img|<b>/);

  const { event } = await invitationIn(confirmation);
  expect(event.summary).toContain(title);
  expect(event.attendees.map((attendee) => attendee.getFirstValue()).join()).not.toContain('spy@');
});
