import { once } from 'node:events';
import { createServer } from 'node:http';
import { devices, expect, type Page, test } from '@playwright/test';
import { PRIVACY_NOTICE_VERSION } from '@muster/contracts/plain';
import { resumeAsPdf } from '@muster/sample-resumes';
import { mailTo, newCompany, NURSE, stack, uniqueEmail } from '@muster/testing';
import { collectErrors, expectAccessible, expectHeading, fill, press, routeOnce } from './support';

// Headless Chromium's own name counts as a crawler's.
test.use({ viewport: { width: 360, height: 740 }, userAgent: devices['Pixel 7'].userAgent });

const MARKUP = '</script><b>{{7*7}}</b> ${7*7}';
const SUBMIT = '**/submit-application';
const QUESTIONS = [
  { question: 'Why this ward?', type: 'text' },
  { question: 'Are you licensed?', type: 'yes_no', required: true },
  { question: 'Preferred site', type: 'multiple_choice', options: ['North', 'South'] },
  { question: 'Shifts', type: 'multi_select', options: ['Days', 'Nights', 'Weekends'], required: true },
  { question: 'Expected pay', type: 'number' },
  { question: 'Earliest start', type: 'date' },
];

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const textbox = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const expectText = (page: Page, text: string) => expect(page.getByText(text, { exact: true })).toBeVisible();

/** A real PDF, under a name and a type that say otherwise. */
const resume = async () => ({
  name: 'scan.txt',
  mimeType: 'text/plain',
  buffer: Buffer.from(await resumeAsPdf(NURSE)),
});

const filesKept = (page: Page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = (await resultOf(indexedDB.open('muster-applications'))) as IDBDatabase;
    return resultOf(database.transaction('files').objectStore('files').count());
  });

test('from the board to an application over a bad line, and its withdrawal', async ({ page }) => {
  const { publishJob, screened, call } = await newCompany();
  await publishJob({ title: 'Head Chef', department: 'Kitchen' });
  const job = await publishJob({ department: 'Surgery', screeningQuestions: QUESTIONS });
  const email = uniqueEmail();
  const errors = collectErrors(page);

  await test.step('find the job', async () => {
    await page.goto(`${job.careersUrl}?utm_medium=social&utm_campaign=spring`, {
      referer: 'https://lnkd.in/x',
    });
    await page.getByRole('combobox', { name: 'Department' }).selectOption('Surgery');
    await press(page, 'Search');
    await expectHeading(page, '1 matching job');
    await expectAccessible(page);
    await follow(page, job.title);
    await expectHeading(page, 'About the role');
    await expectAccessible(page);
    await follow(page, 'Apply');
  });

  await test.step('the resume fills in what was not typed', async () => {
    await press(page, 'Next');
    await expect(textbox(page, 'First Name')).toBeFocused();
    await expectText(page, 'Please fill in all required personal information');
    await fill(page, { 'Last Name': 'O’Neil-岡田', Email: email });
    await page.getByLabel('Attach your resume first').setInputFiles(await resume());
    await expectText(page, 'We filled in what we found. Please check it.');
    await expect(textbox(page, 'First Name')).toHaveValue('Amara');
    await expect(textbox(page, 'Last Name')).toHaveValue('O’Neil-岡田');
    await page.getByText('Privacy notice').click();
    await expectAccessible(page);
    await press(page, 'Next');
    await expect(page.getByRole('heading', { name: 'Application Materials' })).toBeFocused();
  });

  await test.step('Back and a reload lose nothing', async () => {
    await fill(page, { 'Why this ward': MARKUP, 'Expected pay': '72,500', 'Earliest start': '2030-03-01' });
    await page.getByRole('radio', { name: 'Yes' }).check();
    await page.getByRole('radio', { name: 'South' }).check();
    await press(page, 'Submit Application');
    await expect(page.getByRole('checkbox', { name: 'Days' })).toBeFocused();
    await expectAccessible(page);
    for (const name of ['Days', 'Weekends', 'for other jobs'])
      await page.getByRole('checkbox', { name }).check();

    await press(page, 'Back');
    await expect(textbox(page, 'Email')).toHaveValue(email);
    await page.goBack();
    await expectHeading(page, 'Application Materials');
    await expect.poll(() => filesKept(page)).toBe(1);
    await page.reload();
    await expectText(page, 'scan.txt');
    await expect(textbox(page, 'Why this ward?')).toHaveValue(MARKUP);
    expect(errors).toEqual([]);
  });

  await test.step('a stalled line and a dropped one each give a retry', async () => {
    await page.clock.install();
    await page.route(SUBMIT, () => undefined);
    await press(page, 'Submit Application');
    await expect(page.getByRole('progressbar', { name: 'Upload progress' })).toBeVisible();
    await page.clock.fastForward('02:00');
    await expect(page.getByText('The connection was lost')).toBeVisible();
    await page.unroute(SUBMIT);

    await page.context().setOffline(true);
    const dropped = page.waitForEvent('requestfailed', (request) =>
      /DISCONNECTED/.test(request.failure()?.errorText ?? ''),
    );
    await press(page, 'Try again');
    await dropped;
    await expect(page.getByText('The connection was lost')).toBeVisible();
    await page.context().setOffline(false);
    await press(page, 'Try again');
    await expectHeading(page, 'Application Submitted Successfully!');
    await expect.poll(() => filesKept(page)).toBe(0);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(email);
  });

  await test.step('all of it arrived, with its source', async () => {
    const applicant = await screened(email);
    expect(applicant).toMatchObject({
      personalInfo: { firstName: 'Amara', lastName: 'O’Neil-岡田', location: 'Chicago, IL' },
      source: {
        platform: 'linkedin',
        details: { referrer: 'https://lnkd.in/x', utmMedium: 'social', utmCampaign: 'spring' },
      },
      consent: { privacyNoticeVersion: PRIVACY_NOTICE_VERSION, keepForOtherJobs: true },
      humanReview: false,
    });
    const answers = applicant.screeningAnswers.map(({ answer }) => answer);
    expect(answers).toEqual([MARKUP, 'Yes', 'South', 'Days, Weekends', '72500', '2030-03-01']);
    await expect
      .poll(async () => (await call('GET /jobs/:id/analytics', { params: { id: job._id } })).data.bySource)
      .toMatchObject([{ source: 'linkedin', views: 1, clicks: 1, applications: 1 }]);
  });

  await test.step("the mail's link leads to the candidate's choices", async () => {
    const { Text } = await mailTo(email, /^Application received/);
    await page.goto(/\/application\/[\w.-]+/.exec(Text)?.[0] ?? '');
    await expectHeading(page, 'Your application has arrived');
    await press(page, 'Ask for human review');
    await expect(page.getByText('You have asked for human review')).toBeVisible();
    await press(page, 'Withdraw consent');
    await expect(page.getByText('does not have your consent')).toBeVisible();
    await press(page, 'Withdraw application');
    await expectAccessible(page);
    expect((await screened(email)).status.current).not.toBe('withdrawn');
    await press(page, 'Yes, withdraw');
    await expect(page.getByRole('heading', { name: 'Your application is withdrawn' })).toBeFocused();
    expect(await screened(email)).toMatchObject({
      status: { current: 'withdrawn' },
      humanReview: true,
      consent: { keepForOtherJobs: false },
    });
  });
});

