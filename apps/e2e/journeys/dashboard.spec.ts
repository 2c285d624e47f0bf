import { expect, test } from '@playwright/test';
import { newCompany } from '@muster/testing';
import { collectErrors, expectAccessible, openDashboard } from './support';

test('the checklist leads to a first applicant, and a to-do opens its list', async ({ page }) => {
  const { user, call, publishJob, addApplicant } = await newCompany();
  await openDashboard(page, user.email);
  const errors = collectErrors(page);
  const checklist = page.getByRole('region', { name: 'Get your first applicant' });
  await expect(checklist).toContainText('0 of 4 done');

  const job = await publishJob({ status: 'draft' });
  await expect(checklist.getByRole('link', { name: 'Open the job' })).toBeVisible();
  await call('PUT /jobs/:id', { params: { id: job._id }, body: { status: 'active' } });
  await expect(checklist).toContainText('2 of 4 done');
  await expect(checklist.getByRole('link', { name: 'Choose job boards' })).toBeVisible();

  await addApplicant(job, {
    person: { firstName: 'Noor', lastName: 'Haddad' },
    resume: new File(['%PDF-1.4 cut short'], 'cv.pdf', { type: 'application/pdf' }),
  });
  await addApplicant(job);
  await expect(page.getByRole('link', { name: 'Total Applicants 2', exact: true })).toBeVisible();
  await expect(checklist).toBeHidden();
  await expect(page.getByRole('link', { name: /^Average Match Score \d+%$/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: '1 resume that could not be read' }).click();
  await expect(page).toHaveURL('/applicants?unreadable=true');
  const removeFilter = page.getByRole('button', { name: 'Remove filter: Open, with an unreadable resume' });
  await expect(removeFilter).toBeVisible();
  await expect(page.getByRole('link', { name: 'Noor Haddad' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Amara Okafor' })).toBeHidden();
  await removeFilter.click();
  await expect(page.getByRole('link', { name: 'Amara Okafor' })).toBeVisible();
  expect(errors).toEqual([]);
});
