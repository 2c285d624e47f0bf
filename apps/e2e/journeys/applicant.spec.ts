import { expect, test, type Page } from '@playwright/test';
import { mailTo, newPanel, pdfOf } from '@muster/testing';
import { collectErrors, expectAccessible, fill, panel, press } from './support';

async function openAs(page: Page, { token }, { id }, tab = '') {
  await page.addInitScript((value) => localStorage.setItem('token', value), token);
  await page.goto(`/applicants/${id}?tab=${tab}`);
}

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('a recruiter tags, mentions, files a document, and undoes a rejection and a deletion', async ({
  page,
}) => {
  const errors = collectErrors(page);
  const team = await newPanel();
  await openAs(page, team, team.params, 'documents');
  const activity = region(page, 'Activity');

  await press(page, 'Add tag');
  const tag = page.getByRole('combobox', { name: 'Tag' });
  for (const [text, shown] of [
    ['', page.getByText('Tag cannot be empty')],
    ['x'.repeat(51), page.getByText('Tag must be 50 characters or less')],
    ['Nights', activity.getByText('Tagged “Nights”')],
    ['nights', page.getByText('This tag already exists')],
  ] as const) {
    await tag.fill(text);
    await tag.press('Enter');
    await expect(shown).toBeVisible();
  }
  await press(page, 'Add tag');

  const note = page.getByRole('textbox', { name: 'Write a note' });
  await note.fill('Over to @ha');
  await expect(page.getByRole('option', { name: 'Hana Ito', selected: true })).toBeVisible();
  await note.press('Enter');
  await page.reload();
  await expect(note).toHaveValue('Over to @Hana Ito ');
  await note.press('Control+Enter');
  await expect(activity.getByRole('listitem').getByText('Over to @Hana Ito')).toBeVisible();
  await mailTo(team.manager.user.email, /Rita Moreno mentioned you/);

  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Upload Document');
  const buffer = Buffer.from(await (await pdfOf()).arrayBuffer());
  await (await chooser).setFiles({ name: 'Reference.pdf', mimeType: 'application/pdf', buffer });
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download Reference.pdf' }).click();
  expect((await download).suggestedFilename()).toBe('Reference.pdf');
  await expect(activity.getByText('Document added')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Delete Reference.pdf');
  await page
    .getByRole('dialog', { name: 'Delete Reference.pdf' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect(region(page, 'Documents')).toBeFocused();

  await press(page, 'Change status');
  await page.getByRole('menuitemradio', { name: 'Rejected' }).click();
  await page.getByRole('radio', { name: 'Pay expectations' }).check();
  await page.keyboard.press('Enter');
  // A toast stays for as long as the pointer is on it.
  await button(page, 'Undo').hover();
  await expect(activity.getByText('Pay expectations')).toBeVisible();
  await press(page, 'Undo');
  await expect(activity.getByText('Undone by Rita Moreno')).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
  expect(errors).toEqual([]);

  await press(page, 'More actions');
  await page.getByRole('menuitem', { name: 'Delete applicant' }).click();
  await expect(page).toHaveURL('/applicants');
  await press(page, 'Undo');
  await expect(page.getByRole('link', { name: 'Amara Okafor' })).toBeVisible();
});

test('a hiring manager sets the scorecard and the offer; an interviewer judges first, and sees no pay @slow', async ({
  page,
  context,
}) => {
  const { params, manager, interviewer } = await newPanel();
  const recommend = (on: Page, name: string) => on.getByRole('radio', { name, exact: true }).check();
  const rating = (on: Page, name: string) =>
    on.getByRole('radiogroup', { name: 'Wound care' }).getByRole('radio', { name });

  await openAs(page, manager, params, 'scorecards');
  await press(page, 'Choose what to rate');
  await expect(page.getByLabel('Attributes to rate')).toHaveValue(/^Wound care/);
  await fill(page, { 'Questions to ask': 'Why nights?' });
  await press(page, 'Save');
  await rating(page, '5').check();
  await recommend(page, 'Strong yes');
  await press(page, 'Submit scorecard');
  await expect(region(page, 'Submitted scorecards')).toContainText('Hana Ito');

  await press(page, 'Change status');
  await page.getByRole('menuitemradio', { name: 'Offer' }).click();
  await press(page, 'Record offer');
  await fill(page, { Pay: '87500', 'Start date': '2031-03-03' });
  await press(page, 'Save');
  await expect(region(page, 'Offer')).toContainText('$87,500 a year');
  await page.close();

  const theirs = await context.newPage();
  const errors = collectErrors(theirs);
  await openAs(theirs, interviewer, params, 'scorecards');
  const scorecards = panel(theirs, 'Scorecards');
  await expect(scorecards).toContainText('1 scorecard from a colleague is hidden');
  await expect(region(theirs, 'Activity')).toContainText('Moved to Offer');
  await expect(theirs.getByRole('main')).not.toContainText(
    /87,500|Offer recorded|Documents|Change status|Add tag|Edit form/,
  );
  await rating(theirs, '2').check();
  await fill(theirs, { 'Why nights': 'Likes the quiet' });
  await expect(scorecards).toContainText('Draft saved');
  await theirs.reload();
  await expect(theirs.getByRole('textbox', { name: 'Why nights?' })).toHaveValue('Likes the quiet');
  await press(theirs, 'Submit scorecard');
  await expect(scorecards).toContainText('Please give a recommendation');
  await expectAccessible(theirs);

  await recommend(theirs, 'No');
  await press(theirs, 'Submit scorecard');
  await expect(region(theirs, 'Submitted scorecards')).toContainText('Hana Ito');
  await expect(region(theirs, 'Summary')).toContainText('3.5 out of 5');
  expect(errors).toEqual([]);
});
