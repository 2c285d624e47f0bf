import { expect, test } from '@playwright/test';
import { attachmentOf, mailsTo, mailTo, newCompany, replyTokenIn } from '@muster/testing';
import { collectErrors, expectAccessible, navigate, openDashboard, panel, press, routeOnce } from './support';

const fileOf = (name: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(`All of ${name}`) });

test('a member writes, the candidate answers through the link, and a rejection reaches them', async ({
  page,
  context,
}) => {
  const { user, call, publishJob, addApplicant } = await newCompany();
  await call('PUT /rejection-settings', { body: { undoSeconds: 3 } });
  const job = await publishJob();
  const [amara, bo] = await Promise.all([
    addApplicant(job),
    addApplicant(job, { person: { firstName: 'Bo' } }),
  ]);
  const { email } = amara.personalInfo;
  await openDashboard(page, user.email);
  const errors = collectErrors(page);
  const message = page.getByRole('textbox', { name: 'Message' });
  const thread = page.getByRole('log', { name: 'Messages with Amara Okafor' });
  const choose = async (menu: string, name: string) => {
    await press(page, menu);
    await page.getByRole('menuitem', { name }).click();
  };

  await test.step('a draft outlasts a reload, and goes once', async () => {
    await page.goto(`/messages?applicant=${amara._id}`);
    await press(page, 'Set the subject');
    await page.getByRole('textbox', { name: 'Subject' }).fill('Next steps');
    await message.fill('When could you <b>start</b>?');
    await message.press('Shift+Enter');
    await message.pressSequentially('Rita');
    await page.locator('input[type=file]').setInputFiles(fileOf('shifts.txt'));
    await expect(page.getByRole('button', { name: 'Remove shifts.txt' })).toBeVisible();
    await page.reload();
    await expect(message).toHaveValue('When could you <b>start</b>?\nRita');

    // The mail is taken, but the answer is lost.
    await routeOnce(page, '**/messages', (route) => route.fetch().then(() => route.fulfill({ body: '' })));
    await message.press('Enter');
    await expect(page.getByText(/^The message was not|could not be reached/)).toBeVisible();
    await message.press('Enter');
    await expect(message).toHaveValue('');
    await expect(thread.locator('article', { hasText: '<b>start</b>' })).toContainText('Sent');
    await navigate(page, 'Dashboard');
  });

  await test.step('the answer outlasts a lost line, and arrives live', async () => {
    const mail = await mailTo(email, /^Next steps$/);
    expect(await attachmentOf(mail, 'shifts.txt')).toBe('All of shifts.txt');
    const phone = await context.newPage();
    await phone.setViewportSize({ width: 360, height: 740 });
    await phone.goto(`/reply/${replyTokenIn(mail)}`);
    await expect(phone.getByText('When could you <b>start</b>?')).toBeVisible();
    await phone.getByLabel('Your reply').fill('In March');
    await routeOnce(phone, '**/attachments', (route) => route.abort());
    await phone.getByLabel('Attach files').setInputFiles(fileOf('license.txt'));
    await expect(phone.getByText('nothing is lost')).toBeVisible();
    await expectAccessible(phone);
    await press(phone, 'Send reply');
    await expect(phone.getByText('has your reply')).toBeVisible();
    await phone.close();

    await navigate(page, 'Messages 1 unread');
    await page.getByRole('searchbox', { name: 'Search conversations' }).fill('march');
    await page.getByRole('link', { name: /In March 1 unread/ }).click();
    await expect(thread.getByRole('link', { name: 'license.txt' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Messages', exact: true })).toBeVisible();
    await expectAccessible(page);
    await choose('Conversation actions', 'Block User');
    await expect(message).toBeHidden();
    await choose('Conversation actions', 'Clear Chat');
    await press(page, 'Show cleared messages');
    await expect(thread).toContainText('In March');
  });

  await test.step('a mailing for later skips the blocked, and is called off', async () => {
    await navigate(page, 'Applicants');
    await page.getByRole('checkbox', { name: 'Select all that match' }).check();
    await press(page, 'Write');
    await message.fill('Hello {{firstName}}, see you on {{date}}');
    await expect(page.getByText('left out: {{date}}')).toBeVisible();
    await press(page, 'Send later');
    await press(page, 'Set the time');
    await press(page, 'Schedule for 2 applicants');
    await expect(page.getByRole('dialog', { name: 'Write to' })).toContainText(/Amara Okafor\s*Blocked/);
    await page.goto(`/applicants/${bo._id}?tab=messages`);
    await expect(panel(page, 'Messages')).toContainText('Hello Bo');
    await press(page, 'Cancel for all recipients');
    await expect(panel(page, 'Messages')).toContainText('Cancelled');
  });

  await test.step('a rejection is mailed unless the member says no', async () => {
    for (const applicant of [bo, amara]) {
      if (applicant === amara) await page.goto(`/applicants/${amara._id}`);
      await press(page, 'Change status');
      await page.getByRole('menuitemradio', { name: 'Rejected' }).click();
      await page.getByRole('checkbox', { name: 'Send the rejection email' }).setChecked(applicant === amara);
      await press(page, 'Reject');
      await expect(page.getByText('Okafor rejected')).toBeVisible();
    }
    await expect.poll(async () => (await mailsTo(email)).length).toBe(3);
    expect((await mailsTo(email))[2].Text).toMatch(/decided not/);
    expect(await mailsTo(bo.personalInfo.email)).toHaveLength(1);
  });
  expect(errors).toEqual([]);
});

test('a rejection without an address fails in sight, and reads as undelivered once dismissed @slow', async ({
  page,
}) => {
  const { user, call, publishJob } = await newCompany();
  const { data: applicant } = await call('POST /applicants', {
    body: { personalInfo: { firstName: 'Mei', lastName: 'Lin' }, position: { id: (await publishJob())._id } },
  });
  await call('PUT /applicants/:id', {
    params: { id: applicant._id },
    body: { status: { current: 'rejected', notify: true } },
  });
  await openDashboard(page, user.email);
  await page.goto(`/applicants/${applicant._id}?tab=messages`);
  await expect(panel(page, 'Messages')).toContainText('Not sent');
  await panel(page, 'Messages').getByRole('button', { name: 'Dismiss' }).click();
  await expect(panel(page, 'Messages')).toContainText('Not delivered');
});
