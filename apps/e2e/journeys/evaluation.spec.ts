import { expect, test } from '@playwright/test';
import { newCompany, NURSE, NURSE_JOB, pdfOf } from '@muster/testing';
import { chooseJob, collectErrors, expectAccessible, navigate, openDashboard, panel, press } from './support';

test('a recruiter uploads a resume, follows a quote, overrules, corrects and re-rates', async ({ page }) => {
  const errors = collectErrors(page);
  const { user, publishJob } = await newCompany();
  await publishJob({ skills: [...NURSE_JOB.skills, 'Dialysis'] });
  await openDashboard(page, user.email);
  const dialog = (name: string) => page.getByRole('dialog', { name });
  const requirement = (name: string) =>
    page
      .getByRole('region', { name: 'Requirements' })
      .getByRole('listitem')
      .filter({ hasText: name })
      .first();
  const history = page.getByRole('region', { name: 'Score History' }).getByRole('listitem');

  await test.step('upload', async () => {
    await publishJob({ title: 'Porter' });
    await navigate(page, 'Applicants');
    await press(page, 'Upload Resume');
    const form = dialog('Upload Resume');
    await form.getByRole('button', { name: 'Upload', exact: true }).click();
    await expect(form).toContainText('Please select a job position first');
    await chooseJob(form, 'nurse', 'Registered Nurse');
    const buffer = Buffer.from(
      await (await pdfOf({ ...NURSE, summary: '<b>{{7*7}}</b> nurse' })).arrayBuffer(),
    );
    await form
      .getByLabel(/^Choose files/)
      .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer });
    await form.getByRole('button', { name: 'Upload', exact: true }).click();
    await expect(form).toContainText('The resume has been read and scored.');
    await form.getByRole('link', { name: 'Open applicant' }).click();
  });

  await test.step('choosing a requirement marks its quote, also after a reload', async () => {
    await requirement('Wound care').getByRole('button', { name: 'Wound care', exact: true }).click();
    await expect(page).toHaveURL(/show=/);
    await page.reload();
    const resume = page.getByRole('region', { name: 'In the resume' });
    await expect(resume.locator('mark')).toHaveText(/Led wound care/);
    await expect(resume.locator('mark')).toBeInViewport();
    await expect(resume).toContainText('<b>{{7*7}}</b> nurse');
    await expectAccessible(page);
    await resume.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('overrule', async () => {
    await press(page, 'Overrule: Dialysis');
    await dialog('Overrule this judgement').getByLabel('Reason').fill('Told me on the phone');
    await page.keyboard.press('Enter');
    await expect(requirement('Dialysis')).toContainText(
      /^Met.*Overruled by Rita Moreno.*Told me on the phone/,
    );
    await expect(history).toHaveCount(2);
  });

  await test.step('correct a date', async () => {
    await page.getByRole('tab', { name: 'Experience' }).click();
    await press(page, 'Correct: Registered Nurse');
    const form = dialog('Correct: Registered Nurse');
    await form.getByLabel('To', { exact: true }).fill('2016');
    await form.getByRole('button', { name: 'Save' }).click();
    await expect(form).toContainText('The end cannot be before the start');
    await expectAccessible(page);
    await form.getByLabel('To', { exact: true }).fill('2017-09');
    await form.getByRole('button', { name: 'Save' }).click();
    await expect(panel(page, 'Experience')).toContainText(/Corrected.*Mar 2017 – Sep 2017/);
  });

  await test.step('a re-rating keeps both', async () => {
    await page.getByRole('tab', { name: 'AI Evaluation' }).click();
    await press(page, 'Re-rate Applicant');
    await expect(history).toHaveCount(4);
    await expect(requirement('Dialysis')).toContainText('Overruled by');
    await expect(requirement('3+ years')).not.toContainText(/^Met/);
  });
  expect(errors.filter((error) => !error.includes('status of 400'))).toEqual([]);
});
