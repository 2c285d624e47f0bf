import { expect, type Page } from '@playwright/test';
import { linkIn, mailTo, PASSWORD } from '@muster/testing';
import {
  beginSignUp,
  expectAccessible,
  expectHeading,
  fill,
  finishSignUp,
  navigate,
  press,
} from '../support';
import { JOBS, lastYearsTracker } from './cast';

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

export async function signUp(page: Page, email: string) {
  await page.goto('/');
  await follow(page, 'Sign up');
  await beginSignUp(page, email);
  await finishSignUp(page);
  await expect(page.getByText('Start with your first job')).toBeVisible();
}

export async function invite(page: Page, colleague: Page, { email, role, firstName, lastName }) {
  await page.goto('/settings/team');
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await page.getByLabel('Role', { exact: true }).selectOption(role);
  await press(page, 'Send invitation');

  await colleague.goto(linkIn(await mailTo(email, /Harbor Clinic/)));
  await fill(colleague, { 'First Name': firstName, 'Last Name': lastName, Password: PASSWORD });
  await press(colleague, 'Accept invitation');
  await expect(colleague).toHaveURL('/dashboard');
  await colleague.goto('about:blank');
}

export async function shortenUndo(page: Page) {
  await follow(page, 'Rejections');
  await page.getByLabel('Seconds').fill('3');
  const saved = page.waitForResponse((answer) => answer.request().method() === 'PUT' && answer.ok());
  await page.getByLabel('Seconds').press('Enter');
  await saved;
}

export async function importLastYear(page: Page) {
  await navigate(page, 'Applicants');
  await follow(page, 'Import');
  await page.getByLabel('Choose a file').setInputFiles(lastYearsTracker());
  await press(page, 'Import 4 applicants');
  await follow(page, 'See the applicants');

  const rows = page.getByRole('table', { name: 'Applicants' }).locator('tbody').getByRole('row');
  await expect(rows).toHaveText([
    /Kwame Mensah.*Phone screen/,
    /Priya Nair.*Rejected.*Indeed/,
    /Luis Ortega.*No show/,
    /Zoë O'Brien.*Hired/,
  ]);
  await page.getByRole('combobox', { name: 'Status' }).selectOption('In progress');
  await expect(rows).toHaveText([/Kwame Mensah/]);
}

/** Returns the first one's apply link. The address is typed only once. */
export async function openJobs(page: Page) {
  const links: string[] = [];
  for (const { title, description, requirements, skills } of JOBS) {
    await navigate(page, 'Jobs');
    await follow(page, 'Create Job');
    await fill(page, { 'Job Title': title, Description: description, 'Requirement 1': requirements[0] });
    if (links.length === 0) await fill(page, { City: 'Chicago', State: 'IL', 'ZIP Code': '60601' });
    await expect(page.getByLabel(/^City/)).toHaveValue('Chicago');
    await page.getByRole('textbox', { name: 'Required Skills' }).fill(skills.join(', '));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: `Remove ${skills[0]}`, exact: true })).toBeVisible();
    await expect(page.getByRole('checkbox', { name: 'LinkedIn' })).not.toBeChecked();
    await press(page, 'Publish');
    await expectHeading(page, 'Job Created Successfully!');
    links.push(await page.getByRole('textbox', { name: 'Apply link' }).inputValue());
  }

  await navigate(page, 'Jobs');
  await expect(page.getByRole('row', { name: 'Line Cook' })).toContainText('3 applicants');
  await expect(page.getByRole('row', { name: 'Active' })).toHaveCount(3);
  await expectAccessible(page);
  await follow(page, JOBS[0].title);
  await press(page, 'Change the hiring team');
  await page.getByLabel('Colleague to add').selectOption('Dana Whitfield (Hiring manager)');
  await press(page, 'Add to team');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Hiring Team' }).getByRole('listitem')).toHaveCount(2);
  return links[0];
}
