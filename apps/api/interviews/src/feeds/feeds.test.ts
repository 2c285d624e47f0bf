import { expect, test } from '@jest/globals';
import { newInterviewing, timeIn } from '@muster/testing';
import ICAL from 'ical.js';

async function eventsAt(url) {
  const response = await fetch(url);
  expect(response.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  const text = await response.text();
  expect(text).not.toMatch(/Ask about the gap|\r\nX-INJECTED/);
  return ICAL.Component.fromString(text)
    .getAllSubcomponents('vevent')
    .map((component) => {
      const { uid, sequence, startDate, summary, location } = new ICAL.Event(component);
      return { uid, sequence, start: startDate.toJSDate().toISOString(), summary, location };
    });
}

const renew = async ({ call }) => (await call('POST /interviews/me/feed')).data.url;
const statusOf = async (url) => (await fetch(url)).status;

test('a feed holds its member’s interviews as they move and go, and no notes', async () => {
  const company = await newInterviewing({ name: 'Harbor\r\nX-INJECTED:1' });
  const { call, schedule, enter, addMember } = company;
  const [colleague, applicant] = await Promise.all([
    addMember('interviewer'),
    enter({ lastName: 'Ø; a, b\\n' }),
  ]);
  const location = 'Room 4, floor 2; left';
  const { _id, params } = await schedule(timeIn(3), {
    applicantId: applicant._id,
    type: 'inPerson',
    location,
    notes: 'Ask about the gap',
  });
  const theirs = await schedule(timeIn(4), { interviewerIds: [colleague.user._id] });
  const url = await renew(company);
  const event = { uid: `${_id}@muster`, summary: 'Amara Ø; a, b\\n · Registered Nurse', location };
  expect(await eventsAt(url)).toEqual([{ ...event, sequence: 0, start: timeIn(3) }]);
  expect(await eventsAt(await renew(colleague))).toMatchObject([{ uid: `${theirs._id}@muster` }]);

  await call('PUT /interviews/:interviewId', { params, body: { dateTime: timeIn(5) } });
  expect(await eventsAt(url)).toEqual([{ ...event, sequence: 1, start: timeIn(5) }]);
  await call('POST /interviews/:interviewId/cancel', { params, body: {} });
  expect(await eventsAt(url)).toEqual([]);
});

test('an address ends when it is replaced or switched off, or its member leaves', async () => {
  const member = await (await newInterviewing()).addMember('interviewer');
  const shown = async () => (await member.call('GET /interviews/me/feed')).data.url;
  expect(await shown()).toBeNull();
  const [first, second] = [await renew(member), await renew(member)];
  expect([await statusOf(first), await statusOf(second), await shown()]).toEqual([404, 200, second]);
  await member.call('DELETE /interviews/me/feed');
  expect([await statusOf(second), await shown()]).toEqual([404, null]);

  const third = await renew(member);
  await member.call('POST /team/leave');
  expect(await statusOf(third)).toBe(404);
});
