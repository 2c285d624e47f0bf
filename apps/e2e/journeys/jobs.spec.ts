import { expect, test, type Page } from '@playwright/test';
import { newCompany } from '@muster/testing';
import { collectErrors, expectAccessible, expectHeading, fill, navigate, press } from './support';

const TITLE = '</script><img src=x onerror=alert(1)> {{7*7}} ${7*7} $t(list.title)';

async function open(page: Page, token: string, address: string) {
  await page.goto('/login');
  await page.evaluate((value) => localStorage.setItem('token', value), token);
  await page.goto(address);
}

const textbox = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const unfold = (page: Page, name: string) => region(page, name).getByRole('button', { name }).click();

async function choose(page: Page, name: string) {
  await press(page, 'More actions');
  await page.getByRole('menuitem', { name }).click();
  await expect(page.getByRole('menu', { name: 'More actions' })).toBeHidden();
}

test('a job is written, previewed, restored after a reload and published', async ({ page }) => {
  const { token, call, addMember } = await newCompany();
  const manager = await addMember('hiring_manager');
  const errors = collectErrors(page);
  await open(page, token, '/jobs/create');

  await test.step('the preview is the public page, and markup in it stays text', async () => {
    await expect(page.getByRole('button', { name: 'Publish' })).toBeDisabled();
    await fill(page, { 'Job Title': TITLE, Description: 'Looks after the house at night.' });
    await press(page, 'Preview');
    const preview = page.getByTitle('The job as candidates will see it').contentFrame();
    await expect(preview.getByRole('heading', { name: TITLE })).toBeVisible();
    await expect(preview.getByText('Looks after the house at night.')).toBeVisible();
    await press(page, 'Edit');
  });

  await test.step('questions are added and reordered by keyboard', async () => {
    await unfold(page, 'Screening Questions');
    await page.getByRole('checkbox', { name: 'Knock-out: option 2' }).check();
    await press(page, 'Add question');
    await expect(textbox(page, 'Question 2')).toBeFocused();
    const added = page.getByRole('group', { name: 'Question 2' });
    await added.getByLabel('Answer Type').selectOption('Number');
    await added.getByLabel('Knock out below').fill('2');
    await page.getByRole('button', { name: 'Move Question 2 up' }).press('Enter');
    await expect(page.getByRole('button', { name: 'Move Question 1 up' })).toBeFocused();

    await unfold(page, 'Pipeline');
    await press(page, 'Add a stage to Interview');
    await textbox(page, 'Interview stage 2').fill('Trial night');
    await unfold(page, 'Hiring Team & Contact');
    await page.getByLabel('Colleague to add').selectOption(manager.user._id);
    await press(page, 'Add to team');
    await press(page, 'Use “Mid level”');
  });

  await test.step('a reload loses nothing, and what is missing gets the focus', async () => {
    await page.reload();
    await expect(page.getByText('Your unsaved changes were restored')).toBeVisible();
    await expect(textbox(page, 'Description')).toHaveText('Looks after the house at night.');
    await press(page, 'Publish');
    await expect(textbox(page, 'City')).toBeFocused();
    await fill(page, { City: 'Chicago', State: 'IL', 'ZIP Code': '60601' });
    await press(page, 'Publish');
    await expect(textbox(page, 'Question 1')).toBeFocused();
    for (const card of ['Pipeline', 'Openings & Closing Date', 'Hiring Team & Contact'])
      await unfold(page, card);
    await expectAccessible(page);
    await textbox(page, 'Question 1').fill('Years of night work?');
    await page.getByRole('spinbutton', { name: 'Openings' }).fill('2');
    await press(page, 'Publish');
    await expectHeading(page, 'Job Created Successfully!');
  });

  const [job] = (await call('GET /jobs')).data;
  expect(job).toMatchObject({ title: TITLE, status: 'active', experience: 'mid-level', openings: 2 });
  expect([job.education, job.aiCriteria]).toEqual([undefined, undefined]);
  expect(job.hiringTeam).toContain(manager.user._id);
  expect(job.pipeline.map(({ name }) => name).slice(3, 5)).toEqual(['Interview', 'Trial night']);
  expect(job.screeningQuestions).toMatchObject([
    { question: 'Years of night work?', type: 'number', knockOut: { min: 2 } },
    { options: ['Yes', 'No'], required: true, knockOut: { options: ['no'] } },
  ]);

  await test.step('the next job starts blank, and its draft goes when discarded or on logging out', async () => {
    const drafts = () =>
      page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('job-draft')));
    expect(await drafts()).toEqual([]);
    await navigate(page, 'Jobs');
    await page.getByRole('link', { name: 'Create Job' }).click();
    await expect(textbox(page, 'Job Title')).toHaveValue('');
    await fill(page, { 'Job Title': 'Porter', 'Requirement 1': 'Lifts' });
    await page.reload();
    await press(page, 'Discard changes');
    await expect(textbox(page, 'Requirement 1')).toHaveValue('');
    expect(await drafts()).toEqual([]);
    await fill(page, { 'Job Title': 'Confidential' });
    await expect.poll(drafts).toHaveLength(1);
    expect(errors).toEqual([]);
    await press(page, 'Account menu');
    await page.getByRole('menuitem', { name: 'Logout' }).click();
    await expect(page).toHaveURL('/login');
    expect(await drafts()).toEqual([]);
  });
});

