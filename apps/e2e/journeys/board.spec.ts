import { expect, test, type Page } from '@playwright/test';
import { CARPENTER, eventually, newCompany, pdfOf } from '@muster/testing';
import { collectErrors, expectAccessible, expectHeading, openDashboard, press } from './support';

const UNMOVED = { thresholds: { enableAutoApprove: false, enableAutoReject: false } };

const addByHand = async (call, job, firstName: string, lastName = 'Vance') =>
  (
    await call('POST /applicants', {
      body: { personalInfo: { firstName, lastName }, position: { id: job._id } },
    })
  ).data;
const read = async (call, { _id: id }) => (await call('GET /applicants/:id', { params: { id } })).data;
const column = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const card = (page: Page, stage: string, name: string) => column(page, stage).getByRole('link', { name });

test('a recruiter reviews anonymously by keyboard alone, undoes, and compares', async ({ page }) => {
  const errors = collectErrors(page);
  const { user, call, publishJob, addApplicant } = await newCompany();
  const job = await publishJob(UNMOVED);
  const [amara, tomas, vera] = await Promise.all([
    addApplicant(job, { coverLetter: 'With thanks, Amara' }),
    addApplicant(job, {
      person: { firstName: 'Tomas', lastName: 'Lindqvist' },
      resume: await pdfOf(CARPENTER),
    }),
    addByHand(call, job, 'Vera'),
  ]);
  const expectStatuses = (...statuses: string[]) =>
    eventually(async () => {
      const applicants = await Promise.all([amara, tomas, vera].map((one) => read(call, one)));
      expect(applicants.map(({ status }) => status.current)).toEqual(statuses);
    });
  await openDashboard(page, user.email);
  await page.goto(`/applicants/review?jobId=${job._id}&sort=-score&anonymous=true&columns=age`);

  await test.step('the evidence, without the person', async () => {
    const resume = page.getByRole('region', { name: 'Resume' });
    await page.getByRole('button', { name: 'Wound care', exact: true }).press('Enter');
    await expect(resume.locator('mark').first()).toHaveText(/Led wound care/);
    await expect(page.getByRole('region', { name: 'Evidence' })).toContainText('With thanks,');
    expect(await page.content()).not.toMatch(/Amara|Okafor|555-0142|Original PDF/i);
    await expectAccessible(page);
  });

  await test.step('quick keys each reach their own applicant', async () => {
    await page.keyboard.type('ar1s');
    await expect(page.getByText('You have reached the end of this list')).toBeVisible();
    await expect(page.getByText(/^Applicant (1 moved|2 rejected)/).first()).toBeVisible();
    await expectStatuses('shortlisted', 'rejected', 'new');
    expect((await read(call, tomas)).status.history.at(-1).rejectionReason.id).toBe('skills');
  });

  await test.step('undo, after a reload', async () => {
    await page.reload();
    await expect(page.getByText('You have reached the end of this list')).toBeVisible();
    await page.keyboard.press('u');
    await expectHeading(page, 'Applicant 2');
    await expect(page.getByRole('progressbar', { name: 'Progress' })).toHaveText('2 of 3');
    await expectStatuses('shortlisted', 'reviewing', 'new');
  });

  await test.step('the letters of a note are not commands', async () => {
    await page.getByRole('checkbox', { name: 'Anonymous' }).press('Space');
    await expectHeading(page, 'Tomas Lindqvist');
    await page.keyboard.press('n');
    const note = page.getByRole('region', { name: 'Note on Tomas Lindqvist' });
    await expect(note.locator('textarea')).toBeFocused();
    await page.keyboard.type('Ask about stairs');
    await page.keyboard.press('Control+Enter');
    await expect(note).toBeHidden();
    await expectHeading(page, 'Tomas Lindqvist');
    const timeline = await call('GET /applicants/:id/timeline', { params: { id: tomas._id } });
    expect(JSON.stringify(timeline)).toContain('Ask about stairs');
  });

  await test.step('compare', async () => {
    await page.goto(`/applicants/compare?ids=${[amara._id, tomas._id, vera._id]}`);
    const cells = page.getByRole('row', { name: /^Wound care/ }).getByRole('cell');
    await expect(cells).toHaveText([/Met.*Led wound care/, /Not found/, /Not scored/]);
    await expectAccessible(page);
    await page.getByText('Differences only').click();
    await expect(page).toHaveURL(/differences=true/);
    await press(page, 'Take Tomas Lindqvist out of the comparison');
    await expect(page.getByText('No requirement was judged differently.')).toBeVisible();
  });
  expect(errors).toEqual([]);
});

