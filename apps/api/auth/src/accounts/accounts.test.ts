import { expect, test } from '@jest/globals';
import { http, newCompany, newUser, PASSWORD, uniqueEmail, withDatabase } from '@muster/testing';

const register = (fields = {}) =>
  http('POST', '/auth/register', {
    body: { firstName: 'Rita', lastName: 'Moreno', email: uniqueEmail(), password: PASSWORD, ...fields },
  });
const login = (email: string, password = PASSWORD) =>
  http('POST', '/auth/login', { body: { email, password } });
const cookieOf = ({ headers }) => headers.get('set-cookie')?.split(';')[0];
const renew = (cookie: string) => http('POST', '/auth/renew', { headers: { cookie } });
const claimsOf = (token: string) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());

test('registering signs in, with a token that names the user and works in either header', async () => {
  const { status, body } = await register();
  expect(status).toBe(201);
  expect(claimsOf(body.token).user).toEqual({ id: body.user._id });
  expect(body.user).toMatchObject({ title: 'Recruiter', companyId: null });

  const me = await http('GET', '/auth/me', { headers: { 'x-auth-token': body.token } });
  expect(me.body).toMatchObject({ success: true, user: body.user, data: { company: null } });
  expect(JSON.stringify(me.body)).not.toMatch(/password|argon/i);
});

test('an address is one account, whatever its case or padding', async () => {
  const email = uniqueEmail();
  await register({ email: ` ${email.toUpperCase()} ` });
  expect((await register({ email })).body.code).toBe('EMAIL_TAKEN');
  expect((await login(email)).body.user.email).toBe(email);
});

test('a weak password is told each rule that it misses', async () => {
  const { body } = await register({ password: 'short' });
  expect(body.message).toBe('Password must be at least 8 characters long');
  expect(body.issues).toHaveLength(4);
});

test('a wrong password and an unknown address get the same answer', async () => {
  const { user } = await newUser();
  const [wrong, unknown] = [await login(user.email, 'Wrong-horse-7'), await login(uniqueEmail())];
  expect(wrong.status).toBe(401);
  expect({ ...wrong.body, requestId: '' }).toEqual({ ...unknown.body, requestId: '' });
});

test('signing out ends the token and the cookie at once, and no other session', async () => {
  const first = await register();
  const second = await login(first.body.user.email);
  const { token } = first.body;
  expect((await http('GET', '/auth/me', { token })).status).toBe(200);

  await http('POST', '/auth/logout', { token });
  expect((await http('GET', '/auth/me', { token })).status).toBe(401);
  expect((await renew(cookieOf(first))).status).toBe(401);
  expect((await http('GET', '/auth/me', { token: second.body.token })).status).toBe(200);
});

test('the cookie rotates; the old one works for other tabs briefly, and later ends the session', async () => {
  const signedUp = await register();
  expect(signedUp.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
  const renewed = await renew(cookieOf(signedUp));
  expect(cookieOf(renewed)).not.toBe(cookieOf(signedUp));

  const otherTab = await renew(cookieOf(signedUp));
  expect([otherTab.status, cookieOf(otherTab)]).toEqual([200, cookieOf(renewed)]);

  await withDatabase('muster_auth', (database) =>
    database
      .collection('sessions')
      .updateOne(
        { _id: claimsOf(renewed.body.token).sid },
        { $set: { renewedAt: new Date(Date.now() - 31_000) } },
      ),
  );
  expect((await renew(cookieOf(signedUp))).status).toBe(401);
  expect((await http('GET', '/auth/me', { token: renewed.body.token })).status).toBe(401);
});

test('a cookie that was replaced several times ago still ends its session', async () => {
  const signedUp = await register();
  const latest = await renew(cookieOf(await renew(cookieOf(signedUp))));
  expect((await renew(`${cookieOf(signedUp)}0`)).status).toBe(401);
  expect((await http('GET', '/auth/me', { token: latest.body.token })).status).toBe(200);

  expect((await renew(cookieOf(signedUp))).status).toBe(401);
  expect((await http('GET', '/auth/me', { token: latest.body.token })).status).toBe(401);
});

test('a profile changes only in the fields given, and never in role or company', async () => {
  const { call, company } = await newCompany();
  await call('PUT /auth/profile', { body: { phoneNumber: '555 0100', bio: 'Hires nurses' } });
  const { user } = await call('PUT /auth/profile', {
    body: { title: 'Head of Talent', role: 'interviewer', companyId: null },
  });
  expect(user).toMatchObject({
    firstName: 'Rita',
    title: 'Head of Talent',
    phone: '555 0100',
    bio: 'Hires nurses',
    role: 'admin',
    companyId: company._id,
  });
});
