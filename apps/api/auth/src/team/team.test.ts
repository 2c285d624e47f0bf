import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from '@jest/globals';
import {
  http,
  linkIn,
  mailTo,
  newCompany,
  newUser,
  PASSWORD,
  stack,
  tokenOf,
  uniqueEmail,
  withDatabase,
} from '@muster/testing';

const invite = async ({ call }, email = uniqueEmail(), role = 'recruiter') =>
  (await call('POST /team/invitations', { body: { email, role } })).data;
const look = (link: string) => http('GET', `/auth/invitation/${tokenOf(link)}`);
const register = (link: string) =>
  http('POST', `/auth/invitation/${tokenOf(link)}/register`, {
    body: { firstName: 'Sam', lastName: 'Ito', password: PASSWORD },
  });
const signIn = (link: string, password = PASSWORD) =>
  http('POST', `/auth/invitation/${tokenOf(link)}/sign-in`, { body: { password } });
const setRole = ({ call }, { user }, role: string) =>
  call('PUT /team/members/:userId', { params: { userId: user._id }, body: { role } });

test('an invitation arrives by mail, and lets one person in with its role', async () => {
  const admin = await newCompany();
  const { email } = await invite(admin, uniqueEmail(), 'hiring_manager');
  await expect(invite(admin, email)).rejects.toMatchObject({ code: 'ALREADY_INVITED' });
  const link = linkIn(await mailTo(email, /^Rita Moreno invites you to Harbor Clinic/));
  expect((await look(link)).body.data).toEqual({
    email,
    role: 'hiring_manager',
    invitedBy: 'Rita Moreno',
    companyName: 'Harbor Clinic',
    hasAccount: false,
  });

  const answers = await Promise.all([register(link), register(link)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 404]);
  expect(answers.find(({ body }) => body.user).body.user).toMatchObject({
    role: 'hiring_manager',
    companyId: admin.company._id,
    emailVerified: true,
  });
  await expect(invite(admin, email)).rejects.toMatchObject({ code: 'ALREADY_MEMBER' });
});

test('resending, revoking and a week each end a link', async () => {
  const admin = await newCompany();
  const [first, stale] = [await invite(admin), await invite(admin)];
  const params = { invitationId: first._id };
  const { data: second } = await admin.call('POST /team/invitations/:invitationId/resend', { params });
  expect([(await look(first.link)).status, (await look(second.link)).status]).toEqual([404, 200]);

  await admin.call('DELETE /team/invitations/:invitationId', { params });
  await withDatabase('muster_auth', (database) =>
    database
      .collection('invitations')
      .updateOne({ _id: stale._id }, { $set: { sentAt: new Date(Date.now() - 7 * 86_400_000) } }),
  );
  expect([(await register(second.link)).status, (await register(stale.link)).status]).toEqual([404, 404]);
});

test('an account joins with its own password, unless it has a company already', async () => {
  const [admin, rival, loner] = [await newCompany(), await newCompany(), await newUser()];
  const { link } = await invite(admin, loner.user.email);
  expect([
    (await register(link)).body.code,
    (await signIn(link, 'Wrong-horse-7')).status,
    (await signIn(link)).status,
  ]).toEqual(['EMAIL_TAKEN', 401, 200]);
  expect((await loner.call('GET /jobs')).data).toEqual([]);

  expect((await signIn((await invite(admin, rival.user.email)).link)).body.code).toBe('COMPANY_EXISTS');
});

test('a change of role and a removal hold on the very next request, and history keeps the name', async () => {
  const admin = await newCompany();
  const member = await admin.addMember('admin');
  const { _id: id } = await admin.addApplicant(await admin.publishJob());
  await member.call('PUT /applicants/:id', { params: { id }, body: { status: { current: 'offer' } } });
  const backDoor = await invite(member);

  await setRole(admin, member, 'interviewer');
  await expect(member.call('GET /jobs')).rejects.toMatchObject({ status: 403 });
  expect((await look(backDoor.link)).status).toBe(404);
  await admin.call('DELETE /team/members/:userId', { params: { userId: member.user._id } });
  await expect(member.call('GET /auth/me')).rejects.toMatchObject({ status: 401 });

  expect(
    (await admin.call('GET /applicants/:id', { params: { id } })).data.status.history.at(-1).by.name,
  ).toBe('Sam Ito');
  expect((await admin.call('GET /team/members')).data.map(({ _id }) => _id)).toEqual([admin.user._id]);
});

test('a request that is still being sent when its admin is demoted is refused', async () => {
  const admin = await newCompany();
  const second = await admin.addMember('admin');
  const headers = { authorization: `Bearer ${second.token}`, 'content-type': 'application/json' };
  const slow = request(`${stack().url}/api/team/members/${second.user._id}`, { method: 'PUT', headers });
  const answered = once(slow, 'response');
  await new Promise((resolve) => slow.write('{', resolve));
  await second.call('GET /team/members');

  await setRole(admin, second, 'interviewer');
  slow.end('"role": "admin"}');
  expect((await answered)[0].resume().statusCode).toBe(403);
});

test('the last admin cannot leave or be demoted, even when two step down together', async () => {
  const admin = await newCompany();
  await expect(admin.call('POST /team/leave')).rejects.toMatchObject({ code: 'LAST_ADMIN' });
  await expect(setRole(admin, admin, 'recruiter')).rejects.toMatchObject({ code: 'LAST_ADMIN' });

  const second = await admin.addMember('admin');
  const outcomes = await Promise.allSettled([
    admin.call('POST /team/leave'),
    setRole(second, second, 'recruiter'),
  ]);
  expect(outcomes.map(({ reason }) => reason?.code ?? 'done').sort()).toEqual(['LAST_ADMIN', 'done']);
});

test('the audit log tells who did what, and filters by act, person and time', async () => {
  const admin = await newCompany();
  const member = await admin.addMember('recruiter');
  await http('POST', '/auth/login', { body: { email: member.user.email, password: PASSWORD } });
  await setRole(admin, member, 'interviewer');
  await admin.call('PUT /companies/:companyId', {
    params: { companyId: admin.company._id },
    body: {
      name: 'Harbor Clinic',
      settings: { autoRejectThreshold: 20, schedulingPreferences: { bufferTime: 5 } },
    },
  });
  const log = async (query = {}) => (await admin.call('GET /audit-log', { query })).data;

  const entries = await log();
  expect(entries.map(({ action }) => action)).toEqual([
    'company.settings-changed',
    'team.role-changed',
    'session.signed-in',
    'team.joined',
    'team.invited',
    'company.created',
  ]);
  expect(entries[0].changes).toEqual([
    { field: 'settings.autoRejectThreshold', from: 30, to: 20 },
    { field: 'settings.schedulingPreferences.bufferTime', from: 15, to: 5 },
  ]);
  expect(await log({ action: 'team.role-changed' })).toMatchObject([
    {
      actor: { name: 'Rita Moreno' },
      subject: 'Sam Ito',
      changes: [{ from: 'recruiter', to: 'interviewer' }],
      address: '127.0.0.1',
    },
  ]);
  expect(await log({ actorId: member.user._id })).toHaveLength(2);
  expect(await log({ from: entries[2].at, to: entries[0].at })).toEqual(entries.slice(1, 3));
});
