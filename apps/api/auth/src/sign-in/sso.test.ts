import { afterAll, expect, test } from '@jest/globals';
import {
  clientWith,
  enrol,
  http,
  mailTo,
  newCompany,
  PASSWORD,
  startIdentityProvider,
  stack,
  tokenOf,
  uniqueEmail,
  withDatabase,
} from '@muster/testing';

const [provider, otherProvider] = await Promise.all([
  startIdentityProvider(),
  startIdentityProvider({ authMethod: 'client_secret_post', claimsInIdToken: true }),
]);
afterAll(() => [provider, otherProvider].forEach((each) => each.stop()));

const refusal = (code) => expect.objectContaining({ code });
const finish = async (body) => (await http('POST', '/auth/sso/finish', { body })).body;
const login = async ({ user }) =>
  (await http('POST', '/auth/login', { body: { email: user.email, password: PASSWORD } })).body;

async function companyWith(at = provider) {
  const owner = await newCompany();
  const save = (body) => owner.call('PUT /sign-in-settings/provider', { body });
  await save(at.settings);
  const sam = await owner.addMember('recruiter');
  const answerFor = (account, by = at) => by.answerFor({ companyId: owner.company._id }, account);
  const signIn = async (account, by = at) => finish(await answerFor(account, by));
  return { owner, sam, subject: at.add(sam.user.email.toUpperCase()), save, answerFor, signIn };
}

test.each([
  ['the secret in a header and the address at userinfo', provider],
  ['the secret in the body and the address in the ID token', otherProvider],
])('a member signs in, with %s', async (_, at) => {
  const { owner, sam, subject, signIn } = await companyWith(at);
  const { token, user } = await finish(await at.answerFor({ email: sam.user.email }, subject));
  expect(user._id).toBe(sam.user._id);
  await clientWith(token)('GET /jobs');
  await mailTo(sam.user.email, /linked for single sign-on/);
  await mailTo(owner.user.email, /single sign-on .* was changed/);
  expect((await owner.call('GET /audit-log')).data.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['sign-in.provider-saved', 'account.sso-linked', 'session.signed-in-by-sso']),
  );

  // Once linked, the person counts and not their address, which may be given to a successor.
  at.people.set(subject, { email: uniqueEmail(), email_verified: true });
  expect((await signIn(subject)).user._id).toBe(sam.user._id);
  const successor = at.add(sam.user.email);
  expect(await signIn(successor)).toEqual(refusal('SSO_LINKED_TO_ANOTHER'));
  await owner.call('DELETE /team/members/:userId/sso-link', { params: { userId: sam.user._id } });
  await expect(clientWith(token)('GET /jobs')).rejects.toEqual(refusal('UNAUTHENTICATED'));
  expect((await signIn(successor)).user._id).toBe(sam.user._id);
});

test('only an address that both sides have verified links an account', async () => {
  const { owner, sam, signIn } = await companyWith();
  for (const email_verified of [false, undefined])
    expect(await signIn(provider.add(sam.user.email, { email_verified }))).toEqual(
      refusal('SSO_ADDRESS_UNVERIFIED'),
    );
  expect(await signIn(provider.add(owner.user.email))).toEqual(refusal('SSO_ACCOUNT_UNCONFIRMED'));

  const email = uniqueEmail('colleague');
  await sam.call('PUT /auth/profile', { body: { email, currentPassword: PASSWORD } });
  expect(await signIn(provider.add(email))).toEqual(refusal('SSO_ACCOUNT_UNCONFIRMED'));
  expect(await signIn('nobody')).toEqual(refusal('SSO_DENIED'));
});

test('one company’s provider signs nobody in to another, even someone who has moved there', async () => {
  const [first, second] = await Promise.all([companyWith(), companyWith()]);
  expect(await first.signIn(second.subject)).toEqual(refusal('SSO_NO_MEMBER'));

  const { sam, subject } = first;
  const signedIn = await http('POST', '/auth/sso/finish', { body: await first.answerFor(subject) });
  const underWay = await first.answerFor(subject);
  await sam.call('POST /team/leave');
  const { data } = await second.owner.call('POST /team/invitations', {
    body: { email: sam.user.email, role: 'admin' },
  });
  await clientWith()('POST /auth/invitation/:token/sign-in', {
    params: { token: tokenOf(data.link) },
    body: { password: PASSWORD },
  });

  expect((await http('GET', '/auth/me', { token: signedIn.body.token })).status).toBe(401);
  const cookie = signedIn.headers.getSetCookie()[0].split(';')[0];
  expect((await http('POST', '/auth/renew', { headers: { cookie } })).status).toBe(401);
  expect(await finish(underWay)).toEqual(refusal('SSO_NO_MEMBER'));
  expect(await first.signIn(subject)).toEqual(refusal('SSO_NO_MEMBER'));
});

