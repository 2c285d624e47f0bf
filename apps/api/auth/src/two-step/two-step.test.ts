import { expect, test } from '@jest/globals';
import {
  appCode,
  clientWith,
  enrol,
  http,
  linkIn,
  mailTo,
  newCompany,
  newUser,
  PASSWORD,
  tokenOf,
  withDatabase,
} from '@muster/testing';

const login = async ({ user }, more = {}) =>
  (await http('POST', '/auth/login', { body: { email: user.email, password: PASSWORD, ...more } })).body;
const actionsOf = async ({ call }) => (await call('GET /audit-log')).data.map(({ action }) => action);
const refusal = (code) => expect.objectContaining({ code });

test('enrolling takes the password and a first code, and signs other devices out', async () => {
  const rita = await newCompany();
  const other = clientWith((await login(rita)).token);
  const setUp = (password) => rita.call('POST /auth/two-step/setup', { body: { password } });
  await expect(setUp('wrong')).rejects.toEqual(refusal('WRONG_PASSWORD'));

  const { secret, uri } = (await setUp(PASSWORD)).data;
  expect(new URL(uri).searchParams.get('secret')).toBe(secret);
  expect(await login(rita)).toHaveProperty('token');
  const confirm = (call, code) => call('POST /auth/two-step/confirm', { body: { code } });
  await expect(confirm(other, appCode(secret))).rejects.toEqual(refusal('TWO_STEP_SETUP_EXPIRED'));
  await expect(confirm(rita.call, appCode(secret, 9))).rejects.toEqual(refusal('TWO_STEP_CODE_WRONG'));

  const { recoveryCodes } = (await confirm(rita.call, appCode(secret))).data;
  await expect(other('GET /auth/me')).rejects.toEqual(refusal('UNAUTHENTICATED'));
  await mailTo(rita.user.email, /Two-step sign-in is on/);
  const stored = await withDatabase('muster_auth', (db) =>
    db.collection('users').findOne({ email: rita.user.email }),
  );
  expect(JSON.stringify(stored)).not.toMatch(new RegExp([secret, ...recoveryCodes].join('|')));
  expect(JSON.stringify(await rita.call('GET /auth/me'))).not.toMatch(/sealed|Digest/);
});

test('signing in takes a code, and each code works once even when sent several times together', async () => {
  const rita = await newCompany();
  const { spent, next, recoveryCodes } = await enrol(rita);
  expect(await login(rita, { password: 'wrong', code: next })).toEqual(refusal('INVALID_CREDENTIALS'));
  const asked = await http('POST', '/auth/login', { body: { email: rita.user.email, password: PASSWORD } });
  expect([asked.body.code, asked.headers.get('set-cookie')]).toEqual(['TWO_STEP_CODE_REQUIRED', null]);
  expect(await login(rita, { code: spent })).toEqual(refusal('TWO_STEP_CODE_WRONG'));

  for (const code of [next, recoveryCodes[0]]) {
    const answers = await Promise.all([1, 2, 3].map(() => login(rita, { code })));
    expect(answers.filter(({ token }) => token)).toHaveLength(1);
  }
  expect((await rita.call('GET /auth/two-step')).data.recoveryCodesLeft).toBe(9);
  await mailTo(rita.user.email, /recovery code .* was used/);
  expect(await actionsOf(rita)).toEqual(
    expect.arrayContaining(['account.two-step-on', 'account.recovery-code-used', 'session.code-refused']),
  );
});

test('five wrong codes lock the app’s codes, and a password reset lifts neither the lock nor the second step', async () => {
  const rita = await newUser();
  const { secret, next, recoveryCodes } = await enrol(rita);
  const guesses = await Promise.all(
    [1, 2, 3, 4, 5, 6, 7].map(() => login(rita, { code: appCode(secret, 9) })),
  );
  expect(guesses.filter(({ code }) => code === 'TWO_STEP_CODE_WRONG')).toHaveLength(5);
  await mailTo(rita.user.email, /Wrong codes/);

  await http('POST', '/auth/forgot-password', { body: { email: rita.user.email } });
  const link = linkIn(await mailTo(rita.user.email, /Reset your/));
  const reset = await http('POST', `/auth/reset-password/${tokenOf(link)}`, { body: { password: PASSWORD } });
  expect([reset.status, reset.body.token, reset.headers.get('set-cookie')]).toEqual([200, undefined, null]);

  expect(await login(rita)).toEqual(refusal('TWO_STEP_CODE_REQUIRED'));
  expect(await login(rita, { code: next })).toEqual(refusal('TWO_STEP_LOCKED'));
  expect(await login(rita, { code: recoveryCodes[0] })).toHaveProperty('token');
});

