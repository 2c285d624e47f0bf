import { expect, test } from '@playwright/test';
import { resumeAsPdf } from '@muster/sample-resumes';
import { newCompany, NURSE } from '@muster/testing';
import { press } from './support';

test('a resume fills in what was not typed, and an old hire fills no opening @slow', async ({ page }) => {
  const { token, publishJob, call } = await newCompany();
  const job = await publishJob();
  await page.addInitScript((token) => localStorage.setItem('token', token), token);
  await page.goto(`/applicants?jobId=${job._id}`);
  await press(page, 'Add applicant');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('First name').fill('Ama');
  const buffer = Buffer.from(await resumeAsPdf(NURSE));
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer });
  await expect(dialog.getByLabel('Last name')).toHaveValue('Okafor');
  await dialog.getByRole('button', { name: 'Add applicant' }).click();
  await expect(page.getByRole('link', { name: 'Ama Okafor' })).toBeVisible();

  const [{ _id: id, personalInfo }] = (await call('GET /applicants')).data;
  expect(personalInfo.phone).toMatch(/555/);
  await call('PUT /applicants/:id', { params: { id }, body: { status: { current: 'hired' } } });
  await expect(page.getByText('Registered Nurse is filled')).toBeVisible();
  await page.goto(`/jobs/${job._id}`);
  await expect(page.getByText('1 of 1 hired')).toBeVisible();
  for (const status of ['closed', 'active'])
    await call('PUT /jobs/:id', { params: { id: job._id }, body: { status } });
  await expect(page.getByText('0 of 1 hired')).toBeVisible();
});
