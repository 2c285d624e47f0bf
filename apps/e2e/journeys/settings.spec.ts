import { expect, test, type Page } from '@playwright/test';
import { clientWith, mailTo, newCompany, PASSWORD, uniqueEmail } from '@muster/testing';
import { expectAccessible, expectHeading, fill, press, signIn } from './support';

async function openAs(page: Page, { email }: { email: string }, path: string) {
  await page.goto('/login');
  await signIn(page, email);
  await expect(page).toHaveURL('/dashboard');
  await page.goto(path);
}

const openSection = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Settings sections' }).getByRole('link', { name }).click();

const expectText = (page: Page, text: string | RegExp) => expect(page.getByText(text).last()).toBeVisible();

const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

const upload = (page: Page, buffer: Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'picture.png', mimeType: 'image/png', buffer });

const anyPicture = (page: Page) => page.screenshot({ clip: { x: 0, y: 0, width: 240, height: 120 } });

test('an admin sets the company up, finds each change in the audit log, and deletes it @slow', async ({
  page,
}) => {
  const { user, call, company, addMember } = await newCompany();
  await addMember('recruiter');
  const params = { companyId: company._id };
  await openAs(page, user, '/settings');

  await test.step('a changed policy is guarded until it is saved', async () => {
    await page.getByRole('slider', { name: 'Auto-approve threshold' }).fill('85');
    await page.getByText('Reject automatically').click();
    await expect(page.getByRole('slider', { name: 'Auto-reject threshold' })).toBeDisabled();
    await expectAccessible(page);
    await openSection(page, 'Company');
    await expectHeading(page, 'Leave without saving?');
    await confirm(page, 'Cancel');
    await press(page, 'Save Changes');
    await expectText(page, 'Settings saved successfully');
  });

  await test.step('the company form keeps what someone else changed meanwhile', async () => {
    await openSection(page, 'Company');
    await press(page, 'Add location');
    await fill(page, { City: 'Evanston', 'Brand Color': '#1F9A5C', 'Interview Duration': '4' });
    await call('PUT /companies/:companyId', { params, body: { domain: 'example.org' } });
    await upload(page, await anyPicture(page));
    await expect(page.getByRole('img', { name: 'Your company’s logo' })).not.toHaveJSProperty(
      'naturalWidth',
      0,
    );
    await press(page, 'Save Changes');
    await expectText(page, 'Enter a whole number from 5 to 480');
    await expectAccessible(page);
    await fill(page, { 'Interview Duration': '45' });
    await press(page, 'Save Changes');
    await expect(page.getByText('You have unsaved changes')).toBeHidden();
    await expect(page.getByLabel('Domain')).toHaveValue('example.org');
  });

  await test.step('the plan changes at once', async () => {
    await openSection(page, 'Plan');
    await page.getByRole('radio', { name: 'Starter' }).check();
    await press(page, 'Save Changes');
    await expect(page.getByRole('group', { name: 'Active jobs' })).toContainText('0 of 3');
    await expectAccessible(page);
  });

  expect((await call('GET /companies/:companyId', { params })).data).toMatchObject({
    locations: [{ city: 'Evanston' }],
    branding: { color: '#1f9a5c', logo: expect.any(String) },
    settings: {
      automatchThreshold: 85,
      enableAutoReject: false,
      schedulingPreferences: { interviewDuration: 45 },
    },
  });

  await test.step('people are invited, promoted and removed', async () => {
    await openSection(page, 'Team');
    const email = uniqueEmail();
    await fill(page, { Email: email });
    await press(page, 'Send invitation');
    const link = await page.getByLabel(`Invitation link for ${email}`).inputValue();
    expect((await mailTo(email, /./)).Text).toContain(link);
    await expect(page.getByRole('button', { name: 'Leave company' })).toBeDisabled();
    await expectAccessible(page);
    await press(page, 'Revoke');
    await expect(page.getByRole('region', { name: 'Invitations' })).toBeHidden();

    // By now the toasts cover the members.
    await page.reload();
    await page.getByRole('button', { name: /^Role of .*: Recruiter$/ }).click();
    await page.getByRole('menuitemradio', { name: 'Admin' }).click();
    await expect(page.getByRole('button', { name: 'Leave company' })).toBeEnabled();
    await page.getByRole('button', { name: /^Remove / }).click();
    await confirm(page, 'Remove member');
    await expectText(page, '1 person');
  });

  await test.step('the audit log words each change, and keeps its filters in the address', async () => {
    await openSection(page, 'Audit log');
    await expectText(page, 'Auto-approve threshold: from 70 to 85');
    await expectAccessible(page);
    await page.getByLabel('Action', { exact: true }).selectOption('Role changed');
    await expect(page).toHaveURL(/action=team.role-changed/);
    await page.reload();
    await expect(page.getByRole('region', { name: 'Audit log' }).getByRole('listitem')).toHaveText([
      /Role: from Recruiter to Admin/,
    ]);
    await page.getByLabel('To', { exact: true }).fill('2020-01-01');
    await expectText(page, 'No entry matches these filters');
  });

  await test.step('deleting asks for the name', async () => {
    await openSection(page, 'Company');
    await press(page, 'Delete company');
    const name = page.getByRole('dialog').getByLabel('Company Name');
    await name.fill('Harbor');
    await confirm(page, 'Delete for good');
    await expectText(page, 'That is not the company’s name');
    await name.fill(company.name);
    await confirm(page, 'Delete for good');
    await expect(page).toHaveURL('/setup');
  });
});

