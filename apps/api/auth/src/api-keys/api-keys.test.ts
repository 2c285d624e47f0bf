import { expect, test } from '@jest/globals';
import { clientWith, eventually, http, mailTo, newCompany, withDatabase } from '@muster/testing';

const refusal = (code) => expect.objectContaining({ code });

async function keyOf({ call }, body = {}) {
  const { data } = await call('POST /api-keys', { body: { name: 'Payroll', role: 'recruiter', ...body } });
  return { ...data, call: clientWith(data.key) };
}

test('a key is shown once, stored as a digest, notes its use, and ends at once when revoked', async () => {
  const owner = await newCompany();
  const { _id: apiKeyId, key, call } = await keyOf(owner);
  const listed = async () => (await owner.call('GET /api-keys')).data;
  expect(await listed()).toMatchObject([
    { name: 'Payroll', ending: key.slice(-4), expiresAt: null, lastUsedAt: null },
  ]);
  await call('GET /jobs');
  expect((await listed())[0].lastUsedAt).not.toBeNull();
  const stored = await withDatabase('muster_auth', (db) =>
    db.collection('api_keys').findOne({ companyId: owner.company._id }),
  );
  expect(JSON.stringify([stored, await listed()])).not.toContain(key.slice(10, 40));
  await mailTo(owner.user.email, /API key was made/);

  await owner.call('DELETE /api-keys/:apiKeyId', { params: { apiKeyId } });
  await expect(call('GET /jobs')).rejects.toEqual(refusal('UNAUTHENTICATED'));
  expect((await owner.call('GET /audit-log')).data.slice(0, 2)).toMatchObject([
    { action: 'api-key.revoked', subject: 'Payroll' },
    { action: 'api-key.created', subject: 'Payroll' },
  ]);
});

test('a key acts in its maker’s name, in its own role and company', async () => {
  const [owner, stranger] = await Promise.all([newCompany(), newCompany()]);
  const [job, foreignJob] = await Promise.all([owner.publishJob(), stranger.publishJob({ status: 'draft' })]);
  const [recruiter, interviewer, admin] = [
    await keyOf(owner),
    await keyOf(owner, { role: 'interviewer' }),
    await keyOf(owner, { role: 'admin', name: 'Setup' }),
  ];
  expect((await recruiter.call('GET /auth/me')).user).toMatchObject({
    _id: owner.user._id,
    role: 'recruiter',
  });
  expect((await recruiter.call('GET /jobs')).data).toMatchObject([{ _id: job._id }]);
  await expect(recruiter.call('GET /jobs/:id', { params: { id: foreignJob._id } })).rejects.toEqual(
    refusal('JOB_NOT_FOUND'),
  );
  await expect(recruiter.call('GET /audit-log')).rejects.toEqual(refusal('FORBIDDEN'));
  await expect(interviewer.call('GET /jobs')).rejects.toEqual(refusal('FORBIDDEN'));

  await admin.call('PUT /companies/:companyId', {
    params: { companyId: owner.company._id },
    body: { name: 'Quay' },
  });
  expect((await admin.call('GET /audit-log')).data[0]).toMatchObject({
    actor: { userId: owner.user._id },
    apiKey: 'Setup',
  });
});

test('a key stops at its expiry, though it is cached', async () => {
  const owner = await newCompany();
  await expect(keyOf(owner, { expiresAt: '2020-01-01T00:00:00Z' })).rejects.toMatchObject({
    issues: [{ path: 'expiresAt' }],
  });
  const { key, expiresAt } = await keyOf(owner, { expiresAt: new Date(Date.now() + 3000).toISOString() });
  await eventually(async () =>
    expect((await http('GET', '/jobs', { token: key })).body.message).toBe(
      `This API key expired at ${expiresAt}`,
    ),
  );
  expect(Date.now() - Date.parse(expiresAt)).toBeGreaterThanOrEqual(0);
});

test('keys end when their maker is demoted, leaves or is removed, and with the company', async () => {
  const owner = await newCompany();
  const ways = [
    ({ user }) =>
      owner.call('PUT /team/members/:userId', { params: { userId: user._id }, body: { role: 'recruiter' } }),
    ({ call }) => call('POST /team/leave'),
    ({ user }) => owner.call('DELETE /team/members/:userId', { params: { userId: user._id } }),
    () => owner.call('DELETE /companies/:companyId', { params: { companyId: owner.company._id }, body: {} }),
  ];
  const bystander = await keyOf(owner);
  for (const end of ways) {
    const maker = await owner.addMember('admin');
    const { call } = await keyOf(maker);
    await Promise.all([call('GET /jobs'), bystander.call('GET /jobs')]);
    await end(maker);
    await expect(call('GET /jobs')).rejects.toEqual(refusal('UNAUTHENTICATED'));
  }
});
