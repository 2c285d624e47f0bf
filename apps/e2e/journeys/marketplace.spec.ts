import { expect, test } from '@playwright/test';
import { JobTargetServer } from '@muster/testing';
import { expectAccessible, expectHeading, fill, openDashboard, press } from './support';

const COMPLETION = { type: 'jobtarget_marketplace_complete' };

let server: JobTargetServer;
test.beforeAll(async () => void (server = await JobTargetServer.start()));
test.afterAll(() => server.stop());

test('a recruiter creates a job, buys a posting, and is told only what JobTarget confirms', async ({
  page,
}) => {
  const { user, account } = await server.newCustomer();
  const checks = () => account.calls.filter((call) => call.endsWith('/postings')).length;
  await openDashboard(page, user.email);
  await page.goto('/jobs/create');
  await page.getByRole('textbox', { name: 'Description', exact: true }).fill('Care for patients at night.');
  await fill(page, { 'Job Title': 'Night Nurse', City: 'Chicago', State: 'IL', 'ZIP Code': '60601' });
  await page.getByRole('checkbox', { name: 'Glassdoor' }).uncheck();
  await page.getByRole('checkbox', { name: 'LinkedIn' }).check();
  await press(page, 'Create Job & Access Marketplace');

  const dialog = page.getByRole('dialog', { name: 'Job Board Marketplace' });
  const market = dialog.locator('iframe').contentFrame();
  await expect(market.getByRole('heading', { name: 'Night Nurse' })).toBeVisible();

  await test.step('a message from elsewhere is ignored, and the button claims nothing unbought', async () => {
    await page.evaluate(async (data) => {
      const frame = document.querySelector('iframe');
      const { origin } = new URL(frame.src);
      dispatchEvent(
        new MessageEvent('message', { data, origin: location.origin, source: frame.contentWindow }),
      );
      dispatchEvent(new MessageEvent('message', { data, origin, source: window }));
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, COMPLETION);
    await press(page, 'Close');
    await expectHeading(page, 'Job Created Successfully!');
    await expect(page.getByRole('region', { name: 'Distribution' })).toContainText('your company’s ID there');
    await expectAccessible(page);
    expect(checks()).toBe(0);

    await press(page, 'Open Job Board Marketplace');
    await press(page, 'Complete Posting');
    await expect(dialog).toContainText('JobTarget reports no current posting');
  });

  await test.step('the marketplace’s own message ends it', async () => {
    await market.getByRole('checkbox', { name: 'Nurse Careers' }).check();
    await market.getByRole('button', { name: 'Buy postings' }).click();
    await expect(
      page.getByText('Job posted successfully! Your job is now live on selected job boards.'),
    ).toBeVisible();
    await expectHeading(page, 'Night Nurse');
  });

  await test.step('a draft would end the paid posting, so it is asked about first', async () => {
    await press(page, 'More actions');
    await page.getByRole('menuitem', { name: 'Make Draft' }).click();
    await expect(page.getByRole('dialog', { name: 'Make Draft' })).toContainText('bought again');
    await press(page, 'Cancel');
    await expect(page.getByText('JobTarget: Live')).toBeVisible();
  });

  await test.step('the billing panel has the charge, and signs on to the job manager', async () => {
    await page.goto('/settings');
    await expect(page.getByRole('region', { name: 'Premium Distribution' })).toContainText('$249.50');
    const [manager] = await Promise.all([
      page.context().waitForEvent('page'),
      press(page, 'Open job manager'),
    ]);
    await expect(manager.getByText(`Signed in as ${user.email}`)).toBeVisible();
  });
});