test('typing before the script arrives is kept, and refusals come in German', async ({ page }) => {
  const { publishJob, call } = await newCompany();
  const job = await publishJob({ language: 'de', screeningQuestions: [] });
  const errors = collectErrors(page);
  const script = new Promise((resolve) => void routeOnce(page, '**/apply.*.js', resolve));

  await page.goto(`${job.applyUrl}?step=personal`, { waitUntil: 'commit' });
  await fill(page, {
    Vorname: 'Jürgen',
    Nachname: 'Groß',
    'E-Mail': uniqueEmail(),
    Telefon: '+49 (0)30 1234',
  });
  await page.getByLabel('Lebenslauf zuerst').setInputFiles(await resume());
  await (await script).continue();
  await expect(textbox(page, 'Ort')).toHaveValue('Chicago');
  await expect(textbox(page, 'Vorname')).toHaveValue('Jürgen');
  await expect(textbox(page, 'Telefonnummer')).toBeFocused();
  await press(page, 'Weiter');
  expect(errors).toEqual([]);

  const file = page.getByLabel('Lebenslauf', { exact: true });
  await file.setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: Buffer.from('No PDF') });
  await press(page, 'Bewerbung senden');
  await expectText(page, 'Bitte laden Sie Ihren Lebenslauf als PDF- oder Word-Dokument hoch');
  await file.setInputFiles(await resume());

  await page.locator('input[hidden]').evaluate((input) => {
    Reflect.set(HTMLInputElement.prototype, 'value', 'filled by a program', input);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await press(page, 'Bewerbung senden');
  await expect(page.getByText('Ein verborgenes Feld wurde ausgefüllt')).toBeVisible();
  await expect(page.locator('input[hidden]')).toHaveValue('');

  await call('PUT /jobs/:id', { params: { id: job._id }, body: { status: 'closed' } });
  await press(page, 'Erneut versuchen');
  await expect(page.getByText('Diese Stelle nimmt keine Bewerbungen mehr an')).toBeVisible();
  await follow(page, 'Offene Stellen bei Harbor Clinic');
  await expect(page).toHaveURL(job.careersUrl);
});

test('a refused resume stays marked when other fields stop the candidate', async ({ page }) => {
  const { publishJob } = await newCompany();
  await page.goto(`${(await publishJob()).applyUrl}?step=personal`);
  await page
    .getByLabel('Attach your resume first')
    .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: Buffer.from('No PDF') });
  await expectText(page, 'Please upload a PDF or Word document for your resume');
  await press(page, 'Next');
  await expectText(page, 'Please fill in all required personal information');
  await expectText(page, 'Please upload a PDF or Word document for your resume');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('jobs can be found and read, and the form says what it needs', async ({ page }) => {
    const { publishJob } = await newCompany();
    const job = await publishJob();
    await page.goto(job.careersUrl);
    await page.getByRole('searchbox', { name: 'Search jobs' }).fill('wound');
    await press(page, 'Search');
    await expectHeading(page, '1 matching job');
    await follow(page, job.title);
    await expectText(page, job.description);
    await follow(page, 'Apply');
    await expect(page).toHaveURL(/\/apply\//);
    await expect(page.locator('noscript p')).toBeVisible();
    expect(await page.locator('noscript p').innerText()).toContain('The application form needs JavaScript');
  });
});

test("the snippet lists the open jobs on the company's own site, as text", async ({ page }) => {
  const { publishJob } = await newCompany();
  const job = await publishJob({
    title: MARKUP,
    department: 'Surgery',
    location: { type: 'remote', country: 'Spain' },
  });
  const snippet = `<script src="${stack().url}/careers/embed.js" data-company="${job.careersUrl.split('/').at(-1)}" async></script>`;
  const site = createServer((_request, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(`<html lang="es"><main>${snippet}</main><footer>Pie</footer>`),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${site.address().port}`);
    await expect(page.locator('main li')).toHaveText(`${MARKUP} Surgery · Spain · En remoto`);
    await follow(page, MARKUP);
    await expectHeading(page, MARKUP);
  } finally {
    site.close().closeAllConnections();
  }
});
