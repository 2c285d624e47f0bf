import { expect, test } from '@jest/globals';
import { newCompany, newUser, stack } from '@muster/testing';
import sharp from 'sharp';

const canvas = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });
const fileOf = async (image) => new File([await image.toBuffer()], 'me');

test('links are http or https, and a bare one is taken as https', async () => {
  const { call } = await newUser();
  const save = async (linkedin: string) =>
    (await call('PUT /auth/profile', { body: { linkedin } })).user.linkedin;

  expect([await save('linkedin.com/in/rita'), await save('')]).toEqual(['https://linkedin.com/in/rita', '']);
  for (const link of ['javascript:alert(1)', ' JavaScript:1', 'data:text/html,x', 'not a link']) {
    await expect(save(link)).rejects.toMatchObject({
      status: 400,
      issues: [{ path: 'linkedin', code: 'invalid' }],
    });
  }
});

test('a client may send the whole user back with one field changed', async () => {
  const { call, user } = await newUser();
  const changes = { phoneNumber: '555 0100', yearsOfExperience: '7', skills: ['Sourcing', ' ', 'Sourcing'] };
  expect((await call('PUT /auth/profile', { body: { ...user, ...changes } })).user).toMatchObject({
    phone: '555 0100',
    yearsOfExperience: 7,
    skills: ['Sourcing'],
  });
});

test('an avatar is encoded anew without its metadata, and the one that it replaces is deleted', async () => {
  const { call } = await newUser();
  const upload = async (image) =>
    stack().url + (await call('PUT /auth/avatar', { avatar: await fileOf(image) })).user.avatar;

  const first = await upload(
    canvas(900, 600)
      .withExif({ IFD0: { Copyright: 'Secret place' } })
      .jpeg(),
  );
  const served = Buffer.from(await (await fetch(first)).arrayBuffer());
  expect(await sharp(served).metadata()).toMatchObject({ format: 'webp', width: 400, height: 400 });
  expect(served.includes('Secret place')).toBe(false);

  const second = await upload(canvas(10, 10).png());
  expect((await call('DELETE /auth/avatar')).user.avatar).toBeNull();
  expect([(await fetch(first)).status, (await fetch(second)).status]).toEqual([404, 404]);
});

test('what is not a whole, modest bitmap is refused by name', async () => {
  const { call } = await newUser();
  const refusalOf = (content) =>
    call('PUT /auth/avatar', { avatar: new File([content], 'me.png') }).catch(({ code }) => code);

  expect(await refusalOf('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')).toBe(
    'IMAGE_UNSUPPORTED',
  );
  expect(await refusalOf((await canvas(500, 500).png().toBuffer()).subarray(0, 100))).toBe(
    'IMAGE_UNSUPPORTED',
  );
  expect(await refusalOf(new Uint8Array(6_000_000))).toBe('IMAGE_TOO_LARGE');
  expect(await refusalOf(await canvas(7200, 7200).png({ compressionLevel: 1 }).toBuffer())).toBe(
    'IMAGE_TOO_LARGE',
  );
});

test('preferences merge, keep the theme’s two fields in step, and start from the company’s zone', async () => {
  const { call } = await newCompany({ timeZone: 'Europe/Berlin' });
  const save = async (body) => (await call('PUT /auth/preferences', { body })).data;

  expect(
    await save({ notifications: { sms: { newApplicant: true } }, theme: { darkMode: true }, unknown: 1 }),
  ).toMatchObject({
    notifications: { email: { newApplicant: true }, sms: { newApplicant: true, interviewScheduled: false } },
    theme: { mode: 'dark', darkMode: true, compactView: false },
    preferences: { language: 'en', timezone: 'Europe/Berlin' },
  });
  const whole = await save({ theme: { mode: 'system' }, preferences: { timezone: 'PST' } });
  expect(await save(whole)).toEqual(whole);
  expect(whole).toMatchObject({
    theme: { mode: 'system' },
    preferences: { timezone: 'America/Los_Angeles' },
    notifications: { sms: { newApplicant: true } },
  });
  expect((await save({ ...whole, theme: { ...whole.theme, darkMode: false } })).theme.mode).toBe('light');
});

test('matching preferences are the company’s policy, which only an admin changes', async () => {
  const { call, company, addMember } = await newCompany();
  const recruiter = await addMember('recruiter');
  await call('PUT /auth/preferences', { body: { aiMatching: { autoApproveThreshold: 85 } } });
  expect(
    (await call('GET /companies/:companyId/settings', { params: { companyId: company._id } })).data
      .automatchThreshold,
  ).toBe(85);

  const { data: theirs } = await recruiter.call('GET /auth/preferences');
  expect(
    (await recruiter.call('PUT /auth/preferences', { body: theirs })).data.aiMatching.autoApproveThreshold,
  ).toBe(85);
  await expect(
    recruiter.call('PUT /auth/preferences', { body: { aiMatching: { enableAutoReject: false } } }),
  ).rejects.toMatchObject({ status: 403 });
});
