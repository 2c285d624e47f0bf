import { devices, expect, test, type Locator, type Page } from '@playwright/test';
import {
  linkIn,
  mailTo,
  newCompany,
  newInterviewing,
  PASSWORD,
  pdfOf,
  replyTokenIn,
  timeIn,
  uniqueEmail,
} from '@muster/testing';
import { collectErrors, expectHeading, fill, panel, press } from './support';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** Fails if it takes more presses than a person should need. */
async function tabTo(target: Locator, most: number) {
  await expect(target).toBeAttached();
  for (let presses = 0; presses < most; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press('Tab');
  }
  await expect(target).toBeFocused({ timeout: 1000 });
}

test('an interviewer joins, reads the resume and judges by keyboard alone @slow', async ({
  page,
  browser,
}) => {
  const { call, publishJob, addApplicant } = await newCompany();
  const applicant = await addApplicant(await publishJob());
  const email = uniqueEmail('ivo');
  await call('POST /team/invitations', { body: { email, role: 'interviewer' } });
  const errors = collectErrors(page);
  const { keyboard } = page;

  await page.goto(linkIn(await mailTo(email, /invites you/)));
  for (const [label, text] of [
    ['First Name', 'Ivo'],
    ['Last Name', 'Brandt'],
    ['Password', PASSWORD],
  ]) {
    await tabTo(page.getByLabel(new RegExp(`^${label}`)), 2);
    await keyboard.type(text);
  }
  await keyboard.press('Enter');
  await expectHeading(page, 'Welcome, Ivo');

  const ivo = (await call('GET /team/members')).data.find((member) => member.email === email);
  await call('POST /interviews/schedule', {
    body: {
      applicantId: applicant._id,
      dateTime: timeIn(1),
      interviewerIds: [ivo._id],
      videoLink: 'https://meet.example.com/ward',
      overrideConflicts: true,
    },
  });
  await tabTo(link(page, 'Skip to content'), 1);
  await keyboard.press('Enter');
  await tabTo(region(page, 'Upcoming Interviews').getByRole('link', { name: 'Amara Okafor' }), 3);
  await keyboard.press('Enter');
  await tabTo(link(page, 'Join'), 6);
  await tabTo(page.getByRole('tab', { selected: true }), 3);
  await keyboard.press('ArrowRight');
  await expect(panel(page, 'Resume')).toContainText('amara.okafor@example.com');
  await keyboard.press('End');
  await tabTo(page.getByLabel('Overall comment'), 12);
  await keyboard.type('Calm and exact.');
  await tabTo(page.getByRole('radio', { name: 'Strong no' }), 1);
  await keyboard.press('ArrowLeft');
  await tabTo(page.getByRole('button', { name: 'Submit scorecard' }), 1);
  await keyboard.press('Enter');
  await expect(region(page, 'Submitted scorecards')).toContainText('Strong yes');
  await expect(panel(page, 'Scorecards').locator(':focus')).toBeAttached();
  expect(errors).toEqual([]);

  await test.step('the mail’s link, on a computer where they are not signed in', async () => {
    const elsewhere = await browser.newPage();
    const { Text } = await mailTo(email, /Interview booked/);
    await elsewhere.goto(/\S+\/applicants\/\w+/.exec(Text)?.[0] ?? '');
    await expect(elsewhere.locator(':focus')).toHaveText('Sign in');
    await elsewhere.keyboard.press('Enter');
    await tabTo(elsewhere.getByLabel('Email'), 0);
    await elsewhere.keyboard.type(email);
    await elsewhere.keyboard.press('Tab');
    await elsewhere.keyboard.type(`${PASSWORD}\n`);
    await expectHeading(elsewhere, 'Amara Okafor');
    await elsewhere.close();
  });
});

