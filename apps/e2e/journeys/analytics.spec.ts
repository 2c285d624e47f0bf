import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { newCompany } from '@muster/testing';
import { collectErrors, expectAccessible, fill, navigate, press } from './support';

const FORMULA = '=SUM(1,2)';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a figure opens its applicants, filters outlast a reload, and a report leaves as text and numbers', async ({
  page,
}) => {
  const errors = collectErrors(page);
  const { token, call, publishJob } = await newCompany();
  const [odd, plain] = [
    await publishJob({ department: FORMULA }),
    await publishJob({ title: 'Porter', department: 'Wards' }),
  ];
  const add = async (job, firstName: string) =>
    (
      await call('POST /applicants', {
        body: { personalInfo: { firstName, lastName: 'Vance' }, position: { id: job._id } },
      })
    ).data;
  const card = (name: string) => page.getByRole('region', { name, exact: true });
  const choose = async (title: string, item: string) => {
    await press(page, `Actions for ${title}`);
    await page.getByRole('menuitem', { name: item }).click();
  };
  const download = async (item: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), choose('Department Performance', item)]);
    return readFile(await file.path());
  };
  await page.addInitScript((value) => localStorage.setItem('token', value), token);
  await page.goto('/jobs');
  await navigate(page, 'Performance Analytics');

  await test.step('an empty report has no rates, and fills as people apply', async () => {
    await expect(page.getByText('Nothing happened in this period')).toBeVisible();
    await expect(card('Hire Rate')).toContainText('No data');
    const [vera] = await Promise.all([add(odd, 'Vera'), add(odd, 'Otto'), add(plain, 'Paula')]);
    await call('PUT /applicants/:id', { params: { id: vera._id }, body: { status: { current: 'hired' } } });
    await expect(card('Hire Rate').getByRole('link', { name: 'Hire rate: 33.3%' })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a figure’s list agrees with it, also after a reload', async () => {
    await page.getByRole('link', { name: `${FORMULA}, Applications: 2` }).click();
    await page.reload();
    const list = page.getByRole('dialog', { name: `Applications · ${FORMULA}` });
    await expect(list.getByRole('link', { name: 'Vance' })).toHaveText([/Vera|Otto/, /Vera|Otto/]);
    await expect(list).toContainText('Showing 2 of 2');
    await expectAccessible(page);
    await press(page, 'Close');
    await page.getByRole('slider', { name: 'Application Trends' }).press('Enter');
    await expect(page.getByRole('dialog', { name: 'Applications' })).toContainText('Showing 3 of 3');
    await press(page, 'Close');
  });

  await test.step('a name that looks like a formula is downloaded as text', async () => {
    expect(String(await download('Download Report (CSV)'))).toContain(`\r\n"'${FORMULA}",2,1,50\r\n`);
    const sheet = strFromU8(unzipSync(await download('Download Report (XLSX)'))['xl/worksheets/sheet1.xml']);
    expect(sheet).toContain(`>${FORMULA}</t></is></c><c r="B2"><v>2</v></c>`);
  });

  await test.step('filters are kept, and a shared link has them with its dates', async () => {
    await page.getByRole('combobox', { name: 'Department' }).selectOption('Wards');
    await press(page, 'Period Last 6 months');
    await fill(page, { From: '2999-01-01' });
    await press(page, 'Use these dates');
    await expect(page.getByText('The first day cannot be after the last.')).toBeVisible();
    await press(page, 'Last 7 days');
    await page.reload();
    await expect(page.getByRole('button', { name: 'Period Last 7 days' })).toBeVisible();
    await expect(card('Total Applications').getByRole('link', { name: 'Applications: 1' })).toBeVisible();

    await choose('Hiring Funnel', 'Share');
    await expect(page.getByText('under their own rights')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/\?department=Wards&from=[\d-]{10}&to=[\d-]{10}&analysis=funnel$/);
    await page.goto(link);
    const analysis = page.getByRole('dialog', { name: 'Hiring Funnel' });
    await expect(analysis.getByRole('cell', { name: 'New, Reached: 1 before 0' })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a job has its own figures, and paper gets the report alone', async () => {
    await page.goto(`/jobs/${odd._id}/analytics`);
    await expect(card('Hire Rate').getByRole('link', { name: 'Hire rate: 50%' })).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('table', { name: 'Hire Rate' })).toContainText('50%');
    await expect(page.getByRole('button', { name: 'Export' })).toBeHidden();
  });
  expect(errors).toEqual([]);
});