test('two recruiters work on one board @slow', async ({ page, browser }) => {
  const { user, call, publishJob, addMember } = await newCompany();
  const [job, colleague] = await Promise.all([publishJob(), addMember('recruiter')]);
  const [ada, ben] = [await addByHand(call, job, 'Ada'), await addByHand(call, job, 'Ben')];
  const other = await (await browser.newContext()).newPage();
  await Promise.all([openDashboard(page, user.email), openDashboard(other, colleague.user.email)]);
  await Promise.all([page, other].map((one) => one.goto(`/applicants/board?jobId=${job._id}&sort=name`)));

  await test.step('a drag shows to the colleague, and is undone', async () => {
    await expect(card(other, 'New', 'Ada Vance')).toBeVisible();
    await card(page, 'New', 'Ada Vance').hover();
    const target = await column(page, 'Reviewing').boundingBox();
    await page.mouse.down();
    await page.mouse.move(target.x + 100, target.y + 100, { steps: 5 });
    await expect(column(page, 'Reviewing')).toHaveAttribute('data-target');
    await page.mouse.up();
    await expect(card(other, 'Reviewing', 'Ada Vance')).toBeVisible();
    await page.getByRole('button', { name: 'Undo', exact: true }).press('Enter');
    await expect(card(other, 'New', 'Ada Vance')).toBeVisible();
    await expect(column(page, 'New')).toContainText(/^New2/);
    await expectAccessible(page);
  });

  await test.step('the keyboard moves a card, and keeps hold of it', async () => {
    await card(page, 'New', 'Ada Vance').press('Space');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText('Ada Vance is over Shortlisted')).toBeAttached();
    await page.keyboard.press('Space');
    await expect(card(page, 'Shortlisted', 'Ada Vance')).toBeFocused();
    await eventually(async () => expect((await read(call, ada)).status.current).toBe('shortlisted'));
  });

  await test.step('a card that the colleague has rejected meanwhile is not moved', async () => {
    await card(page, 'New', 'Ben Vance').press('Space');
    await page.keyboard.press('ArrowRight');
    await press(other, 'Move Ben Vance to…');
    await other.getByRole('menuitemradio', { name: 'Rejected' }).click();
    const dialog = other.getByRole('dialog', { name: 'Reject Ben Vance' });
    await dialog.getByRole('radio', { name: 'Pay expectations' }).check();
    await dialog.getByRole('button', { name: 'Reject', exact: true }).press('Enter');
    await expect(card(other, 'Rejected', 'Ben Vance')).toBeFocused();
    await expect(card(page, 'Rejected', 'Ben Vance')).toBeAttached();

    await page.keyboard.press('Space');
    await expect(page.getByText(/Ben Vance.*Rejected.*your move was not made/)).toBeVisible();
    await expect(card(page, 'Reviewing', 'Ben Vance')).toBeHidden();
    expect((await read(call, ben)).status.history.at(-1)).toMatchObject({
      status: 'rejected',
      rejectionReason: { id: 'pay' },
    });
  });
  await other.context().close();

  await test.step('an interviewer is told that it is not for them', async () => {
    const visitor = await (await browser.newContext()).newPage();
    await openDashboard(visitor, (await addMember('interviewer')).user.email);
    await visitor.goto(`/applicants/board?jobId=${job._id}`);
    await expectHeading(visitor, 'This page is for the hiring team');
    await visitor.context().close();
  });
});
