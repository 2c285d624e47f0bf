import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { createClient } from '@muster/contracts/client';
import { cleanUp, eventually, launch } from './testing/launch';

afterAll(cleanUp);

test('with sign-up closed, the first company is set up and everyone else needs an invitation', async () => {
  const muster = await (await launch({ SIGN_UP: 'closed' })).ready();
  const as = (token?: string) => createClient({ baseUrl: `${muster.run.url}/api`, token: () => token });
  const person = { firstName: 'Ada', lastName: 'Byron', password: 'Correct-horse-9' };
  const register = (email: string) => as()('POST /auth/register', { body: { ...person, email } });
  const createCompany = (token: string) =>
    as(token)('POST /companies', {
      body: { name: 'Engines', domain: 'example.com', industry: 'Other', size: '1-10' },
    });

  const [first, straggler] = [await register('ada@example.com'), await register('bob@example.com')];
  await createCompany(first.token);

  expect((await as()('GET /auth/sign-up')).data.open).toBe(false);
  await expect(register('cy@example.com')).rejects.toMatchObject({ status: 403, code: 'SIGN_UP_CLOSED' });
  await expect(createCompany(straggler.token)).rejects.toMatchObject({ code: 'SIGN_UP_CLOSED' });

  const { data: invitation } = await as(first.token)('POST /team/invitations', {
    body: { email: 'cy@example.com', role: 'recruiter' },
  });
  const joined = await as()('POST /auth/invitation/:token/register', {
    params: { token: invitation.link.split('/').at(-1) },
    body: person,
  });
  expect(joined.user.role).toBe('recruiter');

  await as(first.token)('DELETE /companies/:companyId', {
    params: { companyId: joined.user.companyId },
    body: {},
  });
  await eventually(() => readFileSync(muster.file('logs/auth.log'), 'utf8').includes('erase-company'));
  await expect(register('dee@example.com')).rejects.toMatchObject({ code: 'SIGN_UP_CLOSED' });
}, 240_000);
