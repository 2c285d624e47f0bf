import { expect, test } from '@playwright/test';
import { IndeedServer, readFeed } from '@muster/testing';
import { expectAccessible, fill, navigate, press } from './support';

let indeed: IndeedServer;
test.beforeAll(async () => {
  indeed = await IndeedServer.start();
});
test.afterAll(() => indeed.stop());

test('a job goes to Indeed, its applicant comes back once, and closing it takes it off every channel', async ({
  page,
  request,
}) => {
  const { app, call, token, advertise, board, screened } = await indeed.newCustomer({ isConnected: false });
  await call('DELETE /job-distribution/credentials/:kind', { params: { kind: 'indeed' } });
  await call('PUT /rejection-settings', { body: { undoSeconds: 3 } });
  const job = await advertise(['adzuna', 'glassdoor']);
  await page.addInitScript((value) => localStorage.setItem('token', value), token);

  await test.step('an admin enters the credentials, is turned away once, and connects', async () => {
    await page.goto('/settings#job-boards');
    const credentials = page.getByRole('group', { name: 'Indeed app credentials' });
    await expect(credentials).toContainText('INDEED_CLIENT_ID');
    await credentials.getByRole('button', { name: 'Enter credentials' }).click();
    await fill(page, { 'Client ID': app.credentials.id, 'Client secret': app.credentials.secret });
    await press(page, 'Save credentials');

    app.consents = false;
    await press(page, 'Connect Indeed');
    await expect(page.getByText('Redirecting to settings...')).toBeVisible();
    const panel = page.getByRole('group', { name: 'Indeed', exact: true });
    await expect(panel).toContainText('The user denied the request');

    app.consents = true;
    await press(page, 'Connect Indeed');
    await expect(page.getByText('Indeed integration completed successfully!')).toBeVisible();
    await expect(panel).toContainText('Harbor Health Group');
    await page.getByLabel('Sync frequency').selectOption('Real-time');
    await press(page, 'Save Indeed settings');
    await expect(page.getByText('Indeed settings updated successfully')).toBeVisible();
    await expectAccessible(page);
    expect(app.grants).toEqual(['authorization_code']);
  });

  await test.step('a mistyped secret does not read as connected', async () => {
    const panel = page.getByRole('group', { name: 'Indeed', exact: true });
    for (const [secret, state] of [
      ['mistyped', 'Credentials refused'],
      [app.credentials.secret, 'Connected'],
    ]) {
      await page
        .getByRole('group', { name: 'Indeed app credentials' })
        .getByRole('button', { name: 'Replace' })
        .click();
      await fill(page, { 'Client secret': secret });
      await press(page, 'Save credentials');
      await expect(panel.getByText(state, { exact: true })).toBeVisible();
    }
  });

  await test.step('the job is published', async () => {
    await page.goto(`/job-distribution?jobId=${job._id}`);
    await press(page, 'Publish on Indeed');
    await expect(page.getByText('Confirmed by Indeed.')).toBeVisible();
    expect(app.liveTitles).toEqual([job.title]);
  });

  const application = await app.applyThrough((await board('indeed')).feedUrl, job._id);

  await test.step('an application that is delivered twice makes one applicant, whose rejection goes back', async () => {
    expect([(await application.send()).status, (await application.send()).status]).toEqual([200, 200]);
    const applicant = await screened(application.applicant.email, job._id);
    expect(applicant.source.platform).toBe('indeed');
    await page.goto(`/applicants/${applicant._id}`);
    await expect(page.getByRole('definition').filter({ hasText: /^Indeed/ })).toBeVisible();
    await expect(page.getByRole('img', { name: /^Score \d+ of 100, good match/ }).first()).toBeVisible();
    await press(page, 'Change status');
    await page.getByRole('menuitemradio', { name: 'Rejected' }).click();
    await page.getByRole('radio', { name: 'Pay expectations' }).check();
    await page.keyboard.press('Enter');
    await expect.poll(() => app.statusesOf(application.id)).toEqual(['NEW', 'LIKED', 'NOT_SELECTED']);
  });

  await test.step('the Boards tab shows who read the feed, and an expense joins the results', async () => {
    await navigate(page, 'Job Distribution');
    await page.getByRole('tab', { name: 'Boards' }).click();
    const row = page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: 'Indeed' }) });
    await expect(row).toContainText('Last fetched at');
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Results and spending' }).click();
    await press(page, 'Add expense');
    await page.getByRole('combobox', { name: 'Board' }).selectOption('Indeed');
    await fill(page, { Amount: '120.5' });
    await press(page, 'Save');
    const results = page.getByRole('table', { name: 'By board' }).getByRole('row', { name: /^Indeed/ });
    await expect(results.getByRole('cell')).toContainText([
      'Indeed',
      '1',
      '0',
      '0',
      '1',
      'No data',
      '0',
      '$120.50',
    ]);
    await expectAccessible(page);
  });

  await test.step('the job is closed', async () => {
    await page.goto(`/jobs/${job._id}`);
    await press(page, 'More actions');
    await page.getByRole('menuitem', { name: 'Close Job' }).click();
    await expect(page.getByText('If you posted it on Glassdoor, take it down there yourself.')).toBeVisible();
    await expect.poll(() => app.liveTitles).toEqual([]);
    const postings = async () =>
      (await call('GET /job-distribution/postings/:id', { params: { id: job._id } })).data;
    await expect
      .poll(async () => Object.fromEntries((await postings()).map((each) => [each.board, each.status])))
      .toEqual({ google: 'stopped', indeed: 'stopped', adzuna: 'stopped', glassdoor: 'stopped' });
    for (const { feedUrl } of (await call('GET /job-distribution/boards')).data)
      if (feedUrl) expect((await readFeed(feedUrl)).jobs).toEqual([]);
    expect((await request.get((await postings())[0].url)).status()).toBe(410);
  });
});
