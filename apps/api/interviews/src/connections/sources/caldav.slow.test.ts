import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  eventOf,
  eventually,
  hourFrom,
  icsOf,
  icsTime,
  installUnlessFound,
  newInterviewing,
  timeIn,
  windowIn,
} from '@muster/testing';

const folder = mkdtempSync(path.join(tmpdir(), 'muster-radicale-'));
const users = path.join(folder, 'users');
let radicale, origin, password;

async function listening(answer?) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

const setPassword = (next) => writeFileSync(users, `ana:${(password = next)}\n`);

async function dav(method, route, body) {
  const authorization = `Basic ${Buffer.from(`ana:${password}`).toString('base64')}`;
  const response = await fetch(`${origin}/ana/${route}`, { method, body, headers: { authorization } });
  expect(response.status).toBe(201);
}

const makeCalendar = (route, name, component = 'VEVENT') =>
  dav(
    'MKCALENDAR',
    route,
    `<c:mkcalendar xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav"><d:set><d:prop>
    <d:displayname>${name}</d:displayname>
    <c:supported-calendar-component-set><c:comp name="${component}"/></c:supported-calendar-component-set>
  </d:prop></d:set></c:mkcalendar>`,
  );
const put = (calendar, ...events) => dav('PUT', `${calendar}/${randomUUID()}.ics`, icsOf(...events));

beforeAll(async () => {
  installUnlessFound('radicale', 'radicale');
  const probe = await listening();
  await once(probe.server.close(), 'close');
  origin = probe.origin;
  setPassword('Grüße 1');
  const options = {
    'server-hosts': new URL(origin).host,
    'storage-filesystem-folder': path.join(folder, 'data'),
    'auth-type': 'htpasswd',
    'auth-htpasswd-filename': users,
    'auth-htpasswd-encryption': 'plain',
    'auth-delay': '0.01',
  };
  radicale = spawn(
    'radicale',
    ['--config', '', ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)],
    { stdio: 'ignore' },
  );
  await eventually(() => fetch(origin));

  await makeCalendar('work/', 'Work &amp; more');
  await makeCalendar('f%C3%AAtes/', 'Holidays');
  await makeCalendar('tasks/', 'Tasks', 'VTODO');
  await put(
    'work',
    hourFrom(timeIn(-70), 'UID:daily', 'RRULE:FREQ=DAILY', `EXDATE:${icsTime(timeIn(4))}`),
    hourFrom(timeIn(5, '14:00'), 'UID:daily', `RECURRENCE-ID:${icsTime(timeIn(5))}`),
  );
  await put('f%C3%AAtes', eventOf(`DTSTART;VALUE=DATE:${icsTime(windowIn(6).date)}`));
}, 600_000);

afterAll(async () => {
  if (radicale?.kill()) await once(radicale, 'exit');
  rmSync(folder, { recursive: true });
});

async function newMember() {
  const company = await newInterviewing();
  const { call, applicant } = company;
  return {
    ...company,
    connect: async (url, changes = {}) =>
      (
        await call('POST /interviews/me/calendars', {
          body: { kind: 'caldav', url, username: 'ana', password, ...changes },
        })
      ).data,
    async isBusy(dateTime) {
      const { data } = await call('POST /interviews/conflicts', {
        body: { applicantId: applicant._id, dateTime },
      });
      return data.conflicts.some(({ kind }) => kind === 'calendar');
    },
  };
}

const namesIn = ({ calendars }) => calendars.map(({ name }) => name).sort();

test('calendars are found from the server, the account, the well-known address or a calendar', async () => {
  const { connect } = await newMember();
  for (const route of ['', '/ana/', '/.well-known/caldav', '/.web/'])
    expect(namesIn(await connect(origin + route))).toEqual(['Holidays', 'Work & more']);
  expect(namesIn(await connect(`${origin}/ana/work`))).toEqual(['Work & more']);
});

test('series, exceptions, overrides and whole days are busy, and are read again at booking', async () => {
  const { call, connect, isBusy, schedule } = await newMember();
  const { _id: connectionId, calendars } = await connect(origin);
  const times = [timeIn(3), timeIn(4), timeIn(5), timeIn(5, '14:00'), timeIn(6, '16:00')];
  expect(await Promise.all(times.map(isBusy))).toEqual([true, false, false, true, true]);

  const ignored = [calendars.find(({ name }) => name === 'Holidays').id];
  await call('PUT /interviews/me/calendars/:connectionId', { params: { connectionId }, body: { ignored } });
  await put('work', hourFrom(timeIn(7, '16:00')));
  await expect(schedule(timeIn(7, '16:00'))).rejects.toMatchObject({ code: 'SCHEDULE_CONFLICT' });
  expect((await schedule(timeIn(6, '16:00'))).status).toBe('scheduled');
});

test('a password that is wrong, or has changed, is named as the cause and can be replaced', async () => {
  const { call, connect } = await newMember();
  await expect(connect(origin, { password: 'wrong' })).rejects.toMatchObject({
    code: 'CALENDAR_PASSWORD_REFUSED',
  });
  const params = { connectionId: (await connect(origin))._id };
  setPassword('another');
  const checked = await call('POST /interviews/me/calendars/:connectionId/check', { params });
  expect(checked.data.failure.code).toBe('CALENDAR_PASSWORD_REFUSED');
  const update = (body) => call('PUT /interviews/me/calendars/:connectionId', { params, body });
  await expect(update({ url: origin })).rejects.toMatchObject({ code: 'VALIDATION_FAILED' });
  const { data } = await update({ password });
  expect([data.failure, JSON.stringify(data).includes(password)]).toEqual([undefined, false]);
});

test('the password follows no redirect to another origin, which the refusal names', async () => {
  const { connect } = await newMember();
  const front = await listening((_, response) =>
    response.writeHead(301, { location: `${origin}/ana/` }).end(),
  );
  const refusal = await connect(front.origin).catch((error) => error);
  front.server.close();
  expect(refusal).toMatchObject({
    code: 'CALENDAR_MOVED',
    message: expect.stringContaining(`${origin}/ana/`),
  });
});
