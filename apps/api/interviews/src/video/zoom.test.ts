import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  eventually,
  http,
  hurry,
  invitationIn,
  mailsTo,
  mailTo,
  newInterviewing,
  timeIn,
  withDatabase,
  ZoomServer,
} from '@muster/testing';

let server;
beforeAll(async () => {
  server = await ZoomServer.start();
});
afterAll(() => server.stop());

async function withZoom() {
  const company = await newInterviewing();
  const { call, user, applicant } = company;
  const zoom = server.newAccount();
  const connect = async (changes = {}) =>
    (await call('PUT /interviews/zoom', { body: { ...zoom.credentials, ...changes } })).data;
  await connect();
  return {
    ...company,
    zoom,
    connect,
    host: zoom.addUser(user.email),
    meetings: () => [...zoom.meetings.values()],
    change: ({ params }, body) => call('PUT /interviews/:interviewId', { params, body }),
    until: ({ params }, video) =>
      eventually(async () => {
        const { data } = await call('GET /interviews/:interviewId', { params });
        expect(data.video).toEqual(video);
        return data;
      }),
    invitations: (count) =>
      eventually(async () => {
        const mails = (await mailsTo(applicant.personalInfo.email)).filter((mail) => mail.Attachments.length);
        expect(mails).toHaveLength(count);
        return (await Promise.all(mails.map(invitationIn))).sort(
          (one, other) => one.sequence - other.sequence,
        );
      }),
  };
}

const READY = { source: 'zoom', state: 'ready' };
const failed = (failure) => ({ source: 'zoom', state: 'failed', failure });
const inSeconds = (time) => time.replace('.000', '');

test.concurrent('a meeting is created, moved and deleted with its interview', async () => {
  const { schedule, change, until, meetings, invitations, zoom, call, user } = await withZoom();
  const interview = await schedule(timeIn(3), { duration: 45 });
  const shown = await until(interview, READY);
  expect(meetings()).toMatchObject([
    { host: user.email, start_time: inSeconds(timeIn(3)), duration: 45, join_url: shown.zoomLink },
  ]);
  const [invitation] = await invitations(1);
  expect(invitation.location).toBe(shown.zoomLink);
  expect(JSON.stringify([shown, invitation, await interview.candidate.view()])).not.toContain(
    'zoom.example/s/',
  );

  zoom.tokens.clear();
  await change(interview, { dateTime: timeIn(4) });
  expect((await until(interview, READY)).zoomLink).toBe(shown.zoomLink);
  expect(meetings()).toMatchObject([{ start_time: inSeconds(timeIn(4)) }]);

  zoom.mishaps.push([503]);
  await call('DELETE /interviews/:interviewId', interview);
  await eventually(() => expect(meetings()).toEqual([]));
  expect((await invitations(3)).map(({ method }) => method)).toEqual(['REQUEST', 'REQUEST', 'CANCEL']);
});

test.concurrent('hiccups pass unnoticed, with one invitation that has the link', async () => {
  const { schedule, until, invitations, zoom, concerns } = await withZoom();
  zoom.mishaps.push([429, { code: 429 }, { 'x-ratelimit-type': 'QPS' }], 'drop');
  const { zoomLink } = await until(await schedule(timeIn(3)), READY);
  expect(await invitations(1)).toMatchObject([{ location: zoomLink }]);
  expect(await concerns()).toEqual([]);
});

test.concurrent('an outage keeps the booking, tells the recruiter and sends the link later', async () => {
  const { schedule, until, invitations, zoom, untilConcerns, user } = await withZoom();
  let endOutage;
  zoom.mishaps.push(
    [500],
    [200, '<h1>Proxy</h1>'],
    [201, { id: 1 }],
    () => new Promise((end) => (endOutage = end)),
  );
  const interview = await schedule(timeIn(3));
  await mailTo(user.email, /needs you/);
  expect(await until(interview, failed('unreachable'))).toMatchObject({ status: 'scheduled' });
  expect((await invitations(1))[0].text).not.toContain('zoom.example');

  await eventually(() => endOutage());
  const { zoomLink } = await until(interview, READY);
  expect((await invitations(2))[1]).toMatchObject({ sequence: 1, location: zoomLink });
  await untilConcerns();
});

