import { afterAll, expect, test } from '@jest/globals';
import {
  eventOf,
  eventually,
  hourFrom,
  http,
  hurry,
  icsOf,
  icsTime,
  newInterviewing,
  startCalendarServer,
  timeIn,
  windowIn,
  withDatabase,
} from '@muster/testing';

const server = await startCalendarServer();
afterAll(() => server.stop());

const stored = (companyId) =>
  withDatabase('muster_interviews', (database) =>
    database.collection('calendar_connections').find({ companyId }).toArray(),
  );

async function withCalendar(...events) {
  const company = await newInterviewing();
  const { call, applicant } = company;
  const file = server.publish(icsOf(...events));
  const { data: connection } = await call('POST /interviews/me/calendars', {
    body: { kind: 'ics', url: file.url },
  });
  const params = { connectionId: connection._id };
  return {
    ...company,
    file,
    connection,
    params,
    check: async () => (await call('POST /interviews/me/calendars/:connectionId/check', { params })).data,
    offerMorning: () =>
      company.offer({ availableSlots: [{ ...windowIn(3), startTime: '09:00', endTime: '13:00' }] }),
    async conflictsAt(dateTime) {
      const { data } = await call('POST /interviews/conflicts', {
        body: { applicantId: applicant._id, dateTime },
      });
      return data.conflicts.map(({ kind }) => kind).filter((kind) => kind !== 'outside-hours');
    },
  };
}

test('busy times are not offered, and are read again at booking', async () => {
  const { file, offerMorning, schedule, conflictsAt } = await withCalendar(
    hourFrom(timeIn(2, '09:00'), 'RRULE:FREQ=DAILY'),
  );
  const offer = await offerMorning();
  expect((await offer.view()).body.data.slots[0].startsAt).toBe(timeIn(3, '10:15'));
  expect(file.requests).toBe(1);
  expect(await conflictsAt(timeIn(400, '09:00'))).toEqual(['calendar']);
  expect(await conflictsAt(timeIn(800, '09:00'))).toEqual(['calendar-unreadable']);

  file.text = icsOf(hourFrom(timeIn(3, '10:00')));
  expect((await offer.confirm(0)).body.code).toBe('SLOT_TAKEN');
  file.text = icsOf(hourFrom(timeIn(4, '10:00')));
  await expect(schedule(timeIn(4, '10:00'))).rejects.toMatchObject({ code: 'SCHEDULE_CONFLICT' });
});

test('a calendar that fails is shown with its cause, and its last copy still counts', async () => {
  const { call, company, file, params, check, offerMorning, conflictsAt, untilConcerns } = await withCalendar(
    hourFrom(timeIn(4, '10:00')),
  );
  const stateOf = async () => (await call('GET /interviews/interviewers')).data[0].calendar;
  expect(await stateOf()).toBe('connected');
  file.status = 404;
  await hurry('interviews', 'read-calendar', company._id);
  expect((await call('GET /interviews/me/calendars')).data[0].failure).toMatchObject({
    code: 'CALENDAR_GONE',
    detail: 'HTTP 404',
  });
  expect(await stateOf()).toBe('unreadable');
  expect(await conflictsAt(timeIn(4, '10:00'))).toEqual(['calendar', 'calendar-unreadable']);
  expect((await (await offerMorning()).confirm(0)).status).toBe(200);
  await untilConcerns('calendar-unchecked');

  file.status = 503;
  expect((await check()).failure.code).toBe('CALENDAR_SERVER_FAILED');
  await call('PUT /interviews/me/calendars/:connectionId', { params, body: { url: server.publish().url } });
  expect([await stateOf(), await conflictsAt(timeIn(4, '10:00'))]).toEqual(['connected', []]);
  expect(await hurry('interviews', 'read-calendar', company._id)).toHaveLength(1);
});

test('a whole day follows the member’s own zone', async () => {
  const { call, company, conflictsAt } = await withCalendar(
    eventOf(`DTSTART;VALUE=DATE:${icsTime(windowIn(5).date)}`),
  );
  expect(await conflictsAt(timeIn(4, '20:00'))).toEqual([]);
  const { data } = await call('GET /interviews/availability/:companyId', {
    params: { companyId: company._id },
  });
  await call('PUT /interviews/me', { body: { hours: { ...data.availability, timeZone: 'Asia/Tokyo' } } });
  expect(await conflictsAt(timeIn(4, '20:00'))).toEqual(['calendar']);
});

test('an address that cannot be read is refused with its cause, and not kept', async () => {
  const { token, call } = await newInterviewing();
  const connect = async (url, more = {}) =>
    (await http('POST', '/interviews/me/calendars', { token, body: { kind: 'ics', url, ...more } })).body;
  const { url } = server.publish('<html>Sign in</html>');
  expect((await connect(url)).code).toBe('CALENDAR_NOT_ICS');
  expect((await connect(`${url}x`)).message).toMatch(/No calendar is shared.*HTTP 404/);
  expect((await connect(url, { kind: 'caldav', username: 'ana', password: 'x' })).code).toBe(
    'CALENDAR_NOT_CALDAV',
  );
  // It is taken for https, which this server does not speak.
  expect((await connect(url.replace('http', 'webcal'))).code).toBe('CALENDAR_UNTRUSTED');
  expect((await connect(url.replace('http', 'ftp'))).issues[0].path).toBe('url');
  expect((await call('GET /interviews/me/calendars')).data).toEqual([]);
});

test('only times are kept, the address is sealed, and a connection is its member’s alone', async () => {
  const { call, company, addMember, token } = await newInterviewing();
  const member = await addMember('interviewer');
  const file = server.publish(icsOf(hourFrom(timeIn(3), 'SUMMARY:Dentist')));
  const { data } = await member.call('POST /interviews/me/calendars', {
    body: { kind: 'ics', url: file.url },
  });
  const records = await stored(company._id);
  expect(records[0].copy.busy).toHaveLength(1);
  expect(JSON.stringify([data, records])).not.toMatch(new RegExp(`${file.secret}|Dentist`));
  expect((await call('GET /interviews/me/calendars')).data).toEqual([]);
  expect((await http('DELETE', `/interviews/me/calendars/${data._id}`, { token, body: {} })).status).toBe(
    404,
  );

  await member.call('POST /team/leave');
  await eventually(async () => expect(await stored(company._id)).toEqual([]));
});