test('neither an invitation nor a confirmation link gets round it', async () => {
  const [owner, sam] = await Promise.all([newCompany(), newUser()]);
  const { next } = await enrol(sam);
  const link = linkIn(await mailTo(sam.user.email, /Confirm/));
  const confirmed = await http('POST', `/auth/verify-email/${tokenOf(link)}`);
  expect([confirmed.status, confirmed.body.token, confirmed.headers.get('set-cookie')]).toEqual([
    200,
    undefined,
    null,
  ]);

  const { data } = await owner.call('POST /team/invitations', {
    body: { email: sam.user.email, role: 'recruiter' },
  });
  const join = async (way, body) =>
    (
      await http('POST', `/auth/invitation/${tokenOf(data.link)}/${way}`, {
        body: { password: PASSWORD, ...body },
      })
    ).body;
  expect(await join('register', { firstName: 'S', lastName: 'I' })).toEqual(refusal('EMAIL_TAKEN'));
  expect(await join('sign-in', {})).toEqual(refusal('TWO_STEP_CODE_REQUIRED'));
  expect((await join('sign-in', { code: next })).user.companyId).toBe(owner.company._id);
});

test('new recovery codes, another app and switching off each take the password and a code', async () => {
  const rita = await newUser();
  const { recoveryCodes } = await enrol(rita);
  const prove = (what, code) =>
    rita.call(`POST /auth/two-step/${what}`, { body: { password: PASSWORD, code } });
  for (const what of ['recovery-codes', 'setup', 'off'])
    await expect(prove(what, undefined)).rejects.toEqual(refusal('TWO_STEP_CODE_REQUIRED'));

  const renewed = (await prove('recovery-codes', recoveryCodes[0])).data.recoveryCodes;
  expect(await login(rita, { code: recoveryCodes[1] })).toEqual(refusal('TWO_STEP_CODE_WRONG'));
  const { secret } = (await prove('setup', renewed[0])).data;
  await rita.call('POST /auth/two-step/confirm', { body: { code: appCode(secret) } });
  await prove('off', appCode(secret, 1));
  expect(await login(rita)).toHaveProperty('token');
  await mailTo(rita.user.email, /Two-step sign-in is off/);
});

test('once it is required, a member can only enrol; an admin can reset it, but not their own', async () => {
  const owner = await newCompany();
  const sam = await owner.addMember('recruiter');
  await sam.call('GET /jobs');
  const require = () => owner.call('PUT /sign-in-settings', { body: { requireTwoStep: true } });
  await expect(require()).rejects.toEqual(refusal('TWO_STEP_OFF'));
  await enrol(owner);
  await require();

  await expect(sam.call('GET /jobs')).rejects.toEqual(refusal('TWO_STEP_ENROLMENT_REQUIRED'));
  expect((await sam.call('GET /auth/me')).owes).toBe('two-step');
  const { next } = await enrol(sam);
  await sam.call('GET /jobs');
  await expect(
    sam.call('POST /auth/two-step/off', { body: { password: PASSWORD, code: next } }),
  ).rejects.toEqual(refusal('TWO_STEP_COMPULSORY'));

  const reset = ({ user }) =>
    owner.call('DELETE /team/members/:userId/two-step', { params: { userId: user._id } });
  await expect(reset(owner)).rejects.toEqual(refusal('TWO_STEP_OWN_RESET'));
  await reset(sam);
  await expect(sam.call('GET /auth/me')).rejects.toEqual(refusal('UNAUTHENTICATED'));
  expect((await clientWith((await login(sam)).token)('GET /auth/me')).owes).toBe('two-step');
  await mailTo(sam.user.email, /two-step sign-in .* was reset/);
  expect(await actionsOf(owner)).toEqual(
    expect.arrayContaining(['sign-in.rules-changed', 'team.two-step-reset']),
  );
});
