import { expect, test } from '@playwright/test';
import { newDistributing } from '@muster/testing';
import { expectAccessible, navigate, openDashboard, panel, press } from './support';

test('a recruiter tests the feed, the questions, a delivery and the health', async ({ page }) => {
  const company = await newDistributing();
  await company.advertise(['indeed']);
  await openDashboard(page, company.user.email);
  await navigate(page, 'Job Distribution');
  await page.getByRole('link', { name: 'Test Indeed' }).click();
  const openTab = (name: string) => page.getByRole('tab', { name }).click();

  await expect(page.getByRole('button', { name: 'Validate XML' })).toBeDisabled();
  await press(page, 'Generate XML Feed');
  await press(page, 'Validate XML');
  await expect(panel(page, 'XML Feed Testing')).toContainText('Validation passed.');
  await expect(panel(page, 'XML Feed Testing')).toContainText('referencenumber is present');

  await openTab('Screener Questions');
  await page.getByLabel('Questions JSON').fill('[{"id":"a","type":"boolean"}]');
  await press(page, 'Validate Questions');
  await expect(panel(page, 'Screener Questions')).toContainText(
    'Validation failed. Please check errors and try again.',
  );
  await expect(panel(page, 'Screener Questions')).toContainText('question is missing');
  await expectAccessible(page);
  await press(page, 'Convert');
  await expect(page.getByLabel('Questions JSON')).toHaveValue(/"type": "select"/);

  await openTab('Application Testing');
  await press(page, 'Generate Test Application');
  await press(page, 'Send Test Application');
  const log = page.getByRole('log', { name: 'Test Logs' });
  await expect(log).toContainText('Answered 200');
  await page.getByLabel('POST URL').clear();
  await press(page, 'Send Test Application');
  await expect(page.getByText('Please provide a POST URL to test application delivery')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Clear Logs');
  await expect(log).toContainText('No tests sent yet');

  await openTab('Integration Health');
  await expect(panel(page, 'Integration Health')).toContainText('is local, so Indeed cannot reach it');

  await page.goto('/applicants');
  await page.getByRole('link', { name: 'Test Applicant' }).click();
  await expect(page.getByText('Easy Apply')).toBeVisible();
  await expect(page.getByText('Test application', { exact: true })).toBeVisible();
});
