import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { newCompany, newUser } from '@muster/testing';
import { expectAccessible, expectHeading, fill, navigate, openDashboard, press, signIn } from './support';

test('signing in returns to the page asked for, and logging out closes it again', async ({ page }) => {
  const { user } = await newCompany();
  await page.goto('/profile');
  await page.getByRole('link', { name: 'Sign in' }).click();
  await expectHeading(page, 'Sign in to Muster');
  await expectAccessible(page);
  await signIn(page, user.email);

  await press(page, 'Edit Profile');
  await fill(page, { Department: 'People' });
  await expectAccessible(page);
  await press(page, 'Save Changes');
  await expect(page.getByText('Profile updated successfully')).toBeVisible();
  await page.reload();
  await expect(page.getByText('People', { exact: true })).toBeVisible();

  await press(page, 'Account menu');
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/login');
  await page.goto('/jobs');
  await expect(page).toHaveURL('/');
});

test('someone without a company is led to set one up @slow', async ({ page }) => {
  await page.goto('/login');
  await signIn(page, (await newUser()).user.email);
  await expect(page).toHaveURL('/setup');

  await fill(page, { 'Company Name': 'Oak Lane Joinery', Domain: 'example.com' });
  await page.getByLabel('Industry').selectOption('Manufacturing');
  await page.getByLabel('Company Size').selectOption('1-10');
  await expectAccessible(page);
  await press(page, 'Create company');
  await expect(page.getByText('Hiring at Oak Lane Joinery')).toBeVisible();
});

test('the frame shows a new logo without a reload, and keeps a notice dismissed', async ({ page }) => {
  const { user, company, call } = await newCompany();
  await openDashboard(page, user.email);
  await press(page, 'Dismiss');

  const png = await page.screenshot({ clip: { x: 0, y: 0, width: 48, height: 48 } });
  const logo = new File([new Uint8Array(png)], 'logo.png');
  await call('PUT /companies/:companyId/logo', { params: { companyId: company._id }, logo });
  await expect(page.locator('nav img')).toHaveJSProperty('naturalWidth', 48);

  await page.reload();
  await expectHeading(page, 'Welcome, Rita');
  await expect(page.getByText('Please confirm')).toBeHidden();
});

test('a token that has run out is renewed without signing anyone out', async ({ page }) => {
  await page.goto('/login');
  await signIn(page, (await newCompany()).user.email);
  await expect(page).toHaveURL('/dashboard');

  await page.evaluate(() => {
    const [header, payload, signature] = (localStorage.getItem('token') ?? '').split('.');
    const claims = JSON.parse(atob(payload.replaceAll('-', '+').replaceAll('_', '/')));
    localStorage.setItem('token', [header, btoa(JSON.stringify({ ...claims, exp: 1 })), signature].join('.'));
  });
  await page.goto('/jobs');
  await expect(page.getByText('No jobs found.')).toBeVisible();
});

test('a remote that fails to load offers a retry and leaves the rest working', async ({ page }) => {
  await page.route('**/static/jobs/**', (route) => route.abort());
  await page.goto('/login');
  await signIn(page, (await newCompany()).user.email);

  await navigate(page, 'Jobs');
  await expect(page.getByText('This part of Muster could not be loaded')).toBeVisible();
  await expectAccessible(page);
  await navigate(page, 'Calendar');
  await expectHeading(page, 'Interview Calendar');

  await navigate(page, 'Jobs');
  await expect(page.getByText('This part of Muster could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(page.getByText('No jobs found.')).toBeVisible();
});

test('markup in a job or a name stays text, and an unreadable resume says why', async ({ page }) => {
  const title = '</script><img src=x onerror=alert(1)> {{7*7}}';
  const { user, publishJob, addApplicant } = await newCompany();
  const job = await publishJob({ title });
  const applicant = await addApplicant(job, {
    person: { firstName: '<b>Al</b>' },
    resume: new File(['%PDF-1.7'], 'cv.pdf'),
  });

  await page.goto(job.applyUrl);
  await expectHeading(page, title);
  await page.goto('/login');
  await signIn(page, user.email);
  await expect(page).toHaveURL('/dashboard');
  await page.goto(`/jobs/${job._id}`);
  await expectHeading(page, title);
  await expectAccessible(page);

  await page.goto(`/applicants/${applicant._id}`);
  await expectHeading(page, '<b>Al</b> Okafor');
  await expect(page.getByText(applicant.resume.parseStatus.error).first()).toBeVisible();
  await expectAccessible(page);
});

test('what a browser really loads is within the size budgets', async ({ page }) => {
  const { token, publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  await addApplicant(job);
  await page.addInitScript((value) => localStorage.setItem('token', value), token);

  async function kilobytesFor(address: string, text: string) {
    await page.goto(address);
    await expect(page.getByText(text).first()).toBeVisible();
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const scripts = await Promise.all(
      loaded.filter((name) => name.endsWith('.js')).map(async (name) => (await fetch(name)).arrayBuffer()),
    );
    expect(scripts.length).toBeGreaterThan(0);
    return scripts.reduce((sum, script) => sum + gzipSync(script).length / 1000, 0);
  }
  expect(await kilobytesFor('/dashboard', 'Amara Okafor')).toBeLessThanOrEqual(350);
  expect(await kilobytesFor(job.applyUrl, job.title)).toBeLessThanOrEqual(90);
});