test('two people’s edits are combined, and a removed stage’s applicants move @slow', async ({ page }) => {
  const { token, call, publishJob, addApplicant, addMember } = await newCompany();
  const colleague = await addMember('recruiter');
  const stages = ['Call', 'Visit', 'Panel'].map((name) => ({ id: name, name, status: 'interview' }));
  const job = await publishJob({ pipeline: stages, location: { city: 'Chicago' } });
  const params = { id: job._id };
  const applicant = { id: (await addApplicant(job))._id };
  const moveTo = (stage: string) =>
    call('PUT /applicants/:id', { params: applicant, body: { status: { stage } } });
  await moveTo('Call');
  await open(page, token, `/jobs/${job._id}`);
  await expect(region(page, 'Pipeline').getByRole('listitem').filter({ hasText: 'Call' })).toContainText('1');
  await page.getByRole('link', { name: 'Edit Job' }).click();

  await test.step('removing a stage asks only if it holds applicants', async () => {
    await fill(page, { 'Job Title': 'Ward Nurse', Department: 'Surgery', 'Benefit 1': 'Pension' });
    await unfold(page, 'Pipeline');
    await press(page, 'Remove Visit');
    await press(page, 'Remove Call');
    await page.getByLabel('Move those in “Call” to').selectOption('Offer');
    await expect(page.getByText('This changes their status to Offer.')).toBeVisible();
    await press(page, 'Remove and move');
    await expect(page.getByRole('dialog', { name: 'Where should the applicants go?' })).toBeHidden();
  });

  await test.step('a colleague’s save overwrites nothing, and is not overwritten', async () => {
    const body = { title: 'Night Nurse', department: 'Care', openings: 3 };
    await colleague.call('PUT /jobs/:id', { params, body });
    await moveTo('Visit');
    await expect(page.getByText('Night Nurse')).toBeVisible();
    await expect(textbox(page, 'Job Title')).toHaveValue('Ward Nurse');

    await press(page, 'Save Changes');
    const conflict = page.getByRole('dialog', { name: 'This job changed while you were editing' });
    await expect(conflict).toContainText('Sam Ito saved it last');
    await expect(conflict).toContainText('so it stays: Openings.');
    await expectAccessible(page);
    await conflict.getByRole('group', { name: 'Department' }).getByLabel('Keep what was saved').check();
    await press(page, 'Combine and save');
  });

  await test.step('a stage that filled meanwhile is asked about too', async () => {
    await page.getByLabel('Move those in “Visit” to').selectOption('Panel');
    await press(page, 'Remove and move');
    await expectHeading(page, 'Ward Nurse');
    await expect(region(page, 'Pipeline').getByRole('listitem').filter({ hasText: 'Panel' })).toContainText(
      '1',
    );
  });

  const { data: saved } = await call('GET /jobs/:id', { params });
  expect(saved).toMatchObject({ department: 'Care', openings: 3, benefits: ['Pension'] });
  expect(saved.description).toBe(job.description);
  expect(saved.location).toEqual(job.location);
});

test('changed criteria offer to score the applicants again @slow', async ({ page }) => {
  const { token, call, publishJob, addApplicant } = await newCompany();
  const job = await publishJob();
  const { _id: id, aiEvaluation: before } = await addApplicant(job);
  await open(page, token, `/jobs/${job._id}`);
  const matching = region(page, 'AI Matching Settings');
  await expect(matching).toContainText('Above 70 (company setting)');
  await press(page, 'Edit Settings');

  await textbox(page, 'Required Skills').fill('Dialysis');
  await page.keyboard.press('Enter');
  await page.getByLabel('Work Arrangement').selectOption('Remote');
  await expect(textbox(page, 'Preferred Locations')).toBeHidden();
  await page.getByLabel('Travel Required').check();
  await fill(page, { 'Travel Percentage': '150' });
  await page.getByLabel('Shortlist automatically').selectOption('on');
  await fill(page, { 'Auto-approve threshold': '85' });
  await press(page, 'Save Changes');
  await expect(page.getByLabel('Travel Percentage')).toBeFocused();
  await expectAccessible(page);
  await fill(page, { 'Travel Percentage': '20' });
  await press(page, 'Save Changes');
  await expect(matching).toContainText('Above 85 (this job only)');
  await expect(matching).toContainText('20%');

  await expect(page.getByText('1 score is out of date')).toBeVisible();
  await press(page, 'Score again');
  await expect(page.getByText('All scores are up to date.')).toBeVisible();
  const { aiEvaluation: after } = (await call('GET /applicants/:id', { params: { id } })).data;
  expect(after.overallScore.value).toBeLessThan(before.overallScore.value);
});

