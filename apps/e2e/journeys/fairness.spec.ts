import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { resumeAsPdf } from '@muster/sample-resumes';
import { apply, CARPENTER, newCompany, NURSE, pdfOf, uniqueEmail } from '@muster/testing';
import { collectErrors, expectAccessible, expectHeading, fill, openDashboard, press } from './support';

const textOf = async (download) => readFile(await download.path(), 'utf8');

test('from switching on self-identification to the report, the export and a decision record', async ({
  page,
}) => {
  const { user, call, publishJob, screened } = await newCompany();
  const job = await publishJob();
  const email = uniqueEmail();
  await openDashboard(page, user.email);
  const errors = collectErrors(page);

  await test.step('switch it on', async () => {
    await page.goto('/analytics/fairness');
    await expect(page.getByText('Too few answers so far')).toBeVisible();
    await page.getByText('Ask applicants to self-identify').click();
    await expect(page.getByText('Applicants are now asked')).toBeVisible();
  });

  await test.step('apply with answers, which the browser does not keep', async () => {
    await page.goto(`${job.applyUrl}?step=personal`);
    await fill(page, { 'First Name': 'Amara', 'Last Name': 'Okafor', Email: email, Phone: '312 555 0142' });
    await press(page, 'Next');
    await expectHeading(page, 'Voluntary self-identification');
    const buffer = Buffer.from(await resumeAsPdf(NURSE));
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer });
    await page.getByRole('combobox', { name: 'Sex' }).selectOption('Female');
    await page.getByRole('combobox', { name: 'Race or ethnicity' }).selectOption('Decline to say');
    await expectAccessible(page);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('female');
    await press(page, 'Submit Application');
    await expectHeading(page, 'Application Submitted Successfully!');
  });

  await test.step('see the report', async () => {
    const [strong, weak] = [await pdfOf(NURSE), await pdfOf(CARPENTER)];
    const send = (sex, resumes) =>
      Promise.all(resumes.map((resume) => apply(job, { resume, selfIdentification: { sex } })));
    await send('female', [weak, weak, weak, weak]);
    // A batch of six would leave the last four waiting.
    await expect.poll(async () => (await call('GET /analytics/fairness')).data.applicants).toBe(5);
    await send('male', [weak, strong, strong, strong, strong]);

    await page.goto('/analytics/fairness');
    // 1 of 5 over 4 of 5.
    await expect(page.getByRole('row', { name: /^Female/ })).toContainText(
      /20\.0%.*0\.25.*Below four-fifths/,
    );
    await expectAccessible(page);
  });

  await test.step('export it', async () => {
    await page.getByRole('button', { name: /^Export \d/ }).click();
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: /^bias-audit/ }).click();
    expect(await textOf(await download)).toContain('"female","declined"');
  });

  await test.step('open the decision record', async () => {
    await page.goto(`/applicants/${(await screened(email))._id}`);
    await press(page, 'More actions');
    await page.getByRole('menuitem', { name: 'Decision Record' }).click();
    await expectHeading(page, 'Evaluation 1');
    await expectAccessible(page);
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download JSON' }).click();
    expect(JSON.parse(await textOf(await download))).toMatchObject({ name: 'Amara Okafor' });

    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('navigation', { name: 'Main navigation' })).toBeHidden();
    await expectHeading(page, 'Who decided');
    expect(errors).toEqual([]);
  });
});
