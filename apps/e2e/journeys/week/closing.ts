import { expect, type Page } from '@playwright/test';
import { eventually, mailsTo, mailTo, placesOf } from '@muster/testing';
import { chooseJob, expectAccessible, expectHeading, fill, navigate, press } from '../support';
import { rowOf } from './choosing';

const REJECTION = /^Your application: Registered Nurse at Harbor Clinic$/;

export async function hire(page: Page) {
  await press(page, 'Change status');
  await page.getByRole('menuitemradio', { name: 'Offer' }).click();
  await press(page, 'Record offer');
  await fill(page, { Pay: '88000' });
  await page.getByLabel('Outcome').selectOption('Accepted');
  await press(page, 'Save');
  await press(page, 'Mark as hired');
  await expect(page.getByText('Registered Nurse is filled')).toBeVisible();
  await expect(page.getByText('3 applicants still wait for an answer.')).toBeVisible();
  await expectAccessible(page);
}

export async function turnDownTheRest(page: Page, { amara, noor, ben, tomas }) {
  await press(page, 'Turn down the rest');
  const dialog = page.getByRole('dialog', { name: 'Reject 3 applicants' });
  await expect(dialog.getByRole('radio', { name: 'Stronger candidates' })).toBeChecked();
  await dialog.getByLabel('Note for the team').fill('Close second');
  await dialog.getByRole('checkbox', { name: 'Also send it to people whom the team uploaded' }).check();
  await dialog.getByText('Read the email').click();
  await expect(dialog.getByText(REJECTION)).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Reject');
  await expect(page.getByRole('group', { name: '3 applicants rejected' })).toBeVisible();

  for (const { name, email } of [noor, ben, tomas]) {
    const { Text } = await mailTo(email, REJECTION);
    expect(Text).toMatch(new RegExp(`^Hello ${name.split(' ')[0]},\\s+Thank you`));
    expect(Text).not.toMatch(/Stronger|Close second|score|\{\{/i);
  }
  await expect(rowOf(page, 'Amara')).toContainText('Hired');
  expect((await mailsTo(amara.email)).filter(({ Subject }) => REJECTION.test(Subject))).toEqual([]);

  await press(page, 'Close Job');
  await expect(page.getByText('Registered Nurse is filled')).toBeHidden();
}

export async function expectReport(page: Page) {
  const card = (name: string) => page.getByRole('region', { name, exact: true });
  await navigate(page, 'Performance Analytics');
  await expectHeading(page, 'Analytics Overview');
  await page.getByRole('combobox', { name: 'Job' }).selectOption('Registered Nurse');
  await expect(card('Total Applications')).toContainText(/Total Applications.*4\D*Period before/);
  await expect(card('Hire Rate').getByRole('link', { name: 'Hire rate: 25%' })).toBeVisible();
  await expect(card('Offer Acceptance')).toContainText('100%');
  await expect(card('Rejection Reasons')).toContainText('Stronger candidates');
  await expectAccessible(page);
}

export async function erase(page: Page, { name, email }, since: Date) {
  const traces = () => placesOf(new RegExp(email.split('@')[0]), since);
  expect(await traces()).not.toEqual([]);
  await navigate(page, 'Applicants');
  await expectHeading(page, 'Applicants');
  await chooseJob(page, 'nurse', 'Registered Nurse');
  // The unfiltered list has their row too, and it leads back there.
  const links = page.getByRole('table', { name: 'Applicants' }).getByRole('link');
  await expect(links).toHaveCount(4);
  await page.getByRole('link', { name }).click();
  await press(page, 'Erase');
  await expect(page.getByRole('dialog')).toContainText(email);
  await press(page, 'Erase for good');

  await expect(page).toHaveURL(/applicants\?jobId=/);
  await expect(links).toHaveCount(3);
  await expect(rowOf(page, name)).toBeHidden();
  await eventually(async () => expect(await traces()).toEqual([]));
}
