import { expect, test, type Page } from '@playwright/test';
import { appCode, enrol, http, newCompany, PASSWORD, startIdentityProvider } from '@muster/testing';
import { expectAccessible, expectHeading, fill, openDashboard, press, signIn } from './support';

const toggle = (page: Page, label: string) => page.getByText(label, { exact: true }).click();

async function enterCode(page: Page, code: string, button = 'Sign in') {
  await fill(page, { 'Authentication code': code });
  await press(page, button);
}

async function enrolOn(page: Page) {
  await fill(page, { 'Current password': PASSWORD });
  await press(page, 'Continue');
  const secret = await page.getByLabel('Secret', { exact: true }).inputValue();
  await enterCode(page, appCode(secret, 9), 'Switch on');
  await expect(page.getByText('That code is not correct')).toBeVisible();
  await expectAccessible(page);
  await enterCode(page, appCode(secret), 'Switch on');
  const listed = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(listed).toHaveCount(10);
  await expectAccessible(page);
  const recoveryCodes = await listed.allTextContents();
  await press(page, 'I have saved them');
  return { secret, recoveryCodes };
}

async function signInAtProvider(page: Page, account: string) {
  await press(page, 'Continue');
  await fill(page, { Account: account });
  await press(page, 'Continue');
}

test('an admin makes an API key, sees it once, and revokes it @slow', async ({ page }) => {
  await openDashboard(page, (await newCompany()).user.email);
  await page.goto('/settings/api-keys');
  await fill(page, { Name: 'Payroll <b>' });
  await press(page, 'Create key');
  const token = await page.getByLabel('API key', { exact: true }).inputValue();
  await expectAccessible(page);
  expect((await http('GET', '/jobs', { token })).status).toBe(200);

  await page.reload();
  await expect(page.getByText(/^Last used .* Expires on/)).toBeVisible();
  expect(await page.content()).not.toContain(token);
  await expectAccessible(page);
  await press(page, 'Revoke Payroll <b>');
  await press(page, 'Revoke');
  await expect(page.getByText('No API keys yet')).toBeVisible();
  expect((await http('GET', '/jobs', { token })).status).toBe(401);
});

test('two-step sign-in is set up, required, asked for and reset @slow', async ({ page, browser }) => {
  const owner = await newCompany();
  const sam = await owner.addMember('recruiter');
  const samsPage = await (await browser.newContext()).newPage();
  await openDashboard(samsPage, sam.user.email);

  await openDashboard(page, owner.user.email);
  await page.goto('/profile');
  await press(page, 'Set up two-step sign-in');
  const { secret, recoveryCodes } = await enrolOn(page);
  await expect(page.getByText('Recovery codes left: 10')).toBeVisible();
  await page.goto('/settings/sign-in');
  await toggle(page, 'Require two-step sign-in');

  await expectHeading(samsPage, 'Set up two-step sign-in');
  await enrolOn(samsPage);
  await expect(samsPage.getByRole('navigation', { name: 'Main navigation' })).toBeVisible();
  await press(page, 'Reset two-step');
  await page.getByRole('dialog').getByRole('button', { name: 'Reset two-step' }).click();
  await expect(page.getByText('Two-step off')).toBeVisible();
  await samsPage.context().close();

  // The session ends under an open page, and then the owner comes back through the sign-in page.
  await http('POST', '/auth/logout', { token: await page.evaluate(() => localStorage.getItem('token')) });
  await page.getByText('Require two-step sign-in').dispatchEvent('click');
  await signIn(page, owner.user.email);
  await enterCode(page, recoveryCodes[0]);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto('/api/health');
  await page.evaluate(() => localStorage.clear());
  await page.goto('/login');
  await signIn(page, owner.user.email);
  await enterCode(page, recoveryCodes[0]);
  await expect(page.getByRole('alert')).toContainText('has already been used');
  await expectAccessible(page);
  await enterCode(page, appCode(secret, 1));
  await expect(page).toHaveURL('/dashboard');
});

test('single sign-on is set up, tried, required and used @slow', async ({ page, browser }) => {
  const provider = await startIdentityProvider();
  const samsPage = await (await browser.newContext()).newPage();
  try {
    const owner = await newCompany();
    const [admin, sam] = [await owner.addMember('admin', 'Ada'), await owner.addMember('recruiter')];
    const { issuer, clientId, clientSecret } = provider.settings;
    await openDashboard(page, admin.user.email);
    await page.goto('/settings/sign-in');
    await fill(page, { Issuer: `${issuer}/nothing`, 'Client ID': clientId, 'Client secret': clientSecret });
    await press(page, 'Check and save');
    await expect(page.getByText('it answered 404')).toBeVisible();
    await expectAccessible(page);
    await fill(page, { Issuer: issuer });
    await press(page, 'Check and save');
    await page.getByRole('link', { name: 'Try it' }).click();
    await expect(page.getByText(`You will sign in at ${new URL(issuer).host}`)).toBeVisible();
    await signInAtProvider(page, provider.add(admin.user.email));
    await expect(page.getByText('Linked to the provider')).toBeVisible();
    await toggle(page, 'Require single sign-on');
    await expect(page.getByText('Saved')).toBeVisible();
    await expectAccessible(page);

    const { next } = await enrol(sam);
    await samsPage.goto('/login');
    await signIn(samsPage, sam.user.email);
    await expect(samsPage.getByRole('alert')).toContainText('requires single sign-on');
    await samsPage.getByRole('link', { name: 'Use single sign-on' }).click();
    await expectHeading(samsPage, 'Single sign-on');
    await fill(samsPage, { Email: sam.user.email });
    await expectAccessible(samsPage);
    await signInAtProvider(samsPage, provider.add(sam.user.email));
    await expectHeading(samsPage, 'Enter your code');

    await page.goto(samsPage.url());
    await expect(page.getByText('was begun in another browser tab')).toBeVisible();
    await expectAccessible(page);
    await enterCode(samsPage, next);
    await expect(samsPage).toHaveURL('/dashboard');
    await expect(samsPage.getByRole('navigation', { name: 'Main navigation' })).toBeVisible();
  } finally {
    await samsPage.context().close();
    provider.stop();
  }
});
