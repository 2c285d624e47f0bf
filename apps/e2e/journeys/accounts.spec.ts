import { expect, test, type Page } from '@playwright/test';
import { clientWith, linkIn, mailTo, newCompany, newUser, PASSWORD, uniqueEmail } from '@muster/testing';
import {
  beginSignUp,
  collectErrors,
  expectAccessible,
  expectHeading,
  fill,
  finishSignUp,
  navigate,
  openDashboard,
  press,
  routeOnce,
  signIn,
} from './support';

const linkMailedTo = async (email: string, subject: RegExp) => linkIn(await mailTo(email, subject));

const clientOf = async (page: Page) => clientWith(await page.evaluate(() => localStorage.token));

const sections = (page: Page) => page.getByRole('navigation', { name: 'Main navigation' }).getByRole('link');

async function invite({ call }, email: string, role: string) {
  await call('POST /team/invitations', { body: { email, role } });
  return linkMailedTo(email, /invites you/);
}

test('a visitor reads about Muster, signs up in five steps and confirms their address', async ({ page }) => {
  const email = uniqueEmail('rita');
  await page.goto('/privacy-policy');
  await expect(page.getByText('Application data: 2 years')).toBeVisible();
  await page.getByRole('link', { name: 'Back to Home' }).click();
  await page.getByText('What does it cost?').click();
  await expect(page.getByText(/^Muster takes no payment/)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Sign up' }).click();
  await fill(page, { Password: 'no-capitals-7' });
  await press(page, 'Next');
  await expect(page.getByText('Please complete all required fields before proceeding')).toBeVisible();
  await expect(page.getByText('Password must contain at least one uppercase letter')).toBeVisible();
  await expectAccessible(page);

  await beginSignUp(page, (await newUser()).user.email);
  await expectHeading(page, 'Choose Plan');
  await page.goBack();
  await expect(page.getByLabel('Company Name')).toHaveValue(/./);
  await press(page, 'Next');
  await expect(page.getByRole('radio', { name: 'Professional' })).toBeChecked();
  await page.getByRole('radio', { name: 'Starter' }).check();
  await press(page, 'Next');
  await page.getByRole('slider').first().press('ArrowRight');
  await expectAccessible(page);
  await press(page, 'Next');
  await expect(page.getByText('Shortlist above 75')).toBeVisible();
  await expect(page.locator('form [autocomplete=new-password]')).toHaveValue(PASSWORD);
  await press(page, 'Create account');

  await expect(page.getByText('An account with this email address already exists')).toBeVisible();
  await expect(page.getByLabel('Email')).toBeFocused();
  await fill(page, { Email: email });
  for (const step of ['Company Details', 'Choose Plan']) {
    await press(page, 'Next');
    await expectHeading(page, step);
  }
  await finishSignUp(page);
  await expect(page.getByText(`Please confirm ${email}`)).toBeVisible();
  expect((await (await clientOf(page))('GET /auth/me')).data).toMatchObject({
    company: { subscription: { name: 'Starter' }, settings: { automatchThreshold: 75 } },
    preferences: { preferences: { language: 'en', timezone: 'America/Chicago' } },
  });

  await page.goto(await linkMailedTo(email, /^Confirm your email/));
  await expectHeading(page, 'Address confirmed');
  await page.getByRole('link', { name: 'Go to the dashboard' }).click();
  await expectHeading(page, 'Welcome, Rita');
  await expect(page.getByText('Please confirm')).toBeHidden();
});

test('a company step that fails is resumed with nothing to retype, even after a reload @slow', async ({
  page,
}) => {
  await routeOnce(page, '**/api/companies', (route) => route.abort());
  await page.goto('/signup');
  await beginSignUp(page, uniqueEmail('Rita'));
  await page.getByRole('radio', { name: 'Enterprise' }).check();
  await finishSignUp(page);
  await expect(page).toHaveURL('/setup');
  await expect(page.getByText('Failed to create company')).toBeVisible();

  await page.reload();
  await expect(page.getByRole('radio', { name: 'Enterprise' })).toBeChecked();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(PASSWORD);
  await press(page, 'Create company');
  await expect(page.getByText('Hiring at Harbor Clinic')).toBeVisible();
});

test('a forgotten password is reset through the mail, once', async ({ page }) => {
  const { email } = (await newCompany()).user;
  const password = 'Another-horse-8';
  await page.goto('/login');
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await expect(page.getByRole('link', { name: 'Open test inbox' })).toBeVisible();
  await fill(page, { Email: email });
  await press(page, 'Send reset link');
  await expectHeading(page, 'Check your email');

  const link = await linkMailedTo(email, /^Reset your/);
  await page.goto(link);
  await fill(page, { 'New Password': password, 'Confirm Password': PASSWORD });
  await press(page, 'Reset password');
  await expect(page.getByText('Passwords do not match')).toBeVisible();
  await expectAccessible(page);
  await fill(page, { 'Confirm Password': password });
  await press(page, 'Reset password');
  await page.getByRole('link', { name: 'Sign in' }).click();
  await fill(page, { Email: email, Password: password });
  await press(page, 'Sign in');
  await expect(page).toHaveURL('/dashboard');

  await page.goto(link);
  await fill(page, { 'New Password': PASSWORD, 'Confirm Password': PASSWORD });
  await press(page, 'Reset password');
  await expect(page.getByText('Invalid or missing reset token')).toBeVisible();
});

test('an invitation is accepted in each role, and each sees what is theirs', async ({ page }) => {
  const company = await newCompany();
  await company.addApplicant(await company.publishJob());
  const errors = collectErrors(page);
  const hiring = [
    'Dashboard',
    'Applicants',
    'Jobs',
    'Job Distribution',
    'Calendar',
    'Messages',
    'Performance Analytics',
    'Workflows',
    'Settings',
  ];
  const without = (...links: string[]) => hiring.filter((link) => !links.includes(link));

  // Each accepts in the browser in which the one before is still signed in.
  for (const { role, sees, links } of [
    { role: 'admin', sees: 'Amara Okafor', links: hiring },
    { role: 'recruiter', sees: 'Amara Okafor', links: hiring },
    { role: 'hiring_manager', sees: 'Start with your first job', links: without('Workflows') },
    {
      role: 'interviewer',
      sees: 'No applicants yet',
      links: without('Jobs', 'Job Distribution', 'Messages', 'Performance Analytics', 'Workflows'),
    },
  ]) {
    await page.goto(await invite(company, uniqueEmail(role), role));
    await expectHeading(page, 'Join Harbor Clinic');
    await fill(page, { 'First Name': role, 'Last Name': 'Lee', Password: PASSWORD });
    if (role === 'recruiter') await expectAccessible(page);
    await press(page, 'Accept invitation');

    await expectHeading(page, `Welcome, ${role}`);
    await expect(page.getByText(sees)).toBeVisible();
    await expect(sections(page)).toHaveText(links);
    await expect(page.getByRole('link', { name: 'Create Job' })).toHaveCount(role === 'interviewer' ? 0 : 1);
    await navigate(page, 'Settings');
    await expectHeading(page, 'Settings');
    await expect(page.locator('a[href="/settings/team"]')).toHaveCount(role === 'admin' ? 1 : 0);
  }
  expect(errors).toEqual([]);

  await test.step('a new role and a removal show without a reload', async () => {
    await page.goto('/jobs/create');
    await expectHeading(page, 'Your role does not include this page');
    await navigate(page, 'Dashboard');
    await expectAccessible(page);
    const params = { userId: (await (await clientOf(page))('GET /auth/me')).user._id };
    await company.call('PUT /team/members/:userId', { params, body: { role: 'recruiter' } });
    await expect(sections(page)).toHaveText(hiring);
    await expect(page.getByText('Amara Okafor')).toBeVisible();

    await company.call('DELETE /team/members/:userId', { params });
    await expectHeading(page, 'Your session has ended');
    await fill(page, { Password: PASSWORD });
    await press(page, 'Sign in');
    await expect(page).toHaveURL('/setup');
  });
});

test('an existing account joins with its password, unless it has a company @slow', async ({ page }) => {
  const company = await newCompany();
  const accept = async (link: string) => {
    await page.goto(link);
    await fill(page, { Password: PASSWORD });
    await press(page, 'Accept invitation');
  };

  await accept(await invite(company, (await newCompany()).user.email, 'recruiter'));
  await expect(page.getByText(/already belongs to a company/)).toBeVisible();

  const link = await invite(company, (await newUser()).user.email, 'recruiter');
  await accept(link);
  await expect(page.getByText('Hiring at Harbor Clinic')).toBeVisible();
  await company.call('DELETE /companies/:companyId', {
    params: { companyId: company.company._id },
    body: {},
  });
  await expect(page).toHaveURL('/setup');

  await page.goto(link);
  await expectHeading(page, 'This link no longer works');
});

test('half-filled forms in two tabs outlast a session, but not its user @slow', async ({ page, context }) => {
  const { user, call } = await newCompany();
  const endSession = async () => {
    for (const { _id, current } of (await call('GET /auth/sessions')).data)
      if (!current) await call('DELETE /auth/sessions/:sessionId', { params: { sessionId: _id } });
  };
  await openDashboard(page, user.email);
  const otherTab = await context.newPage();
  for (const tab of [otherTab, page]) {
    await tab.goto('/jobs/create');
    await fill(tab, { 'Job Title': 'Night Porter', Description: 'Looks after the house at night.' });
  }
  await fill(page, { City: 'Chicago', State: 'IL', 'ZIP Code': '60601' });

  // The session ends just as the form is sent.
  await routeOnce(page, '**/api/jobs', (route) => endSession().then(() => route.continue()));
  await press(page, 'Publish');
  await expectHeading(otherTab, 'Your session has ended');
  await expect(page.getByRole('dialog').getByLabel(/^Password/)).toBeFocused();
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await signIn(page, user.email);
  await expectHeading(page, 'Job Created Successfully!');
  expect((await call('GET /jobs')).data).toHaveLength(1);
  await expect(otherTab.getByRole('textbox', { name: 'Job Title' })).toHaveValue('Night Porter');

  await endSession();
  await page.reload();
  await expectHeading(otherTab, 'Your session has ended');
  await signIn(otherTab, (await newCompany({ name: 'Oak Lane Joinery' })).user.email);
  await expect(page.getByText('Oak Lane Joinery')).toBeVisible();
  await expect(otherTab.getByRole('textbox', { name: 'Job Title' })).toHaveValue('');
});

test('the language and the theme are remembered, and the account’s own win at sign-in', async ({ page }) => {
  const { user, call } = await newCompany();
  await call('PUT /auth/preferences', { body: { preferences: { language: 'de' }, theme: { mode: 'dark' } } });
  const html = page.locator('html');

  await page.goto('/login');
  await page.getByLabel('Language').selectOption('Français');
  await expectHeading(page, 'Connexion à Muster');
  await page.reload();
  await fill(page, { 'E-mail': user.email, 'Mot de passe': PASSWORD });
  await press(page, 'Se connecter');

  await expectHeading(page, 'Willkommen, Rita');
  await expect(html).toHaveAttribute('lang', 'de');
  await expect(html).toHaveClass(/dark/);
  await press(page, 'Kontomenü');
  await page.getByRole('menuitemradio', { name: 'Hell' }).click();
  await expect(html).not.toHaveClass(/dark/);
  await expect.poll(async () => (await call('GET /auth/preferences')).data.theme.mode).toBe('light');
});