test('a job is found, measured, closed, reopened, duplicated and deleted @slow', async ({
  page,
  request,
}) => {
  const { token, call, publishJob } = await newCompany();
  const job = await publishJob({ title: TITLE, department: 'Surgery' });
  await publishJob({ title: 'Porter', status: 'draft' });
  const headers = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0' };
  await request.post(`/api/jobs/${job._id}/visits`, { headers, data: { kind: 'view', source: 'linkedin' } });
  const rows = page.getByRole('table', { name: 'Jobs' }).getByRole('rowgroup').last().getByRole('row');
  await open(page, token, '/jobs');

  await test.step('the list filters by its address, and names the careers site', async () => {
    await expect(region(page, 'Performance Overview')).toContainText('Active Jobs1Total Views1');
    await expectAccessible(page);
    await page.getByRole('searchbox', { name: 'Search jobs' }).fill('surg');
    await expect(page).toHaveURL('/jobs?search=surg');
    await expect(rows).toContainText([TITLE]);
    await expect(rows).toHaveCount(1);
    await page.getByRole('combobox', { name: 'Status' }).selectOption('Draft');
    await press(page, 'Clear filters');
    await expect(rows).toHaveCount(2);

    const slug = `clinic-${job._id}`;
    await press(page, 'Careers site');
    await fill(page, { 'Name in the address': slug });
    await press(page, 'Change');
    await expect(textbox(page, 'Snippet for your own site')).toHaveValue(
      new RegExp(`data-company="${slug}"`),
    );
    await expectAccessible(page);
    await page.getByRole('dialog', { name: 'Careers site' }).getByRole('button', { name: 'Close' }).click();
  });

  await test.step('its visits show by source', async () => {
    await page.getByRole('link', { name: `View Analytics: ${TITLE}` }).click();
    await press(page, 'Period Last 30 days');
    await press(page, 'Last 7 days');
    await page.reload();
    await expect(page.getByRole('button', { name: 'Period Last 7 days' })).toBeVisible();
    await expect(page.getByRole('row', { name: 'LinkedIn 1 0 0 No data' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Back to the job' }).click();
    await expectHeading(page, TITLE);
  });

  await test.step('it takes applications only while it is open', async () => {
    await choose(page, 'Close Job');
    await expect(page.getByText('These links tell visitors that the job is closed.')).toBeVisible();
    expect((await request.get(`/api/jobs/${job._id}`)).status()).toBe(410);
    await press(page, 'Reopen Job');
    await expect(page.getByText('Anyone with these links')).toBeVisible();
    expect((await request.get(`/api/jobs/${job._id}`)).status()).toBe(200);
  });

  await test.step('a copy opens for editing, refuses a past date, and is deleted', async () => {
    await choose(page, 'Duplicate Job');
    await expect(textbox(page, 'Department')).toHaveValue('Surgery');
    expect(page.url()).not.toContain(job._id);
    await unfold(page, 'Openings & Closing Date');
    await fill(page, { 'Closing Date': '2020-01-31' });
    await unfold(page, 'Openings & Closing Date');
    await press(page, 'Publish');
    await expect(page.getByText('The closing date has passed.')).toBeVisible();
    await expect(textbox(page, 'Closing Date')).toBeFocused();
    await page.getByRole('link', { name: 'Back to the job' }).click();
    await choose(page, 'Delete Job');
    await expect(page.getByRole('dialog', { name: 'Delete this job?' })).toContainText(TITLE);
    await press(page, 'Delete Job');
    await expect(page).toHaveURL('/jobs');
    await expect(rows).toHaveCount(2);
    expect((await call('GET /jobs')).data).toHaveLength(2);
  });
});

test('the list works while its figures cannot be had', async ({ page }) => {
  const { token, publishJob } = await newCompany();
  const job = await publishJob();
  await page.route('**/api/jobs/company/*/analytics', (route) => route.abort());
  await open(page, token, '/jobs');
  await expect(page.getByText('The performance overview could not be loaded.')).toBeVisible();
  await expect(page.getByRole('link', { name: job.title, exact: true })).toBeVisible();
});
