import { expect, test } from '@playwright/test';
import { newCompany } from '@muster/testing';
import { collectErrors, expectAccessible, expectHeading, fill, openDashboard, press } from './support';

const FROM_WORD = `<html><head><style>p.MsoNormal {margin:0}</style></head><body>
<p class=MsoNormal style='color:red'>Join our young, dynamic <b>ward</b>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><![if !supportLists]><span
style='mso-list:Ignore'>·<span>&nbsp;</span></span><![endif]>ACLS certification required</p></body></html>`;

test('a recruiter pastes from Word, drafts, heeds a hint and accepts criteria @slow', async ({ page }) => {
  const { user, call } = await newCompany();
  await openDashboard(page, user.email);
  const errors = collectErrors(page);
  await page.goto('/jobs/create');
  const description = page.getByRole('textbox', { name: 'Description', exact: true });
  const hints = page.getByRole('region', { name: 'Writing hints' });

  await test.step('the paste comes out clean, and its wording gets a hint', async () => {
    await description.focus();
    await description.evaluate((editor, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/html', html);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, FROM_WORD);
    await expect(description.locator('li')).toHaveText(['ACLS certification required']);
    await expect(hints).toContainText('“young, dynamic” suggests a preferred age');
  });

  await test.step('a draft says where it came from, and can be undone', async () => {
    await fill(page, { 'Job Title': 'Staff Nurse' });
    await press(page, 'Generate description');
    await expect(description).toContainText('You will assess patients');
    await expect(page.getByText('No AI model is configured')).toBeVisible();
    await press(page, 'Undo');
    await expect(description).not.toContainText('You will assess patients');
    await press(page, 'Generate requirements');
    await expect(page.getByRole('textbox', { name: 'Requirement 1' })).toHaveValue('Current nursing license');
  });

  await test.step('Colorado wants a pay range, but the hint does not stop the job', async () => {
    await fill(page, { City: 'Denver', State: 'CO', 'ZIP Code': '80202' });
    await expect(hints).toContainText('Colorado requires a pay range');
    await page.getByRole('button', { name: 'AI Matching Settings' }).click();
    await press(page, 'Suggest from the job’s text');
    await press(page, 'Accept ACLS');
    await expect(page.getByRole('button', { name: 'Accept ACLS' })).toBeHidden();
    await expectAccessible(page);
    await press(page, 'Save draft');
    await expectHeading(page, 'Job Created Successfully!');
  });

  const [job] = (await call('GET /jobs')).data;
  expect(job.description).toBe(
    '<p>Join our young, dynamic <strong>ward</strong>.</p><ul><li>ACLS certification required</li></ul>',
  );
  expect(job.aiCriteria.customCriteria.skills).toEqual(['ACLS']);
  expect(errors).toEqual([]);
});
