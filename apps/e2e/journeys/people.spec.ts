import { expect, test } from '@playwright/test';
import { newCompany } from '@muster/testing';
import { collectErrors, expectAccessible, expectHeading, openDashboard, press } from './support';

test('a merge is undone after a later note, and a past candidate joins another job @slow', async ({
  page,
}) => {
  const { user, call, publishJob, addApplicant } = await newCompany();
  const [day, night, clinic] = [
    await publishJob(),
    await publishJob({ title: 'Night Nurse' }),
    await publishJob({ title: 'Clinic Nurse' }),
  ];
  const amara = await addApplicant(day, { keepForOtherJobs: true });
  const twin = await addApplicant(night, { person: { firstName: 'Mara' } });
  await openDashboard(page, user.email);
  const errors = collectErrors(page);

  await page.goto(`/applicants/${amara._id}`);
  const duplicates = page.getByRole('region', { name: 'Possibly the same person' });
  const others = page.getByRole('region', { name: 'Other applications' });
  await expect(duplicates).toContainText('Same phone number');
  await press(page, 'Merge');
  await expect(others.getByRole('link', { name: 'Night Nurse' })).toBeVisible();
  await expect(duplicates).toBeHidden();

  await call('POST /applicants/:id/notes', { params: { id: twin._id }, body: { text: 'Prefers nights' } });
  await press(page, 'Undo merge');
  await expect(others).toBeHidden();
  await expect(duplicates.getByRole('link', { name: 'Mara Okafor' })).toBeVisible();
  const { data: timeline } = await call('GET /applicants/:id/timeline', { params: { id: twin._id } });
  expect(timeline.slice(0, 3)).toMatchObject([
    { kind: 'unmerged' },
    { note: { text: 'Prefers nights' } },
    { kind: 'merged' },
  ]);

  await call('PUT /applicants/:id', {
    params: { id: amara._id },
    body: { status: { current: 'rejected', rejectionReason: 'pay' } },
  });
  await page.goto(`/applicants/past-candidates?jobId=${clinic._id}`);
  await expectHeading(page, 'Past candidates');
  await expect(page.getByText('Reason for the rejection: Pay expectations')).toBeVisible();
  await page.getByText(/^Evidence:/).click();
  await expect(page.getByText('Led wound care for a 32-bed surgical ward').first()).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Add to job');
  await page.getByRole('link', { name: 'Added. Open' }).click();
  await expect(others.getByRole('link', { name: 'Registered Nurse' })).toBeVisible();
  expect(errors).toEqual([]);
});
