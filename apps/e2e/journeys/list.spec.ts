import { expect, test } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { newCompany } from '@muster/testing';
import { expectAccessible, openDashboard, press } from './support';

test('a recruiter searches, saves a view, undoes a bulk rejection, uploads a ZIP and uses the palette', async ({
  page,
}) => {
  const { user, call, publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  const add = (firstName: string, lastName: string) =>
    call('POST /applicants', {
      body: { personalInfo: { firstName, lastName }, position: { id: job._id }, tags: ['night shift'] },
    });
  await addApplicant(job);
  await add('Søren', '<b>Bakke</b>');
  await add('Mei', 'Lin');
  await call('PUT /rejection-settings', { body: { undoSeconds: 600 } });
  await openDashboard(page, user.email);
  await page.goto('/applicants');

  const table = page.getByRole('table', { name: 'Applicants' });
  const names = table.getByRole('link');
  const row = (name: string) => table.getByRole('row', { name });
  const dialog = (name: string) => page.getByRole('dialog', { name });
  const search = page.getByRole('searchbox', { name: 'Search applicants' });
  const views = page.getByRole('navigation', { name: 'Views' });

  await test.step('an arrival waits while the pointer is on a row', async () => {
    await expect(names).toHaveText(['Mei Lin', 'Søren <b>Bakke</b>', 'Amara Okafor']);
    await row('Mei Lin').hover();
    await add('Ravi', 'Shah');
    const news = page.getByRole('button', { name: 'Show 1 new applicant' });
    await expect(news).toBeVisible();
    await expect(names.first()).toHaveText('Mei Lin');
    await news.click();
    await expect(names.first()).toHaveText('Ravi Shah');
  });

  await test.step('a search marks its words, and a broken one keeps the results', async () => {
    await search.fill('soren OR wound');
    await expect(names).toHaveText(['Søren <b>Bakke</b>', 'Amara Okafor']);
    await expect(row('Søren').locator('mark')).toHaveText('Søren');
    await expect(row('Amara').locator('mark').first()).toHaveText(/wound/i);
    await search.fill('soren OR (wound');
    await expect(page.getByText('The bracket at character 10 is never closed')).toBeVisible();
    await expect(names).toHaveCount(2);
    await expectAccessible(page);
    await search.clear();
    await expect(page).toHaveURL('/applicants');
  });

  await test.step('filters and order are in the URL, and can be saved', async () => {
    await press(page, 'Filters');
    await dialog('Filters').getByLabel('Tag', { exact: true }).fill('night shift');
    await press(page, 'Apply');
    await expect(names).toHaveCount(3);
    await table.getByRole('button', { name: 'Name' }).click();
    await expect(page).toHaveURL('/applicants?tag=night+shift&sort=name');
    await press(page, 'Save view');
    await dialog('Save view').getByLabel('Name').fill('Nights');
    await page.keyboard.press('Enter');
    await expect(views.getByRole('link', { name: 'Nights' })).toHaveAttribute('aria-current', 'page');
    await page.goto('/applicants');
    await views.getByRole('link', { name: 'Nights' }).click();
    await expect(names).toHaveText(['Mei Lin', 'Ravi Shah', 'Søren <b>Bakke</b>']);
    await page.getByRole('button', { name: /^Delete .*Nights/ }).click();
    await expect(views.getByRole('link', { name: /^All/ })).toBeFocused();
    await press(page, 'Undo');
    await expect(views.getByRole('link', { name: 'Nights' })).toHaveAttribute('aria-current', 'page');
  });

  await test.step('a bulk rejection, chosen by keyboard, is undone after a reload', async () => {
    await search.press('ArrowDown');
    await page.keyboard.press('x');
    await page.keyboard.press('Shift+ArrowDown');
    await expect(page).toHaveURL(/selected=\w+%2C\w+/);
    await press(page, 'Reject');
    await dialog('Reject 2 applicants').getByRole('radio', { name: 'Stronger candidates' }).check();
    await page.keyboard.press('Enter');
    await expect(table.getByRole('row', { name: 'Rejected' })).toHaveCount(2);
    await expect(page).not.toHaveURL(/selected/);
    await page.reload();
    await page
      .getByRole('group', { name: '2 applicants rejected' })
      .getByRole('button', { name: 'Undo' })
      .click();
    await expect(page.getByRole('group', { name: 'Undone for 2 applicants' })).toBeVisible();
    await expect(table.getByRole('row', { name: /\bNew\b/ })).toHaveCount(3);
  });

  await test.step('each file of an upload has its result', async () => {
    await press(page, 'Upload Resume');
    const form = dialog('Upload Resume');
    const zip = zipSync({
      'ada.txt': strToU8('Ada Quill\n\nSKILLS\nWound care, Triage\n'),
      'more.zip': zipSync({}),
    });
    await expect(form.getByRole('combobox', { name: 'Job' })).toHaveValue(job.title);
    await form.getByLabel(/^Choose files/).setInputFiles([
      { name: 'fair.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) },
      { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from('photo') },
    ]);
    await form.getByRole('button', { name: 'Upload', exact: true }).click();
    await expect(form).toContainText('1 added · 2 not added');
    await expect(form.getByRole('list', { name: 'Uploaded files' }).getByRole('listitem')).toHaveText([
      /more\.zip.*archive inside an archive/,
      /photo\.png.*Invalid file type/,
      /ada\.txt.*read and scored/,
    ]);
    await expectAccessible(page);
    await form.getByRole('button', { name: 'Close' }).click();
    await expect(form).toBeHidden();
  });

  await test.step('the palette finds an applicant', async () => {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Search and commands' }).fill('ada qu');
    await expect(page.getByRole('option', { name: /^Ada Quill/, selected: true })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Ada Quill', level: 1 })).toBeVisible();
  });
});

test('on a phone, a score has its reason and the board opens on its cards @slow', async ({ page }) => {
  const { user, publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  const { aiEvaluation } = await addApplicant(job);
  await page.setViewportSize({ width: 360, height: 740 });
  await openDashboard(page, user.email);

  await page.goto(`/applicants?jobId=${job._id}`);
  await expect(page.getByRole('row', { name: 'Amara Okafor' })).toContainText(
    aiEvaluation.overallScore.reasoning,
  );
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Board', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Shortlisted' }).getByRole('heading')).toBeInViewport({
    ratio: 1,
  });
});
