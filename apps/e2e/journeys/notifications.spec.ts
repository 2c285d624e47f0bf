import { expect, test } from '@playwright/test';
import { newInterviewing } from '@muster/testing';
import { expectAccessible, openDashboard, press } from './support';

test('the bell rings live, leads to the applicant and to its settings', async ({ page }) => {
  const { call, user, job, addMember } = await newInterviewing();
  const sam = await addMember('recruiter');
  await openDashboard(page, user.email);
  const bell = page.getByRole('dialog', { name: 'Notifications' });

  await press(page, 'Notifications');
  await expect(bell.getByText('Nothing new')).toBeVisible();
  const { data: ida } = await sam.call('POST /applicants', {
    body: { personalInfo: { firstName: 'Ida' }, position: { jobId: job._id } },
  });
  await expect(page.getByRole('button', { name: 'Notifications, 1 unread' })).toBeVisible();
  await expect(bell.getByRole('link', { name: 'New applicant: Ida' })).toBeVisible();
  await expectAccessible(page);
  await bell.getByRole('link', { name: 'New applicant: Ida' }).click();
  await expect(page).toHaveURL(new RegExp(`/applicants/${ida._id}`));
  await expect(bell).toBeHidden();

  // A screen that arrives while the bell is open leaves it open.
  await press(page, 'Notifications');
  await expect(page.getByRole('heading', { name: 'Ida', level: 1 })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Ida', level: 1 })).toBeHidden();
  await bell.getByRole('link', { name: 'Notification settings' }).click();
  await expect(page.getByText('To get SMS, add a mobile number to your profile.')).toBeVisible();
  await expect(bell).toBeHidden();
  await page
    .getByRole('group', { name: 'SMS notifications' })
    .getByRole('switch', { name: 'New applicant' })
    .press('Space');
  await page.getByLabel('Email frequency').selectOption('weekly');
  await press(page, 'Save Changes');
  await expect
    .poll(async () => (await call('GET /auth/preferences')).data)
    .toMatchObject({ notifications: { sms: { newApplicant: true } }, email: { frequency: 'weekly' } });
});
