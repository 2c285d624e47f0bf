import { expect, test } from '@playwright/test';
import { icsOf, newCompany, startCalendarServer } from '@muster/testing';
import { expectAccessible, fill, openDashboard, press } from './support';

test('a member connects a calendar, sees it fail, and keeps a feed and a standing link @slow', async ({
  page,
  request,
}) => {
  const [{ user, call }, server] = await Promise.all([newCompany(), startCalendarServer()]);
  const file = server.publish('<html>Sign in</html>');
  const calendars = page.getByRole('region', { name: 'Your calendars' });
  const confirm = (title: string, name: string) =>
    page.getByRole('dialog', { name: title }).getByRole('button', { name, exact: true }).click();
  await openDashboard(page, user.email);
  await page.goto('/calendar?tab=connections');

  await press(page, 'Connect a calendar');
  await fill(page, { 'ICS address': file.url, Name: 'Work' });
  await press(page, 'Connect');
  await expect(page.getByText('This address does not give an iCalendar file')).toBeVisible();
  await expectAccessible(page);
  file.text = icsOf();
  await press(page, 'Connect');
  await expect(calendars).toContainText('Connected');

  await press(page, 'Create an address');
  const feed = await page.getByRole('textbox', { name: 'Feed address' }).inputValue();
  expect(await (await request.get(feed)).text()).toContain('BEGIN:VCALENDAR');
  file.status = 404;
  await press(page, 'Check now');
  await expect(calendars).toContainText(/Cannot be read.*No calendar is shared at this address/);
  await expectAccessible(page);

  await press(page, 'Switch off');
  await confirm('Switch off', 'Switch off');
  await expect(page.getByRole('button', { name: 'Create an address' })).toBeVisible();
  expect((await request.get(feed)).status()).toBe(404);
  await press(page, 'Disconnect');
  await confirm('Disconnect Work?', 'Disconnect');
  await expect(calendars).not.toContainText('Work');

  await fill(page, { 'Link to your meeting room': 'meet.example.com/rita' });
  await press(page, 'Save link');
  await expect(page.getByText('Link saved')).toBeVisible();
  expect((await call('GET /interviews/me')).data.meetingLink).toBe('https://meet.example.com/rita');
  server.stop();
});
