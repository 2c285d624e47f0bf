import { expect, test } from '@playwright/test';
import { mailTo, newAutomating } from '@muster/testing';
import { collectErrors, expectAccessible, navigate, openDashboard, press } from './support';

test('a workflow is built from pickers, tried, run, read back and switched off', async ({ page }) => {
  const { user, applicant, move, call, automate, untilSteps, tag } = await newAutomating();
  await move(applicant, 'reviewing');
  await openDashboard(page, user.email);
  const errors = collectErrors(page);
  await navigate(page, 'Workflows');

  await press(page, 'Create Workflow');
  const dialog = page.getByRole('dialog', { name: 'Create Workflow' });
  const row = (name: string) => dialog.getByRole('group', { name, exact: true });
  await dialog.getByLabel('Name').fill('Keep <b>warm</b>');
  await dialog.getByLabel('Trigger').selectOption('Status changes');
  await press(page, 'Add condition');
  await row('Condition 1').getByLabel('Field').selectOption('Status');
  await row('Condition 1').getByLabel('Value').selectOption('Reviewing');
  await row('Action 1').getByLabel('Type').selectOption('Send an email');
  await row('Action 1').getByLabel('Template').selectOption('hello');
  await press(page, 'Add action');
  await row('Action 2').getByLabel('Delay').fill('48');
  await press(page, 'Save');
  await expect(row('Action 2')).toContainText('This field is required');
  await row('Action 2').getByLabel('Tag', { exact: true }).fill('Call back');
  await press(page, 'Dry run');
  await expect(dialog.getByRole('list', { name: 'Affected applicants' })).toContainText('Amara Okafor');
  await expectAccessible(page);
  await press(page, 'Save');

  const card = page.getByRole('region', { name: 'Keep <b>warm</b>' });
  await expect(card).toContainText(
    'When an applicant’s status changes, if the status is “Reviewing”, send the email “hello” and add the tag “Call back” after 2 days.',
  );
  await press(page, 'Run now');
  await press(page, 'Run for 1 applicant');
  await mailTo(applicant.personalInfo.email, /Hello/);
  await expect(card.getByRole('link', { name: 'Waiting: 1' })).toBeVisible();
  await card.getByText('Active').click();
  await expect(card.getByRole('link', { name: 'Waiting: 1' })).toBeHidden();

  await press(page, 'Use “Leave nobody waiting”');
  await press(page, 'Save');
  await expect(
    page.getByRole('region', { name: 'Leave nobody waiting' }).getByRole('switch', { name: 'Active' }),
  ).not.toBeChecked();

  // The template goes while a workflow still names it.
  await automate('on_tag_add', [], [['send_email', { template: 'hello' }]], { name: 'Greet' });
  await call('DELETE /settings/emailTemplates/:key', { params: { key: 'hello' } });
  await tag(applicant, 'Nights');
  const [, failed] = await untilSteps(applicant, 'done', 'switched-off', 'failed');
  await page.goto(`/workflows?run=${failed._id}`);
  await page.getByRole('link', { name: 'Amara Okafor' }).click();
  const history = page.getByRole('list', { name: 'History' });
  await expect(history).toContainText('Met (found: Reviewing)');
  await expect(history).toContainText('Cancelled: the workflow was switched off');
  await expect(history).toContainText(/Failed: .*template/);
  await expectAccessible(page);
  await call('POST /settings/emailTemplates', {
    body: { key: 'hello', subject: 'Again', sections: [{ type: 'content', content: 'Hi' }] },
  });
  await press(page, 'Try again');
  await mailTo(applicant.personalInfo.email, /Again/);
  await expect(history).not.toContainText('Failed');
  expect(errors).toEqual([]);
});
