import { expect, test } from '@playwright/test';
import { age, linkIn, mailTo, newCompany, openCopy } from '@muster/testing';
import { collectErrors, expectAccessible, expectHeading, fill, openDashboard, press } from './support';

test('a candidate gets their copy and is erased, and a policy is previewed before it acts @slow', async ({
  page,
}) => {
  const { user, publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  const [applicant, old, held] = await Promise.all(
    ['Amara', 'Olga', 'Henrik'].map((firstName) => addApplicant(job, { person: { firstName } })),
  );
  await Promise.all([age(old, 20), age(held, 20)]);
  const { email } = applicant.personalInfo;
  const ownPage = linkIn(await mailTo(email, /Harbor Clinic/));
  await openDashboard(page, user.email);
  const errors = collectErrors(page);
  const dialog = page.getByRole('dialog');
  const row = (kind: string) => page.getByRole('listitem').filter({ hasText: kind });

  await test.step('ask for both, and confirm by mail', async () => {
    await page.goto(ownPage);
    await press(page, 'Ask for a copy');
    await expect(page.getByText('confirm your request for a copy')).toBeVisible();
    await press(page, 'Ask for erasure');
    await expect(page.getByText('confirm your request for erasure')).toBeVisible();
    await expectAccessible(page);
    for (const [subject, button] of [
      [/Confirm .* a copy/, 'Confirm my request'],
      [/Confirm .* erase/, 'Yes, erase my data'],
    ] as const) {
      await page.goto(linkIn(await mailTo(email, subject)));
      await expectAccessible(page);
      await press(page, button);
      await expectHeading(page, 'Your request is confirmed');
    }
  });

  await test.step('hold someone, and make a copy of them', async () => {
    await page.goto(`/applicants/${held._id}`);
    await press(page, 'Legal hold');
    await fill(page, { Reason: 'Tribunal claim 27/114' });
    await press(page, 'Place the hold');
    await expect(page.getByRole('button', { name: 'Erase', exact: true })).toBeDisabled();
    await press(page, 'Make a copy');
    const url = await page.getByRole('link', { name: 'Save the ZIP' }).getAttribute('href');
    expect((await openCopy({ url: new URL(url ?? '', page.url()) })).page).toContain('Henrik');
    await expectAccessible(page);
  });

  await test.step('send the copy', async () => {
    await page.goto('/settings/privacy');
    await expect(row('A copy of their data')).toContainText('days left');
    await expectAccessible(page);
    await press(page, 'Send the copy');
    await press(page, 'Send it');
    await page.goto(linkIn(await mailTo(email, /is ready/)));
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download your copy' }).click();
    expect((await download).suggestedFilename()).toMatch(/^personal-data-.*\.zip$/);
  });

  await test.step('erase', async () => {
    await page.goto('/settings/privacy');
    await expect(row('They can download their copy until')).toBeVisible();
    await press(page, 'Erase');
    await press(page, 'Erase for good');
    await expect(row('At their request')).toContainText('Confirmed by every service');
    await expect(page.getByText('No request awaits an answer')).toBeVisible();
  });

  await test.step('preview a shorter period, and confirm it', async () => {
    await fill(page, { 'Application data': '18' });
    await press(page, 'Preview and confirm');
    await expect(dialog.getByRole('link')).toHaveText(['Olga Okafor']);
    await expectAccessible(page);
    await press(page, 'Confirm the policy');
    await expect(row('Past the retention period')).toContainText('1 person');
    await page.goto(`${job.applyUrl}?step=personal`);
    await page.getByText('Privacy notice').click();
    await expect(page.getByText('erased 18 months after')).toBeVisible();
  });
  expect(errors).toEqual([]);

  await test.step('lift the hold, and erase from the applicant’s page', async () => {
    await page.goto('/settings/privacy');
    await press(page, 'Stop erasing by age');
    await expect(page.getByText('Nothing is erased by age until')).toBeVisible();
    await page.goto(`/applicants/${held._id}`);
    await press(page, 'Lift the hold');
    await press(page, 'Lift it');
    await press(page, 'Erase');
    await expect(dialog).toContainText(held.personalInfo.email);
    await press(page, 'Erase for good');
    await expect(page).toHaveURL('/applicants');
  });
});