test.concurrent('the daily limit is waited out until the time that Zoom names', async () => {
  const { schedule, until, host, company } = await withZoom();
  host.changesToday = 100;
  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0)).toISOString();
  const interview = await schedule(timeIn(3));
  await eventually(() => expect(host.changesToday).toBeGreaterThan(100));
  await until(interview, failed('rate-limited'));
  host.changesToday = 0;
  const [retryAt] = await hurry('interviews', 'update-zoom-meeting', company._id);
  expect(retryAt >= midnight).toBe(true);
  await until(interview, READY);
});

test.concurrent(
  'wrong credentials and unknown hosts are named, and mending them retries at once',
  async () => {
    const { schedule, until, connect, host, zoom, meetings, untilConcerns, call, company } = await withZoom();
    expect(await connect({ clientSecret: 'wrong' })).toMatchObject({ failure: 'credentials' });
    const interview = await schedule(timeIn(3));
    await until(interview, failed('credentials'));

    host.mayHost = false;
    expect(await connect()).not.toHaveProperty('failure');
    await until(interview, failed('host'));
    expect(await untilConcerns('video-failed')).toMatchObject([{ note: 'host' }]);

    zoom.addUser('rooms@example.com');
    zoom.hasScopes = false;
    await connect({ clientSecret: '', fallbackHost: 'rooms@example.com' });
    await until(interview, failed('credentials'));
    const status = await call('GET /interviews/zoom');
    expect(status.data.failure).toBe('credentials');
    const stored = await withDatabase('muster_interviews', (database) =>
      database.collection('zoom_accounts').findOne({ companyId: company._id }),
    );
    expect(JSON.stringify([status, stored])).not.toContain(zoom.credentials.clientSecret);

    zoom.hasScopes = true;
    await call('PUT /interviews/:interviewId', { ...interview, body: { useZoom: true } });
    await until(interview, READY);
    expect(meetings()).toMatchObject([{ host: 'rooms@example.com' }]);
    await untilConcerns();
  },
);

test.concurrent('a change made while Zoom is answering leaves no stray or stale meeting', async () => {
  const { offer, call, change, until, meetings, zoom, schedule } = await withZoom();
  const booked = async () => ({
    params: { interviewId: (await call('GET /interviews/upcoming')).data[0]._id },
  });
  zoom.mishaps.push(async () => change(await booked(), { dateTime: timeIn(20), overrideConflicts: true }));
  await (await offer()).confirm(0);
  const first = await booked();
  await eventually(() => expect(meetings()).toMatchObject([{ start_time: inSeconds(timeIn(20)) }]));
  await until(first, READY);

  zoom.meetings.clear();
  await change(first, { dateTime: timeIn(21) });
  expect((await until(first, READY)).zoomLink).toBe(meetings()[0].join_url);
  await change(first, { videoLink: 'https://meet.example/abc' });
  await eventually(() => expect(meetings()).toEqual([]));

  let created;
  zoom.mishaps.push(async () => {
    await call('DELETE /interviews/:interviewId', await booked());
    created = true;
  });
  await schedule(timeIn(3));
  await eventually(() => expect([created, meetings()]).toEqual([true, []]));
});

test.concurrent('the switches are honoured, and no link is ever invented', async () => {
  const { schedule, saveAvailability, call, change, until, token, meetings } = await withZoom();
  await saveAvailability({ zoomSettings: { createAutomatically: false } });
  const bare = await schedule(timeIn(3));
  expect(bare.video.source).toBe('none');
  expect(bare).not.toHaveProperty('zoomLink');
  await change(bare, { useZoom: true });
  await until(bare, READY);

  await saveAvailability({ zoomSettings: { enabled: false, createAutomatically: true } });
  await call('PUT /interviews/me', { body: { meetingLink: 'https://meet.example/rita' } });
  const standing = await schedule(timeIn(4));
  expect(standing.zoomLink).toBe('https://meet.example/rita');
  const { body } = await http('PUT', `/interviews/${standing._id}`, { token, body: { useZoom: true } });
  expect(body.code).toBe('ZOOM_NOT_CONNECTED');
  expect(meetings()).toHaveLength(1);
});

test('erasing a candidate deletes their meeting, whose topic has their name', async () => {
  const { call, applicant, schedule, meetings } = await withZoom();
  await schedule(timeIn(3));
  await eventually(() => expect(meetings()).toHaveLength(1));
  await call('POST /applicants/:id/erase', { params: { id: applicant._id } });
  await eventually(() => expect(meetings()).toEqual([]));
});
