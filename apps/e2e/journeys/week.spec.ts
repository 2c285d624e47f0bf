import { expect, test } from '@playwright/test';
import { collectErrors, navigate, panel } from './support';
import { newCast } from './week/cast';
import {
  applyThroughForm,
  bookPanels,
  screenByKeyboard,
  setUpScorecard,
  submitScorecard,
  uploadResumes,
} from './week/choosing';
import { erase, expectReport, hire, turnDownTheRest } from './week/closing';
import { importLastYear, invite, openJobs, shortenUndo, signUp } from './week/setting-up';

test('a recruiter’s week, from an empty company to a hire, a report and an erasure @slow', async ({
  page: rita,
  browser,
}) => {
  test.setTimeout(900_000);
  const start = new Date();
  const cast = newCast();
  const [dana, sam, candidate] = await Promise.all([0, 1, 2].map(() => browser.newPage()));
  const errors = [rita, dana, sam, candidate].map(collectErrors);

  await test.step('a company and its team', async () => {
    await signUp(rita, cast.rita);
    await invite(rita, dana, {
      email: cast.dana,
      role: 'Hiring manager',
      firstName: 'Dana',
      lastName: 'Whitfield',
    });
    await invite(rita, sam, { email: cast.sam, role: 'Interviewer', firstName: 'Sam', lastName: 'Okoro' });
    await shortenUndo(rita);
  });
  await test.step('last year’s spreadsheet', () => importLastYear(rita));
  const applyLink = await test.step('three jobs in different trades', () => openJobs(rita));

  await test.step('resumes come in, and are screened', async () => {
    await applyThroughForm(candidate, applyLink, cast.noor);
    await uploadResumes(rita, cast);
    await screenByKeyboard(rita);
  });
  await test.step('a panel meets the two best', () => bookPanels(rita, cast));

  await test.step('the scorecards come in', async () => {
    await navigate(rita, 'Applicants');
    await rita.getByRole('link', { name: 'Amara Okafor' }).click();
    await setUpScorecard(rita);
    await submitScorecard(sam, cast.sam, { rating: '5', recommendation: 'Strong yes' });
    await expect(rita.getByText('No scorecard yet from Dana Whitfield.')).toBeVisible();
    await submitScorecard(dana, cast.dana, { rating: '4', recommendation: 'Yes' });
    await expect(panel(rita, 'Scorecards').getByRole('region', { name: 'Summary' })).toContainText(
      /Strong yes: 1.*Yes: 1.*Wound care.*4\.5/,
    );
    await expect(rita.getByText('No scorecard yet')).toBeHidden();
  });

  await test.step('one is hired', () => hire(rita));
  await test.step('the rest are told', () => turnDownTheRest(rita, cast));
  await test.step('the report has the week', () => expectReport(rita));
  await test.step('an erasure leaves no trace but the totals', async () => {
    await erase(rita, cast.tomas, start);
    await expectReport(rita);
  });

  expect(errors.flat()).toEqual([]);
});