test.describe('on a phone', () => {
  const { userAgent, hasTouch, isMobile } = devices['Pixel 7'];
  test.use({ viewport: { width: 360, height: 740 }, userAgent, hasTouch, isMobile });

  test('a hiring manager reviews, comments, judges and records an offer @slow', async ({ page }) => {
    const { call, company, addMember, publishJob, addApplicant } = await newCompany();
    await call('PUT /companies/:companyId/settings', {
      params: { companyId: company._id },
      body: { enableAutoApprove: false },
    });
    const manager = await addMember('hiring_manager', 'Hana');
    const { _id: id } = await addApplicant(await publishJob({ hiringTeam: [manager.user._id] }));
    const errors = collectErrors(page);
    await page.addInitScript((token) => localStorage.setItem('token', token), manager.token);

    await page.goto('/dashboard');
    await link(page, '1 applicant to review').tap();
    await link(page, 'Review').tap();
    await press(page, 'Advance to Shortlisted');
    await expect(page.getByText('You have reached the end of this list')).toBeVisible();
    await press(page, 'Search or run a command');
    await page.keyboard.type('Amara');
    await page
      .getByRole('option', { name: /^Amara Okafor/ })
      .first()
      .tap();

    await press(page, 'Notes');
    await expect(page.getByRole('textbox', { name: 'Write a note' })).toBeInViewport();
    await page.keyboard.type('Ask about nights');
    await press(page, 'Add note');
    await expect(region(page, 'Activity').getByRole('listitem').first()).toContainText('Ask about nights');

    await page.getByRole('tab', { name: 'Scorecards' }).tap();
    await page.getByRole('radio', { name: 'Strong yes' }).tap();
    await press(page, 'Submit scorecard');
    await expect(region(page, 'Submitted scorecards')).toContainText('Hana Ito');

    await press(page, 'Change status');
    await page.getByRole('menuitemradio', { name: 'Offer' }).tap();
    await press(page, 'Record offer');
    await fill(page, { Pay: '87500' });
    await expect(page.getByRole('button', { name: 'Save' })).toBeInViewport({ ratio: 1 });
    await press(page, 'Save');
    await expect(region(page, 'Offer')).toContainText('$87,500');

    const body = { text: 'Can we start in March?', mentions: [manager.user._id] };
    await call('POST /applicants/:id/notes', { params: { id }, body });
    await link(page, 'Back to Applicants').tap();
    await page.goto(linkIn(await mailTo(manager.user.email, /mentioned you/)));
    await expect(page.getByText(body.text)).toBeInViewport();
    expect(errors).toEqual([]);
  });

  test('a candidate applies, books, replies, takes their answers back and withdraws @slow', async ({
    page,
  }) => {
    const { call, job, screened } = await newInterviewing();
    await call('PUT /analytics/fairness/settings', { body: { asksSelfIdentification: true } });
    const email = uniqueEmail();
    const errors = collectErrors(page);

    await page.goto(job.careersUrl);
    await link(page, job.title).tap();
    await link(page, 'Apply').tap();
    await fill(page, { Email: email });
    const buffer = Buffer.from(await (await pdfOf()).arrayBuffer());
    await page
      .getByLabel('Attach your resume first')
      .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer });
    await expect(page.getByLabel('First Name')).toHaveValue('Amara');
    await press(page, 'Next');
    await page.getByLabel('Sex').selectOption('Female');
    await press(page, 'Submit Application');
    await expectHeading(page, 'Application Submitted Successfully!');

    const ownPage = linkIn(await mailTo(email, /Application received/));
    await call('POST /interviews/schedule/ai', { body: { applicantId: (await screened(email))._id } });
    await page.goto(ownPage);
    await link(page, 'Choose a time').tap();
    await page.getByRole('button', { name: 'Select This Time' }).last().tap();
    await press(page, 'Confirm Interview');
    await expectHeading(page, 'Your interview is booked');

    await page.goto(`/reply/${replyTokenIn(await mailTo(email, /Interview confirmed/))}`);
    await fill(page, { 'Your reply': 'Is there parking?' });
    await press(page, 'Send reply');
    await expect(page.getByText('Harbor Clinic has your reply')).toBeVisible();

    await page.goto(ownPage);
    await expect(page.getByText('It is booked for')).toBeVisible();
    await press(page, 'Withdraw my answers');
    await expect(page.getByText('Any answers that you gave are erased.')).toBeVisible();
    await press(page, 'Withdraw application');
    await press(page, 'Yes, withdraw');
    await expectHeading(page, 'Your application is withdrawn');
    await expect(page.getByText('It is booked for')).toBeHidden();

    await press(page, 'Ask for a copy');
    await page.goto(linkIn(await mailTo(email, /Confirm your request/)));
    await press(page, 'Confirm my request');
    await expectHeading(page, 'Your request is confirmed');
    expect(errors).toEqual([]);
  });
});
