import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { newCompany } from '@muster/testing';
import { collectErrors, expectAccessible, openDashboard, press } from './support';

const TABLE = `Candidate;E-Mail;Job;Stage;Applied;Verdict
Ada Quill;ada@example.com;Nurse (nights);Trial shift;03/04/2026;<b>Strong</b>
Bo Lind;not an address;Porter;New;05/04/2026;
Cy Wu;cy@example.com;Porter;Hired;06/04/2016;`;

test('from a file to a corrected preview, the import, its refused rows and its undo @slow', async ({
  page,
}) => {
  const { user, call, publishJob } = await newCompany();
  const job = await publishJob();
  await openDashboard(page, user.email);
  const errors = collectErrors(page);
  await page.goto('/applicants');
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'people.csv', mimeType: 'text/csv', buffer: Buffer.from(TABLE) });

  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
  await page.getByRole('radio', { name: 'Day first' }).check();
  await page.getByLabel('What the column “Verdict” holds').selectOption('Note');
  await page.getByLabel('The job for “Nurse (nights)”').selectOption(job._id);
  await page.getByLabel('Where “Trial shift” goes').selectOption('Own stage in Offer');
  await expect(page.getByText('1 row is already past your retention period')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Import 2 applicants' })).toBeEnabled();
  await expectAccessible(page);
  await press(page, 'Import 2 applicants');

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download refused rows' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Bo Lind');
  await expectAccessible(page);
  const [ada] = (await call('GET /applicants', { query: { jobId: job._id } })).data;
  expect(ada).toMatchObject({
    status: { current: 'offer', stage: { name: 'Trial shift' } },
    createdAt: '2026-04-03T00:00:00.000Z',
  });
  await page.goto(`/applicants/${ada._id}?tab=timeline`);
  await expect(page.getByText('<b>Strong</b>')).toBeVisible();

  await page.goto('/settings/import');
  await expect(page.getByText('Added: 2 · Refused: 1')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'people.csv' }).click();
  await press(page, 'Undo import');
  await page.getByRole('dialog').getByRole('button', { name: 'Undo import' }).click();
  await expect(page.getByText('Undone', { exact: true })).toBeVisible();
  expect((await call('GET /applicants')).data).toEqual([]);
  expect(errors).toEqual([]);
});