test('a recruiter keeps their own profile and preferences, and cannot open the company’s @slow', async ({
  page,
}) => {
  const { user, call } = await (await newCompany()).addMember('recruiter');
  const email = uniqueEmail();
  await openAs(page, user, '/settings/team');
  await expectText(page, 'Only admins can open this page');

  await test.step('the profile', async () => {
    await page.goto('/profile');
    await upload(page, Buffer.from('not a picture'));
    await expectText(page, 'Please choose a PNG, JPEG, WebP or GIF image');
    await upload(page, await anyPicture(page));
    await expectText(page, 'Photo saved');

    await press(page, 'Edit Profile');
    await press(page, 'Add Skill');
    await page.getByRole('dialog', { name: 'Add New Skill' }).getByLabel('Skill').fill(' Sourcing ');
    await confirm(page, 'Add');
    await fill(page, { Email: email, 'Current Password': 'wrong', GitHub: 'ftp://example.com' });
    await press(page, 'Save Changes');
    await expectText(page, 'Enter a link that starts with http:// or https://');
    await fill(page, { GitHub: 'github.com/rita', 'Years of Experience': '7' });
    await press(page, 'Save Changes');
    await expectText(page, 'Your current password is not correct');
    await expectAccessible(page);
    await fill(page, { 'Current Password': PASSWORD });
    await press(page, 'Save Changes');

    await expect(page.getByRole('link', { name: 'GitHub' })).toHaveAttribute(
      'href',
      'https://github.com/rita',
    );
    await expectText(page, 'Not confirmed');
    expect((await call('GET /auth/me')).user).toMatchObject({
      email,
      skills: ['Sourcing'],
      yearsOfExperience: 7,
    });
  });

  await test.step('devices and the password', async () => {
    const devices = page.getByRole('region', { name: 'Signed-in devices' }).getByRole('listitem');
    await devices.filter({ hasNotText: 'This device' }).getByRole('button', { name: 'Sign out' }).click();
    await expect(devices).toHaveCount(1);
    await expect(call('GET /auth/me')).rejects.toMatchObject({ status: 401 });

    const password = 'Another-horse-8';
    await press(page, 'Change Password');
    await fill(page, {
      'Current Password': PASSWORD,
      'New Password': 'lowercase-1',
      'Confirm New': password,
    });
    await confirm(page, 'Change Password');
    await expectText(page, 'Password must contain at least one uppercase letter');
    await expectText(page, 'Passwords do not match');
    await expectAccessible(page);
    await fill(page, { 'New Password': password });
    await confirm(page, 'Change Password');
    await expectText(page, 'Password changed');
    expect((await clientWith()('POST /auth/login', { body: { email, password } })).user._id).toBe(user._id);
  });

  await test.step('preferences', async () => {
    await page.goto('/settings');
    await expect(page.getByRole('slider', { name: 'Auto-approve threshold' })).toBeDisabled();
    const card = page.getByRole('region', { name: 'Appearance Settings' });
    const heightOfCard = async () => (await card.boundingBox())?.height ?? NaN;
    const roomy = await heightOfCard();
    await page.getByText('Compact View').click();
    await press(page, 'Save Changes');
    await expect.poll(heightOfCard).toBeLessThan(roomy);

    await page.getByLabel('Time Zone').selectOption('Asia/Kolkata');
    await page.getByLabel('Language').selectOption('Deutsch');
    await press(page, 'Save Changes');
    await expectText(page, 'Einstellungen gespeichert');
    await page.reload();
    await expect(page.getByLabel('Zeitzone')).toHaveValue('Asia/Kolkata');
  });

  await page.goto('/profile');
  await press(page, 'Unternehmen verlassen');
  await confirm(page, 'Unternehmen verlassen');
  await expect(page).toHaveURL('/setup');
});
