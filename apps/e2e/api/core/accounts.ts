import { expect, test } from '@jest/globals';
import { http, linkIn, mailTo, PASSWORD, tokenOf, uniqueEmail } from '@muster/testing';
import { clientOf, FLAG, ID, NUMBER, TEXT, visitor } from './client';

const channel = (isOn: boolean) => ({
  newApplicant: isOn,
  interviewScheduled: isOn,
  applicationStatusChange: isOn,
});

export function accounts(made) {
  const email = uniqueEmail('rita');
  const login = (password: string) => visitor.call('POST /auth/login', { body: { email, password } });

  test('registering gives a token that names the user, in either header', async () => {
    const body = { firstName: 'Rita', lastName: 'Moreno', email, password: 'First-pass-1', title: '' };
    const { token } = await visitor.call('POST /auth/register', { body });
    const { user, data } = await clientOf(token).call('GET /auth/me');
    expect(user).toMatchObject({ _id: ID, firstName: 'Rita', email, title: 'Recruiter', companyId: null });
    expect(user).not.toHaveProperty('password');
    expect(data.company).toBeNull();

    const parts = token.split('.');
    expect(parts).toHaveLength(3);
    expect(JSON.parse(Buffer.from(parts[1], 'base64url').toString())).toMatchObject({
      user: { id: user._id },
      exp: NUMBER,
    });
    expect((await http('GET', '/auth/me', { headers: { 'x-auth-token': token } })).status).toBe(200);
    expect(await visitor.refusal('GET /auth/me')).toMatch(/^401/);
  });

  test('a password is reset by mail, under its rules, and then changed', async () => {
    expect(await visitor.call('POST /auth/forgot-password', { body: { email } })).toMatchObject({
      message: TEXT,
    });
    const at = tokenOf(linkIn(await mailTo(email, /reset/i)));
    for (const [password, rule] of [
      ['Ab-1', '8 characters'],
      ['second-pass-2', 'uppercase letter'],
      ['SECOND-PASS-2', 'lowercase letter'],
      ['Second-pass', 'one number'],
      ['Secondpass2', 'special character'],
    ])
      expect(await visitor.refusal('POST /auth/reset-password/{}', { at, body: { password } })).toContain(
        rule,
      );
    await visitor.call('POST /auth/reset-password/{}', { at, body: { password: 'Second-pass-2' } });

    await clientOf((await login('Second-pass-2')).token).call('PUT /auth/password', {
      body: { currentPassword: 'Second-pass-2', newPassword: PASSWORD },
    });
    const { token, user } = await login(PASSWORD);
    expect(user).toMatchObject({ _id: ID, email });
    Object.assign(made, clientOf(token), { user });
  });

  test('the whole user can be sent back as the profile', async () => {
    const profile = {
      phone: '555 0100',
      location: 'Chicago',
      title: 'Talent Lead',
      department: 'People',
      yearsOfExperience: 7,
      skills: ['Sourcing'],
      bio: 'Hires nurses.',
      linkedin: 'https://www.linkedin.com/in/example',
      github: '',
    };
    await made.call('PUT /auth/profile', { body: { ...made.user, ...profile } });
    expect((await made.call('GET /auth/me')).user).toMatchObject({ ...profile, phoneNumber: '555 0100' });
  });

  test('preferences start from their defaults, and are saved whole or in part', async () => {
    const defaults = {
      notifications: { email: channel(true), sms: channel(false) },
      email: { frequency: 'realtime', digest: false },
      theme: { darkMode: FLAG, compactView: false },
      aiMatching: {
        autoApproveThreshold: 70,
        autoRejectThreshold: 30,
        enableAutoApprove: true,
        enableAutoReject: true,
      },
      preferences: { language: 'en', timezone: 'UTC', dateFormat: 'MM/DD/YYYY' },
    };
    expect(await made.data('GET /auth/preferences')).toMatchObject(defaults);

    const chosen = {
      ...defaults,
      email: { frequency: 'weekly', digest: true },
      theme: { darkMode: false, compactView: true },
      preferences: { language: 'en', timezone: 'EST', dateFormat: 'YYYY-MM-DD' },
    };
    await made.call('PUT /auth/preferences', { body: chosen });
    await made.call('PUT /auth/preferences', { body: { theme: { darkMode: true } } });
    expect(await made.data('GET /auth/preferences')).toMatchObject({
      ...chosen,
      theme: { darkMode: true, compactView: true },
      preferences: { ...chosen.preferences, timezone: 'America/New_York' },
    });
  });
}
