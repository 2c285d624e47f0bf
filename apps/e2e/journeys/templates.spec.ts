import { expect, test } from '@playwright/test';
import { apply, mailTo, newCompany } from '@muster/testing';
import { expectAccessible, openDashboard, press } from './support';

test('a recruiter rewords the receipt, sees it sent, restores it, and keeps a template of their own @slow', async ({
  page,
}) => {
  const { user, publishJob } = await newCompany();
  const job = await publishJob();
  const section = (name: string) => page.getByRole('group', { name: new RegExp(`^Section \\d: ${name}`) });
  const subject = page.getByRole('textbox', { name: 'Subject' });
  const confirm = (name: string) => page.getByRole('dialog', { name }).getByRole('button', { name }).click();
  await openDashboard(page, user.email);
  await page.goto('/email-templates');

  await subject.fill('Thanks, {{nmae}}');
  await press(page, 'Save Changes');
  await expect(page.getByText('There is no variable “nmae”')).toBeVisible();
  await subject.fill('Thanks, !');
  await subject.press('ArrowLeft');
  await press(page, 'First name');
  await expect(subject).toHaveValue('Thanks, {{firstName}}!');
  await press(page, 'Next steps');
  await section('Next steps').getByRole('textbox', { name: 'Step 1' }).fill('We read <b>everything</b>');
  const up = section('Next steps').getByRole('button', { name: 'Move up' });
  await up.click();
  await expect(up).toBeFocused();
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Preview' }).click();
  await expect(page.frameLocator('iframe').locator('body')).toContainText(
    /We read <b>everything<\/b>\s*There is nothing more/,
  );
  await press(page, 'Send me a test');
  await mailTo(user.email, /^Thanks, Rita!$/);
  await press(page, 'Save Changes');
  await expect(page.getByText('Edited', { exact: true })).toBeVisible();
  await mailTo(await apply(job), /^Thanks, Amara!$/);

  await page.getByRole('tab', { name: 'Edit' }).click();
  await press(page, 'Restore default');
  await confirm('Restore default');
  await expect(subject).toHaveValue(/^Application received/);

  await press(page, 'New template');
  await expect(page.getByRole('textbox', { name: 'Template name' })).toHaveValue('new_template');
  await subject.fill('Still with us?');
  await press(page, 'Save Changes');
  await expect(
    page.getByText('Please fill in template name, subject, and add at least one section'),
  ).toBeVisible();
  await press(page, 'Content');
  await section('Content').getByRole('textbox', { name: 'Text' }).fill('We have not forgotten you.');
  await press(page, 'Save Changes');
  await expect(page).toHaveURL('/email-templates?template=new_template');
  // The address changes a frame before the page does.
  await expect(page.getByRole('option', { name: 'new_template', selected: true })).toHaveCount(1);
  await press(page, 'Delete template');
  await confirm('Delete template');
  await expect(page.getByRole('option', { name: 'new_template' })).toHaveCount(0);
});
