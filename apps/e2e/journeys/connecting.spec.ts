import { readFile } from 'node:fs/promises';
import { expect, test, type Page } from '@playwright/test';
import { newCompany, startWebhookReceiver } from '@muster/testing';
import { strFromU8, unzipSync } from 'fflate';
import { Webhook } from 'standardwebhooks';
import { expectAccessible, fill, openDashboard, press } from './support';

async function saved(page: Page, act: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test('an admin adds a webhook, sees a failure in its log and sends it again @slow', async ({ page }) => {
  const [{ user }, receiver] = await Promise.all([newCompany(), startWebhookReceiver()]);
  await openDashboard(page, user.email);
  await page.goto('/settings/webhooks');
  await press(page, 'Add a webhook');
  await fill(page, { Name: 'Payroll', Address: receiver.url });
  await page.getByLabel('Applicant hired').check();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Add a webhook' }).click();
  const secret = await page.getByRole('textbox', { name: 'Signing secret' }).inputValue();
  await press(page, 'I have saved it');

  receiver.status = 503;
  await press(page, 'Send a test');
  await page.getByText('· Answered 503').click();
  await expect(page.getByText('Failing', { exact: true })).toBeVisible();
  await expectAccessible(page);
  receiver.status = 200;
  await press(page, 'Send again');
  await expect(page.getByRole('listitem').getByText('Delivered')).toBeVisible();
  const [, { body, headers }] = receiver.requests;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' });

  await press(page, 'Delete');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No webhooks yet')).toBeVisible();
  receiver.stop();
});

test('a list, a selection and the whole company are saved, and the audit log says so @slow', async ({
  page,
}) => {
  const { user, call, publishJob } = await newCompany({ timeZone: 'America/Chicago' });
  const position = { jobId: (await publishJob())._id };
  for (const firstName of ['Ida', 'Noor'])
    await call('POST /applicants', { body: { personalInfo: { firstName }, position } });
  await openDashboard(page, user.email);

  await page.goto('/applicants?search=Noor');
  await press(page, 'Export this list');
  const list = await saved(page, () => page.getByRole('menuitem', { name: 'CSV file' }).click());
  expect(list.name).toMatch(/^applicants-.*\.csv$/);
  expect(String(list.bytes)).toMatch(/America\/Chicago.*\r\n.*"Noor".*\r\n$/);

  await page.getByRole('row', { name: /Noor/ }).getByRole('checkbox').check();
  await press(page, 'Export');
  await page.getByRole('menuitem', { name: /XLSX/ }).click();
  const selection = await saved(page, () => page.getByRole('link', { name: /^Download/ }).click());
  expect(strFromU8(unzipSync(selection.bytes)['xl/worksheets/sheet1.xml'])).toContain('Noor');

  await page.goto('/settings/export');
  const archive = await saved(page, () => press(page, 'Download the archive'));
  expect(archive.name).toMatch(/^Harbor Clinic .*\.zip$/);
  expect(strFromU8(unzipSync(archive.bytes)['records/applicants/applicants.jsonl'])).toContain('"Ida"');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Audit log' }).click();
  await expect(page.getByText('Rita Moreno downloaded the archive of the whole company')).toBeVisible();
  await expect(page.getByText('Rita Moreno exported the list “Applicants”')).toHaveCount(2);
});
