import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page, type Route } from '@playwright/test';
import { PASSWORD } from '@muster/testing';

/** The themes differ in nothing else. */
const OF_COLOR = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** Runs axe on the page as it stands, in the light theme and in the dark one. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const ending = document
        .getAnimations()
        .filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map(({ finished }) => finished));
    });
    // The frame is the browser's own PDF viewer.
    const { violations } = await new AxeBuilder({ page })
      .options({ iframes: false, resultTypes: ['violations'], ...(colorScheme === 'dark' && OF_COLOR) })
      .setLegacyMode()
      .analyze();
    expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0]?.html}`)).toEqual([]);
  }
}

export function collectErrors(page: Page) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** Not Playwright's `times`, which ends interception after the request: others that start just then can hang. */
export function routeOnce(page: Page, url: string, handle: (route: Route) => unknown) {
  let isUsed = false;
  return page.route(url, (route) => {
    if (isUsed) return route.fallback();
    isUsed = true;
    return handle(route);
  });
}

export async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(new RegExp(`^${label}`)).fill(value);
}

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export async function chooseJob(within: Page | Locator, typed: string, option: string) {
  const field = within.getByRole('combobox', { name: 'Job', exact: true });
  await field.click();
  await field.pressSequentially(typed);
  await within.getByRole('option', { name: option }).click();
}

export const navigate = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Main navigation' }).getByRole('link', { name }).click();

/** By name, because the panel that is closing stays in the page for a frame beside the one that opens. */
export const panel = (page: Page, name: string) => page.getByRole('tabpanel', { name });

export const expectHeading = (page: Page, name: string) =>
  expect(page.getByRole('heading', { name, exact: true })).toBeVisible();

export async function signIn(page: Page, email: string) {
  await fill(page, { Email: email, Password: PASSWORD });
  await press(page, 'Sign in');
}

/** Fills in the first two steps of sign-up, and stops at Choose Plan. */
export async function beginSignUp(page: Page, email: string) {
  await fill(page, { 'First Name': 'Rita', 'Last Name': 'Moreno', Email: email, Password: PASSWORD });
  await press(page, 'Next');
  await fill(page, { 'Company Name': 'Harbor Clinic', Domain: 'example.com' });
  await page.getByLabel('Industry').selectOption('Healthcare');
  await page.getByLabel('Company Size').selectOption('11-50');
  await press(page, 'Next');
  await expectHeading(page, 'Choose Plan');
}

/** From Choose Plan to the end, leaving the rest as it is. */
export async function finishSignUp(page: Page) {
  for (const step of ['AI Preferences', 'Review & Complete']) {
    await press(page, 'Next');
    await expectHeading(page, step);
  }
  await press(page, 'Create account');
}

export async function openDashboard(page: Page, email: string) {
  await page.goto('/login');
  await signIn(page, email);
  await expect(page).toHaveURL('/dashboard');
}
