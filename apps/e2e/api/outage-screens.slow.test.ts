// Not a journey: those run two at a time, and this one freezes the services that they share.
import { afterAll, afterEach, beforeAll, test } from '@jest/globals';
import { chromium } from '@playwright/test';
import { resumeAsPdf } from '@muster/sample-resumes';
import { newCompany, NURSE, stack, uniqueEmail, untilHealthy, whileFrozen } from '@muster/testing';

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: ['--disable-quic'] });
});
afterAll(() => browser.close());
afterEach(untilHealthy);

const newPage = () => browser.newPage({ baseURL: stack().url, locale: 'en-US' });
const press = (page, name: string) => page.getByRole('button', { name, exact: true }).first().click();

test('a screen names the service that is down, while the others work, and recovers by itself', async () => {
  const { token, publishJob, addApplicant } = await newCompany();
  await addApplicant(await publishJob());
  const page = await newPage();
  await page.addInitScript((token) => localStorage.setItem('token', token), token);
  await whileFrozen('jobs', async () => {
    await page.goto('/applicants');
    await page.getByRole('link', { name: 'Amara Okafor' }).waitFor();
    await page.getByRole('navigation').getByRole('link', { name: 'Jobs' }).click();
    await page.getByText('The jobs service is not answering').first().waitFor();
  });
  await page.getByRole('link', { name: 'Registered Nurse' }).first().waitFor();

  await whileFrozen('interviews', async () => {
    await page.getByRole('navigation').getByRole('link', { name: 'Dashboard' }).click();
    await page.getByText('Could not check interviews and scorecards.').waitFor();
  });
  await page.getByText('Could not check').waitFor({ state: 'hidden' });
});

test('the form opens without auth, and keeps what was entered until it can be taken', async () => {
  const { publishJob, screened } = await newCompany();
  const [job, email, page] = [await publishJob(), uniqueEmail(), await newPage()];
  await whileFrozen('auth', async () => {
    await page.goto(job.applyUrl);
    await press(page, 'Next');
    await page.getByLabel(/^Email/).fill(email);
    const buffer = Buffer.from(await resumeAsPdf(NURSE));
    await page
      .getByLabel('Attach your resume first')
      .setInputFiles({ name: 'resume.pdf', mimeType: 'application/pdf', buffer });
    await page.getByText('We filled in what we found').waitFor();
    await press(page, 'Next');
    await whileFrozen('applicants', async () => {
      await press(page, 'Submit Application');
      await page.getByText('We cannot take applications just now').waitFor();
    });
    await press(page, 'Try again');
    await page.getByRole('heading', { name: 'Application Submitted Successfully!' }).waitFor();
  });
  await screened(email);
});
