import { expect, test } from '@jest/globals';
import { clientWith, enrol, http, mailTo, newCompany } from '@muster/testing';
import { muster } from '../testing/command';

test('the operator’s reset keeps two-step sign-in, unless it is told to remove it', async () => {
  const owner = await newCompany();
  const { email } = owner.user;
  await enrol(owner);
  async function resetAndSignIn(...flags) {
    const { stdout, stderr } = await muster(['reset-password', ...flags, email]);
    return {
      stderr,
      ...(await http('POST', '/auth/login', { body: { email, password: stdout.trim() } })).body,
    };
  }

  expect(await resetAndSignIn()).toMatchObject({
    code: 'TWO_STEP_CODE_REQUIRED',
    stderr: expect.stringContaining('add --remove-two-step'),
  });
  const { token } = await resetAndSignIn('--remove-two-step');
  const { data } = await clientWith(token)('GET /audit-log', {
    query: { action: 'account.two-step-removed-by-operator' },
  });
  expect(data).toHaveLength(1);
  await mailTo(email, /two-step sign-in .* was reset/);
});
