import { expect, test } from '@playwright/test';
import { resumeAsPdf } from '@muster/sample-resumes';
import { invitationIn, mailTo, NURSE, NURSE_JOB, schedulingLinkIn, uniqueEmail } from '@muster/testing';
import {
  beginSignUp,
  collectErrors,
  expectAccessible,
  expectHeading,
  fill,
  finishSignUp,
  navigate,
  panel,
  press,
} from './support';

test('from signing up to an interview in the calendar', async ({ page: recruiter, browser }) => {
  const phone = await browser.newContext({
    viewport: { width: 360, height: 740 },
    timezoneId: 'Europe/Berlin',
  });
  const candidate = await phone.newPage();
  const errors = [collectErrors(recruiter), collectErrors(candidate)];
  const candidateEmail = uniqueEmail('amara');

  await test.step('a recruiter signs up with a company', async () => {
    await recruiter.goto('/');
    await recruiter.getByRole('link', { name: 'Sign up' }).click();
    await beginSignUp(recruiter, uniqueEmail('rita'));
    await finishSignUp(recruiter);
    await expect(recruiter.getByText('Start with your first job')).toBeVisible();
    await expectAccessible(recruiter);
  });

  const applyLink = await test.step('and publishes a job', async () => {
    await recruiter.getByRole('link', { name: 'Write a job' }).click();
    await fill(recruiter, {
      'Job Title': NURSE_JOB.title,
      Description: NURSE_JOB.description,
      City: 'Chicago',
      State: 'IL',
      'ZIP Code': '60601',
      'Requirement 1': NURSE_JOB.requirements[0],
    });
    for (const skill of [...NURSE_JOB.skills, 'Dialysis']) {
      await recruiter.getByRole('textbox', { name: 'Required Skills' }).fill(skill);
      await recruiter.keyboard.press('Enter');
    }
    await expectAccessible(recruiter);
    await press(recruiter, 'Publish');
    await expectHeading(recruiter, 'Job Created Successfully!');
    const link = await recruiter.getByRole('textbox', { name: 'Apply link' }).inputValue();
    await navigate(recruiter, 'Applicants');
    await expect(recruiter.getByText('No applicants yet')).toBeVisible();
    return link;
  });

  await test.step('a candidate applies on a phone', async () => {
    await candidate.goto(applyLink);
    await expectHeading(candidate, NURSE_JOB.title);
    await expectAccessible(candidate);
    await press(candidate, 'Next');
    await fill(candidate, {
      'First Name': 'Amara',
      'Last Name': 'Okafor',
      Email: candidateEmail,
      'Phone Number': '312 555 0142',
    });
    await press(candidate, 'Next');
    await press(candidate, 'Submit Application');
    await expect(candidate.getByText('Please upload your resume').first()).toBeVisible();
    await expectAccessible(candidate);

    const buffer = Buffer.from(await resumeAsPdf(NURSE));
    await candidate
      .getByLabel('Resume')
      .setInputFiles({ name: 'Amara Okafor.pdf', mimeType: 'application/pdf', buffer });
    await candidate.getByRole('radio', { name: 'Yes' }).check();
    await press(candidate, 'Submit Application');
    await expectHeading(candidate, 'Application Submitted Successfully!');
    await mailTo(candidateEmail, /^Application received: Registered Nurse at Harbor Clinic$/);
  });

  await test.step('the recruiter sees them arrive, with a score and its reasons', async () => {
    const row = recruiter.getByRole('row', { name: /Amara Okafor/ });
    await expect(row).toHaveAccessibleName(/Score [\d.]+ of 100.*Wound care/);
    await expect(row).toContainText('Shortlisted');
    await expectAccessible(recruiter);

    await row.getByRole('link', { name: 'Amara Okafor' }).click();
    const requirement = (name: string) =>
      panel(recruiter, 'AI Evaluation').getByRole('listitem').filter({ hasText: name }).first();
    await expect(requirement('Wound care')).toContainText('Led wound care for a 32-bed surgical ward');
    await expect(requirement('Dialysis')).toContainText('Not found');
    await expectAccessible(recruiter);
    await recruiter.getByRole('tab', { name: 'Experience' }).click();
    await expect(panel(recruiter, 'Experience')).toContainText('Lakeview General Hospital');

    const download = recruiter.context().waitForEvent('download');
    await recruiter.getByRole('link', { name: 'Download Resume' }).click();
    expect((await download).suggestedFilename()).toBe('Amara Okafor.pdf');
  });

  await test.step('and offers interview times', async () => {
    await press(recruiter, 'Schedule Interview');
    await expect(recruiter.getByRole('dialog').getByRole('link', { name: 'Open test inbox' })).toBeVisible();
    await expectAccessible(recruiter);
    await press(recruiter, 'Send Time Slot Options');
    await expect(recruiter.getByText('Waiting for the applicant to pick a time')).toBeVisible();
  });

  const startsAt = await test.step('the candidate picks one from the email', async () => {
    await candidate.goto(schedulingLinkIn(await mailTo(candidateEmail, /^Choose a time/)));
    await expect(candidate.getByText(/Berlin/).first()).toBeVisible();
    await expectAccessible(candidate);
    await candidate.getByRole('button', { name: 'Select This Time' }).first().click();
    await press(candidate, 'Confirm Interview');
    await expect(candidate.getByText('Your interview time has been confirmed!')).toBeVisible();

    return new Date((await invitationIn(await mailTo(candidateEmail, /^Interview confirmed/))).start);
  });

  await test.step('the interview shows in the calendar and on the dashboard', async () => {
    await recruiter.getByRole('link', { name: 'View in calendar' }).click();
    const inChicago = (options: object) =>
      startsAt.toLocaleString('en-US', { timeZone: 'America/Chicago', ...options });
    const day = recruiter.getByRole('region', { name: inChicago({ dateStyle: 'full' }) });
    await expect(day).toContainText('Amara Okafor');
    await expect(day).toContainText(inChicago({ timeStyle: 'short' }).slice(0, -3));
    await expectAccessible(recruiter);

    await navigate(recruiter, 'Dashboard');
    for (const total of ['Active Jobs', 'Total Applicants', 'Upcoming Interviews']) {
      await expect(recruiter.getByRole('link', { name: `${total} 1`, exact: true })).toBeVisible();
    }
    await expectAccessible(recruiter);
  });

  expect(errors.flat()).toEqual([]);
});
