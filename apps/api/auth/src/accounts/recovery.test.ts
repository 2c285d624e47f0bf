import { expect, test } from '@jest/globals';
import {
  http,
  linkIn,
  mailsTo,
  mailTo,
  newUser,
  PASSWORD,
  tokenOf,
  uniqueEmail,
  withDatabase,
} from '@muster/testing';

const NEW_PASSWORD = 'Battery-staple-8';
const login = (email: string, password: string) => http('POST', '/auth/login', { body: { email, password } });
const forgot = (email: string) => http('POST', '/auth/forgot-password', { body: { email } });
const reset = (token: string) =>
  http('POST', `/auth/reset-password/${token}`, { body: { password: NEW_PASSWORD } });
const isSignedIn = async (token: string) => (await http('GET', '/auth/me', { token })).status === 200;
const tokenMailedTo = async (email: string, subject: RegExp) => tokenOf(linkIn(await mailTo(email, subject)));
const inNotices = (work) =>
  withDatabase('muster_auth', (database) => work(database.collection('account_notices')));

test('a reset link is stored only as a digest, works once, and ends every earlier sign-in', async () => {
  const { user, token } = await newUser();
  expect(await isSignedIn(token)).toBe(true);
  await forgot(user.email.toUpperCase());
  const link = await tokenMailedTo(user.email, /^Reset your/);
  expect(
    JSON.stringify(await inNotices((notices) => notices.find({ userId: user._id }).toArray())),
  ).not.toContain(link);

  const answers = await Promise.all([reset(link), reset(link)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(await isSignedIn(token)).toBe(false);
  expect([
    (await login(user.email, PASSWORD)).status,
    (await login(user.email, NEW_PASSWORD)).status,
  ]).toEqual([401, 200]);
  await mailTo(user.email, /password was changed/);
});

test('an expired link, or one meant for something else, resets nothing', async () => {
  const { user } = await newUser();
  await forgot(user.email);
  const link = await tokenMailedTo(user.email, /^Reset your/);
  await inNotices((notices) =>
    notices.updateOne({ userId: user._id, kind: 'reset-password' }, { $set: { expiresAt: new Date() } }),
  );

  for (const token of [link, await tokenMailedTo(user.email, /^Confirm your/)]) {
    expect((await reset(token)).body.message).toBe('Invalid or missing reset token');
  }
});

test('asking for a reset answers alike for anyone, and cannot flood an inbox', async () => {
  const { user } = await newUser();
  const unknown = await forgot(uniqueEmail());
  const answers = await Promise.all(Array.from({ length: 6 }, () => forgot(user.email)));
  for (const { body } of answers) expect(body).toEqual(unknown.body);
  expect(
    await inNotices((notices) => notices.countDocuments({ userId: user._id, kind: 'reset-password' })),
  ).toBe(3);
});

test('an address is confirmed by mail, in the user’s language, and nothing waits for it', async () => {
  const body = {
    firstName: 'Uwe',
    lastName: 'Kahl',
    email: uniqueEmail(),
    password: PASSWORD,
    preferences: { language: 'de' },
  };
  const { token, user } = (await http('POST', '/auth/register', { body })).body;
  expect(user.emailVerified).toBe(false);

  await http('POST', `/auth/verify-email/${await tokenMailedTo(user.email, /^Bestätigen Sie/)}`);
  expect((await http('GET', '/auth/me', { token })).body.user.emailVerified).toBe(true);
});

test('changing the password asks for the current one, keeps this device and signs the others out', async () => {
  const { call, user, token } = await newUser();
  const other = (await login(user.email, PASSWORD)).body.token;
  const change = (currentPassword: string) =>
    call('PUT /auth/password', { body: { currentPassword, newPassword: NEW_PASSWORD } });

  await expect(change('Wrong-horse-7')).rejects.toMatchObject({ status: 400, code: 'WRONG_PASSWORD' });
  await change(PASSWORD);
  expect([await isSignedIn(token), await isSignedIn(other)]).toEqual([true, false]);
  await mailTo(user.email, /password was changed/);
});

test('changing the address asks for the password, tells the old one and ends the links sent to it', async () => {
  const [{ call, user }, neighbour] = [await newUser(), await newUser()];
  await forgot(user.email);
  const [oldReset, oldVerification] = [
    await tokenMailedTo(user.email, /^Reset your/),
    await tokenMailedTo(user.email, /^Confirm your/),
  ];
  const email = uniqueEmail();
  const change = (body) => call('PUT /auth/profile', { body });

  await expect(change({ email })).rejects.toMatchObject({ code: 'PASSWORD_REQUIRED' });
  await expect(change({ email: neighbour.user.email, currentPassword: PASSWORD })).rejects.toMatchObject({
    code: 'EMAIL_TAKEN',
  });
  expect((await change({ email, currentPassword: PASSWORD })).user).toMatchObject({
    email,
    emailVerified: false,
  });

  expect((await mailTo(user.email, /address was changed/)).Text).toContain(email);
  await mailTo(email, /^Confirm your/);
  expect(await mailsTo(email)).toHaveLength(1);
  expect([
    (await reset(oldReset)).status,
    (await http('POST', `/auth/verify-email/${oldVerification}`)).status,
  ]).toEqual([400, 400]);
});

test('devices are listed, and each can be signed out', async () => {
  const { call, user } = await newUser();
  const userAgent = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0';
  const { token } = (
    await http('POST', '/auth/login', {
      body: { email: user.email, password: PASSWORD },
      headers: { 'user-agent': userAgent },
    })
  ).body;
  expect(await isSignedIn(token)).toBe(true);

  const { data: devices } = await call('GET /auth/sessions');
  expect(devices).toMatchObject([
    { browser: 'Firefox', system: 'Windows', address: '127.0.0.1', current: false },
    { current: true },
  ]);
  await call('DELETE /auth/sessions/:sessionId', { params: { sessionId: devices[0]._id } });
  expect(await isSignedIn(token)).toBe(false);
});
