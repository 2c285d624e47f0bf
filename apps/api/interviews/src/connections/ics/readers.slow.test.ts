import { afterAll, expect, test } from '@jest/globals';
import { eventually, hourFrom, icsOf, newCompany, startCalendarServer, timeIn } from '@muster/testing';

const server = await startCalendarServer();
afterAll(() => server.stop());

const connect = ({ call }, { url }) => call('POST /interviews/me/calendars', { body: { kind: 'ics', url } });

/** ical.js looks for the next 30 February for ever. */
const ENDLESS = icsOf(
  'BEGIN:VTIMEZONE',
  'TZID:Endless',
  'BEGIN:STANDARD',
  'DTSTART:20200101T000000',
  'TZOFFSETFROM:+0100',
  'TZOFFSETTO:+0100',
  'RRULE:FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30',
  'END:STANDARD',
  'END:VTIMEZONE',
  hourFrom(timeIn(3)).replace(/DTSTART:(\w+)Z/, 'DTSTART;TZID=Endless:$1'),
);

test('a calendar that never finishes is stopped, and holds up no other company', async () => {
  const [one, other] = await Promise.all([newCompany(), newCompany()]);
  const [endless, plain] = [server.publish(ENDLESS), server.publish(icsOf(hourFrom(timeIn(3))))];
  const outcomes = [];
  const stopped = connect(one, endless).catch(({ code }) => outcomes.push(code));
  await eventually(() => expect(endless.requests).toBe(1));
  await connect(other, plain);
  outcomes.push('connected');
  await stopped;
  expect(outcomes).toEqual(['connected', 'CALENDAR_TOO_LARGE']);
  expect((await connect(one, plain)).data.failure).toBeUndefined();
});