test('another issuer inherits no link, session, attempt, secret or requirement', async () => {
  const { owner, sam, subject, save, answerFor, signIn } = await companyWith();
  const { token } = await signIn(subject);
  await owner.call('PUT /sign-in-settings', { body: { requireSso: true } });
  await save({ ...provider.settings, clientSecret: '' });
  await clientWith(token)('GET /jobs');
  const underWay = await answerFor(subject);

  await expect(save({ ...otherProvider.settings, clientSecret: '' })).rejects.toMatchObject({
    issues: [{ path: 'clientSecret' }],
  });
  expect((await save(otherProvider.settings)).data).toMatchObject({
    requireSso: false,
    provider: { workedAt: null },
  });
  expect((await http('GET', '/auth/me', { token })).status).toBe(401);
  expect(await finish(underWay)).toEqual(refusal('SSO_ATTEMPT_INVALID'));
  otherProvider.people.set(subject, { email: uniqueEmail(), email_verified: true });
  expect(await signIn(subject, otherProvider)).toEqual(refusal('SSO_NO_MEMBER'));

  await owner.call('DELETE /sign-in-settings/provider');
  expect((await http('POST', '/auth/sso/start', { body: { email: sam.user.email } })).body).toEqual(
    refusal('SSO_NOT_SET_UP'),
  );
});

test('an answer works once, in the browser that asked for it, and with its own nonce', async () => {
  const { owner, subject, answerFor } = await companyWith();
  const [mine, theirs] = [await answerFor(subject), await answerFor(subject)];
  expect(await finish({ ...mine, verifier: theirs.verifier })).toEqual(refusal('SSO_ATTEMPT_INVALID'));
  const injected = new URL(theirs.answer);
  injected.searchParams.set('code', new URL(mine.answer).searchParams.get('code'));
  expect((await finish({ ...theirs, answer: String(injected) })).message).toContain('invalid_grant');
  expect(await finish(theirs)).toHaveProperty('token');
  expect(await finish(theirs)).toEqual(refusal('SSO_ATTEMPT_INVALID'));

  const { url, verifier } = (
    await clientWith()('POST /auth/sso/start', { body: { companyId: owner.company._id } })
  ).data;
  const answer = await provider.visit(url.replace('nonce=', 'nonce=other'), subject);
  expect((await finish({ answer, verifier })).message).toContain('nonce');
});

test('a code that one company’s provider issued is never handed to another’s', async () => {
  const [honest, other] = await Promise.all([companyWith(), companyWith(otherProvider)]);
  const [stolen, victims] = [await honest.answerFor(honest.subject), await other.answerFor(other.subject)];
  expect(stolen.answer).toContain(`${(await honest.owner.call('GET /sign-in-settings')).data.redirectUri}?`);

  // The state and the issuer are those that the other company's attempt expects. Only the path is not.
  const mixedUp = new URL(stolen.answer);
  for (const name of ['state', 'iss'])
    mixedUp.searchParams.set(name, new URL(victims.answer).searchParams.get(name));
  expect(await finish({ ...victims, answer: mixedUp.href })).toEqual(refusal('SSO_ATTEMPT_INVALID'));
});

test('a member’s second step is asked for after the provider too', async () => {
  const { sam, subject, answerFor } = await companyWith();
  const { spent, next } = await enrol(sam);
  const body = await answerFor(subject);
  expect(await finish(body)).toEqual(refusal('TWO_STEP_CODE_REQUIRED'));
  expect(await finish({ ...body, code: spent })).toEqual(refusal('TWO_STEP_CODE_WRONG'));
  expect(await finish({ ...body, code: next })).toHaveProperty('token');
});

test('it can be required once it has worked, and never of admins', async () => {
  const { owner, sam, subject, save, signIn } = await companyWith();
  const require = () => owner.call('PUT /sign-in-settings', { body: { requireSso: true } });
  await expect(require()).rejects.toEqual(refusal('SSO_UNTRIED'));
  const { token } = await signIn(subject);
  await require();

  await clientWith(token)('GET /jobs');
  expect(await login(sam)).toEqual(refusal('SSO_REQUIRED'));
  for (const { call } of [sam, await owner.addMember('recruiter')])
    await expect(call('GET /jobs')).rejects.toEqual(refusal('SSO_REQUIRED'));

  await save({ ...provider.settings, clientSecret: 'mistyped' });
  expect((await signIn(subject)).message).toContain('invalid_client');
  await clientWith((await login(owner)).token)('PUT /sign-in-settings', { body: { requireSso: false } });
  expect(await login(sam)).toHaveProperty('token');
});

test('an issuer is checked when it is saved, and the secret is neither shown nor stored as it is', async () => {
  const { owner, save } = await companyWith();
  const { issuer, clientSecret } = provider.settings;
  const saveIssuer = (address) => save({ ...provider.settings, issuer: address });
  for (const spelling of [` ${issuer}/ `, `${issuer}/.well-known/openid-configuration`])
    expect((await saveIssuer(spelling)).data.provider.issuer).toBe(issuer);
  for (const address of [
    'ftp://127.0.0.1',
    `${issuer}?a=b`,
    issuer.replace('//', '//user:pass@'),
    'not an address',
  ])
    await expect(saveIssuer(address)).rejects.toMatchObject({ issues: [{ path: 'issuer' }] });
  await expect(saveIssuer(`${stack().url}/api`)).rejects.toThrow('it answered 404');

  const stored = await withDatabase('muster_auth', (db) =>
    db.collection('sign_in_settings').findOne({ companyId: owner.company._id }),
  );
  expect(stored.provider.issuer).toBe(issuer);
  expect(JSON.stringify(stored)).not.toContain(clientSecret);
  expect(
    JSON.stringify([await owner.call('GET /sign-in-settings'), await owner.call('GET /audit-log')]),
  ).not.toMatch(/s3cret|sealed/);
});
