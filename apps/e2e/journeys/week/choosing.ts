import { expect, type Page } from '@playwright/test';
import { invitationIn, mailTo } from '@muster/testing';
import { expectAccessible, expectHeading, fill, panel, press } from '../support';
import { pdfFile, wordFile } from './cast';

export const rowOf = (page: Page, name: string) =>
  page.getByRole('table', { name: 'Applicants' }).getByRole('row', { name });

export async function applyThroughForm(page: Page, link: string, resume) {
  const [firstName, lastName] = resume.name.split(' ');
  await page.goto(link);
  await press(page, 'Next');
  await fill(page, {
    'First Name': firstName,
    'Last Name': lastName,
    Email: resume.email,
    'Phone Number': resume.phone,
  });
  await press(page, 'Next');
  await page.getByLabel('Resume').setInputFiles(await pdfFile(resume));
  await page.getByRole('radio', { name: 'Yes' }).check();
  await press(page, 'Submit Application');
  await expectHeading(page, 'Application Submitted Successfully!');
}

/** From the job's page to its list, the best first. */
export async function uploadResumes(page: Page, { amara, ben, tomas }) {
  await page.getByRole('link', { name: 'Upload Resume' }).click();
  const dialog = page.getByRole('dialog', { name: 'Upload Resume' });
  await expect(dialog.getByRole('combobox', { name: 'Job' })).toHaveValue('Registered Nurse');
  await dialog
    .getByLabel(/^Choose files/)
    .setInputFiles([await pdfFile(amara), await wordFile(ben), await pdfFile(tomas)]);
  await dialog.getByRole('button', { name: 'Upload', exact: true }).click();
  await expect(dialog).toContainText('3 added');
  await dialog.getByRole('link', { name: 'See them by score' }).click();

  await expect(page.getByRole('table', { name: 'Applicants' }).getByRole('link')).toHaveText([
    /Amara|Noor/,
    /Amara|Noor/,
    'Ben Castillo',
    'Tomas Lindqvist',
  ]);
  await expect(rowOf(page, 'Amara')).toContainText('Shortlisted');
  await expect(rowOf(page, 'Ben')).toContainText('Reviewing');
  await expect(rowOf(page, 'Tomas')).toContainText('Awaiting confirmation');
  await expectAccessible(page);
}

export async function screenByKeyboard(page: Page) {
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Reviewing');
  await expect(rowOf(page, 'Amara')).toBeHidden();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expectHeading(page, 'Ben Castillo');
  await expect(page.getByRole('listitem').filter({ hasText: 'Wound care' })).toContainText('Not found');
  await expectAccessible(page);
  await page.keyboard.press('a');
  await expect(page.getByText('Ben Castillo moved to Shortlisted')).toBeVisible();
  await page.getByRole('link', { name: /list/i }).click();
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Shortlisted');
  await expect(rowOf(page, 'Shortlisted')).toHaveCount(3);
}

/** The two best meet the same panel, which is chosen once. It ends on the second one's page. */
export async function bookPanels(page: Page, { amara, noor, dana, sam }) {
  const dialog = page.getByRole('dialog', { name: 'Schedule Interview' });
  const interviewers = ['Dana Whitfield', 'Sam Okoro'].map((name) => dialog.getByRole('checkbox', { name }));
  async function book() {
    await dialog
      .getByRole('group', { name: 'Free times' })
      .getByRole('button', { name: /\d:\d\d/ })
      .last()
      .click();
    await press(page, 'Schedule');
    await expect(page.getByRole('region', { name: 'Interviews' })).toContainText(/Dana Whitfield, Sam Okoro/);
  }

  await page.getByRole('table', { name: 'Applicants' }).getByRole('link').first().click();
  await press(page, 'Schedule Interview');
  for (const interviewer of interviewers) await interviewer.check();
  await expectAccessible(page);
  await book();
  await press(page, 'Next applicant');
  await expect(page.getByText('2 of 3')).toBeVisible();
  await press(page, 'Schedule Interview');
  for (const interviewer of interviewers) await expect(interviewer).toBeChecked();
  await book();

  const starts = [];
  for (const { name, email } of [amara, noor]) {
    starts.push(String((await invitationIn(await mailTo(email, /^Interview confirmed/))).start));
    for (const colleague of [dana, sam]) await mailTo(colleague, new RegExp(name));
  }
  expect(new Set(starts).size).toBe(2);
}

export async function setUpScorecard(page: Page) {
  await page.getByRole('tab', { name: 'Scorecards' }).click();
  await expect(page.getByText('No scorecard yet from Dana Whitfield and Sam Okoro.')).toBeVisible();
  await press(page, 'Choose what to rate');
  await expect(page.getByLabel('Attributes to rate')).toHaveValue(/^Wound care\n/);
  await press(page, 'Save');
  await expect(page.getByRole('radiogroup', { name: 'Wound care' })).toBeVisible();
}

/** From the link in the colleague's invitation. */
export async function submitScorecard(page: Page, email: string, { rating, recommendation }) {
  const { Text } = await mailTo(email, /Amara Okafor/);
  await page.goto(/https?:\S+\/applicants\/\w+/.exec(Text)[0]);
  await page.getByRole('tab', { name: 'Scorecards' }).click();
  await page.getByRole('radiogroup', { name: 'Wound care' }).getByRole('radio', { name: rating }).check();
  await panel(page, 'Scorecards').getByRole('radio', { name: recommendation, exact: true }).check();
  await expectAccessible(page);
  await press(page, 'Submit scorecard');
  await expect(page.getByText('You have submitted your scorecard')).toBeVisible();
  await page.goto('about:blank');
}
