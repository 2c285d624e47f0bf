// What RFC 4791 allows and Radicale never does.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from '@jest/globals';
import { hourFrom, icsOf, newInterviewing, timeIn } from '@muster/testing';

const servers = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

async function serve(answers, challenge = 'Basic realm="calendars"') {
  const server = createServer(({ method, url, headers }, response) => {
    if (headers.authorization !== `Basic ${btoa('ana:secret')}`)
      return response.writeHead(401, { 'www-authenticate': challenge }).end();
    const answer = answers[`${method} ${url}`];
    response
      .writeHead(answer ? 207 : 404)
      .end(`<multistatus xmlns="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav">${answer}</multistatus>`);
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

const resource = (href, properties, status = '200 OK') =>
  `<response><href>${href}</href><propstat><prop>${properties}</prop><status>HTTP/1.1 ${status}</status></propstat></response>`;
const CALENDAR = '<resourcetype><collection/><C:calendar/></resourcetype>';

test('a home on another host, a transparent calendar, a list cut short and Digest sign-in', async () => {
  const { call, schedule } = await newInterviewing();
  const connect = (url, password = 'secret') =>
    call('POST /interviews/me/calendars', { body: { kind: 'caldav', url, username: 'ana', password } });
  const event = icsOf(hourFrom(timeIn(3), 'SUMMARY:a \u000b b'));
  const answers = {
    'PROPFIND /home/':
      resource('/home/work/', `${CALENDAR}<displayname>Work</displayname>`) +
      resource(
        '/home/shared/',
        `${CALENDAR}<C:schedule-calendar-transp><C:transparent/></C:schedule-calendar-transp>`,
      ) +
      resource('/home/inbox/', '<resourcetype><collection/><C:schedule-inbox/></resourcetype>'),
    'REPORT /home/work/':
      resource('/home/work/', '<C:calendar-data/>', '404 Not Found') +
      resource('/home/work/1.ics', `<C:calendar-data><![CDATA[${event}]]></C:calendar-data>`),
  };
  const home = await serve(answers);
  const front = await serve({
    'PROPFIND /': resource('/', '<current-user-principal><href>/ana</href></current-user-principal>'),
    'PROPFIND /ana': resource(
      '/ana',
      `<C:calendar-home-set><href>${home}/home/</href></C:calendar-home-set>`,
    ),
  });

  expect((await connect(front)).data.calendars).toMatchObject([
    { name: 'Work', isIgnored: false },
    { name: '/home/shared/', isIgnored: true },
  ]);
  await expect(schedule(timeIn(3))).rejects.toMatchObject({ code: 'SCHEDULE_CONFLICT' });
  expect((await schedule(timeIn(4))).status).toBe('scheduled');

  answers['REPORT /home/work/'] +=
    '<response><href>/home/work/</href><status>HTTP/1.1 507 Insufficient Storage</status></response>';
  await expect(connect(front)).rejects.toMatchObject({ code: 'CALENDAR_INCOMPLETE' });
  await expect(connect(await serve({}, 'Digest realm="calendars"'), 'any')).rejects.toMatchObject({
    code: 'CALENDAR_SIGN_IN_UNSUPPORTED',
  });
});
