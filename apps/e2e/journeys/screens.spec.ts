import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { linkIn, mailTo, newPanel, replyTokenIn, timeIn } from '@muster/testing';
import { collectErrors, expectAccessible } from './support';

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1440, height: 900 };
test.use({ viewport: PHONE, locale: 'de-DE' });
test.setTimeout(900_000);

const SETTINGS =
  'company team plan templates rejections import export privacy sign-in api-keys webhooks audit'.split(' ');
const APPLICANT_TABS = 'evaluation resume experience education scorecards messages documents workflows'.split(
  ' ',
);

const flat = (words, prefix = ''): [string, string][] =>
  Object.entries(words).flatMap(([key, text]) =>
    typeof text === 'string' ? [[prefix + key, text] as [string, string]] : flat(text, `${prefix}${key}.`),
  );

/** What a German page never shows: a string's key, or its English where no German string reads the same. */
function untranslatedTexts() {
  const folders = ['apps/web', 'libs/web'].map((folder) => new URL(`../../../${folder}/`, import.meta.url));
  const stringsIn = (file: string) =>
    folders.flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith(`/${file}`))
        .flatMap((name) => flat(JSON.parse(readFileSync(new URL(name, folder), 'utf8')))),
    );
  const german = new Set(stringsIn('de.json').map(([, text]) => text));
  const english = stringsIn('en.json').flatMap(([key, text]) => (key.includes('.') ? [key, text] : [text]));
  return new Set(english.filter((text) => !german.has(text)));
}

const textsOn = (page: Page) =>
  page.evaluate(() =>
    [...document.body.querySelectorAll('*')].flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data.trim() : [])),
      ...['aria-label', 'placeholder', 'title'].flatMap((name) => element.getAttribute(name) ?? []),
    ]),
  );

async function expectSound(page: Page, paths: string[]) {
  const errors = collectErrors(page);
  const untranslated = untranslatedTexts();
  for (const path of paths)
    await test.step(path, async () => {
      await page.setViewportSize(PHONE);
      await page.goto(path);
      await expect(page.locator('h1')).toBeAttached();
      await expect(page.locator('[aria-busy=true], .chakra-skeleton')).toHaveCount(0);
      await expect(page).toHaveURL((url) => url.pathname === new URL(path, url).pathname);
      expect
        .soft(
          (await textsOn(page)).filter((text) => untranslated.has(text)),
          path,
        )
        .toEqual([]);
      await expect.soft(expectAccessible(page), path).resolves.toBeUndefined();
      for (const size of [PHONE, DESKTOP]) {
        await page.setViewportSize(size);
        await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
      }
      expect.soft(errors.splice(0), path).toEqual([]);
    });
}

test('every screen is in German, accessible and no wider than the window @slow', async ({ page }) => {
  const { token, call, job, applicant, addApplicant } = await newPanel();
  const other = await addApplicant(job);
  await call('PUT /auth/preferences', { body: { preferences: { language: 'de' } } });
  const [interview] = (await call('GET /interviews/upcoming')).data;
  const date = timeIn(3).slice(0, 10);
  // It runs in the PDF viewer's frame too, which has no storage.
  await page.addInitScript((value) => localStorage?.setItem('token', value), token);

  await expectSound(page, [
    '/dashboard',
    '/applicants',
    ...['board', 'review', 'past-candidates'].map((screen) => `/applicants/${screen}?jobId=${job._id}`),
    `/applicants/compare?ids=${applicant._id},${other._id}`,
    ...APPLICANT_TABS.map((tab) => `/applicants/${applicant._id}?tab=${tab}`),
    `/applicants/${applicant._id}/decision-record`,
    '/messages',
    '/workflows',
    '/jobs',
    '/jobs/create',
    ...['', '/edit', '/analytics'].map((screen) => `/jobs/${job._id}${screen}`),
    '/analytics',
    '/analytics/fairness',
    ...['', '?tab=boards', '/analytics'].map((screen) => `/job-distribution${screen}`),
    '/indeed-test',
    ...['day', 'week', 'month'].map((view) => `/calendar?view=${view}&date=${date}`),
    ...['tab=availability', 'tab=connections', 'schedule=new', `interview=${interview._id}`].map(
      (query) => `/calendar?${query}`,
    ),
    '/settings',
    ...SETTINGS.map((section) => `/settings/${section}`),
    '/email-templates',
    '/profile',
  ]);
});

test('so is every page for visitors and candidates @slow', async ({ page }) => {
  const { call, publishJob, addApplicant } = await newPanel();
  const job = await publishJob({ language: 'de' });
  const applicant = await addApplicant(job);
  const receipt = await mailTo(applicant.personalInfo.email, /Bewerbung eingegangen/);
  const offer = await call('POST /interviews/schedule/ai', { body: { applicantId: applicant._id } });

  await expectSound(page, [
    ...'/ /login /signup /sso /forgot-password /reset-password/token /privacy-policy'.split(' '),
    job.careersUrl,
    job.jobUrl,
    job.applyUrl,
    linkIn(receipt),
    `/reply/${replyTokenIn(receipt)}`,
    offer.data.schedulingLink,
  ]);
});
