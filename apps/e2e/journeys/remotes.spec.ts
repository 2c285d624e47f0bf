// Two gateways with a bucket of their own stand before the shared services, so no other journey sees a release.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { type Browser, expect, type Page, test } from '@playwright/test';
import { newCompany, stack, stackSettings, WorkspaceCopy } from '@muster/testing';
import { collectErrors, expectHeading, fill, navigate, press, signIn } from './support';

const CREATE_PAGE = 'apps/web/jobs/src/form/create-job-page.tsx';

let copy: WorkspaceCopy;
let children: ChildProcess[];

test.beforeEach(() => {
  copy = new WorkspaceCopy();
  children = [];
});

test.afterEach(async () => {
  const running = children.filter((child) => child.exitCode === null);
  await Promise.all(running.map((child) => child.kill() && once(child, 'exit')));
  copy.remove();
});

async function listen(handler?) {
  const server = createServer(handler).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return { server, port: server.address().port };
}

/** Gives the address at which the program answers. */
async function start(args: string[], envAt: (port: number) => object, cwd?: string) {
  const { server, port } = await listen();
  await once(server.close(), 'close');
  children.push(spawn(process.execPath, args, { cwd, env: envAt(port), stdio: 'ignore' }));
  const url = `http://127.0.0.1:${port}`;
  await expect
    .poll(async () => (await fetch(url).catch(() => undefined))?.ok, { timeout: 90_000 })
    .toBe(true);
  return url;
}

async function openTab(browser: Browser, url: string) {
  const page = await (await browser.newContext()).newPage();
  await page.addInitScript((token) => localStorage.setItem('token', token), (await newCompany()).token);
  const errors = collectErrors(page);
  await page.goto(url);
  return Object.assign(page, { errors });
}

/** Needs two files that the tab has not loaded yet: the editor, and the German words. */
async function expectLazyFiles(page: Page, germanTitle: string) {
  await page.getByRole('link', { name: 'Create Job' }).first().click();
  await expect(page.locator('[contenteditable=true]').first()).toBeVisible();
  await navigate(page, 'Settings');
  await expectHeading(page, 'Regional Settings');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
  await press(page, 'Save Changes');
  await page
    .getByRole('navigation', { name: 'Hauptnavigation' })
    .getByRole('link', { name: 'Stellen', exact: true })
    .click();
  await expectHeading(page, germanTitle);
}

test('a changed remote is released, moved to another origin and rolled back, and open tabs keep working @slow', async ({
  browser,
}) => {
  test.slow();
  const S3_URL = new URL(`/remotes-${randomUUID()}`, stackSettings().S3_URL).href;
  const gateway = () =>
    start(['dist/api/gateway/main.js'], (PORT) => ({
      ...stackSettings(),
      PORT,
      PUBLIC_URL: `http://127.0.0.1:${PORT}`,
      PROBE_PORT: '',
      S3_URL,
    }));
  const [first, second] = await Promise.all([gateway(), gateway()]);
  const env = { ...process.env, MUSTER_DATA: copy.path('no-data'), S3_URL, PUBLIC_URL: first };
  const remote = async (...args: string[]) =>
    (await promisify(execFile)(process.execPath, ['tools/muster/bin/muster.js', 'remote', ...args], { env }))
      .stdout;
  const entry = async () => (await (await fetch(`${second}/static/shell/remotes.json`)).json()).jobs;

  const original = await openTab(browser, `${first}/jobs`);
  await expectHeading(original, 'Jobs');
  const idle = await openTab(browser, `${first}/dashboard`);

  copy.edit('apps/web/jobs/src/strings/en.json', /("list": {\s+"title": )"Jobs"/, '$1"Openings"');
  copy.edit('apps/web/jobs/src/strings/de.json', /("list": {\s+"title": )"Stellen"/, '$1"Vakanzen"');
  await copy.run('npx', 'nx', 'bundle', 'web-jobs');
  await remote('release', 'jobs', copy.path('.releases/jobs'));
  const released = await entry();

  const changed =
    await test.step('both gateways serve the release, and the tab from before keeps its own', async () => {
      const page = await openTab(browser, `${second}/jobs`);
      await expectHeading(page, 'Openings');
      expect(await remote('release', 'jobs', copy.path('.releases/jobs'))).toContain('already');
      await expectLazyFiles(original, 'Stellen');
      return page;
    });

  const elsewhere =
    await test.step('on another origin, it loads in new tabs and spares older ones', async () => {
      const { port } = await listen(async ({ url }, response) =>
        response
          .setHeader('content-type', 'text/javascript')
          .end(await readFile(copy.path(`.releases${url}`))),
      );
      const origin = `http://127.0.0.1:${port}`;
      await remote('release', 'jobs', `${origin}/jobs/`);
      expect(await remote('list')).toMatch(
        new RegExp(`jobs\n +\\* \\S+ +${origin}/jobs/remote-entry.js\n.*${released}\n`),
      );
      const page = await openTab(browser, `${first}/jobs`);
      await expectHeading(page, 'Openings');
      const loaded = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      expect(loaded).toContain(`${origin}/jobs/remote-entry.js`);

      await navigate(idle, 'Jobs');
      await expectHeading(idle, 'Jobs');
      return page;
    });

  await test.step('each rollback goes one release back, and strands no tab', async () => {
    await remote('rollback', 'jobs');
    expect(await entry()).toBe(released);
    expect((await fetch(first)).headers.get('content-security-policy')).not.toContain('script-src');
    await remote('rollback', 'jobs');
    await expect(remote('rollback', 'jobs')).rejects.toThrow('no release to roll back');

    await expectLazyFiles(changed, 'Vakanzen');
    await expectLazyFiles(elsewhere, 'Vakanzen');
    await changed.reload();
    await expectHeading(changed, 'Stellen');
    expect([original, idle, changed, elsewhere].flatMap(({ errors }) => errors)).toEqual([]);
  });

  await test.step('a remote that needs a newer shell says so, to its team and to a user', async () => {
    copy.edit('libs/web/host/src/libs-version.ts', /= \d+/, '= 9999');
    await copy.run('npx', 'nx', 'bundle', 'web-calendar');
    const release = ['release', 'calendar', copy.path('.releases/calendar')];
    await expect(remote(...release)).rejects.toThrow('needs a newer shell');
    await remote(...release, '--force');
    await idle.goto(`${first}/calendar`);
    await expectHeading(idle, 'This part needs a newer version of Muster');
    await remote('reset', 'calendar');
    await press(idle, 'Refresh Page');
    await expectHeading(idle, 'Interview Calendar');
  });

  expect((await fetch(`${first}/static/releases/jobs/0/..%2F..%2F..%2Fsteps`)).status).toBe(404);
  await Promise.all([original, idle, changed, elsewhere].map((page) => page.context().close()));
});

test('a remote on its dev server runs inside the real shell, and an edit keeps what was typed @slow', async ({
  page,
}) => {
  const serve = ['node_modules/.bin/rspack', 'serve', '-c', 'apps/web/jobs/rspack.config.ts'];
  const url = await start(
    serve,
    (REMOTE_PORT) => ({ ...copy.env, MUSTER_IN_SHELL: '1', MUSTER_URL: stack().url, REMOTE_PORT }),
    copy.root,
  );
  await page.goto(`${url}/login`);
  await signIn(page, (await newCompany()).user.email);
  await navigate(page, 'Calendar');
  await expectHeading(page, 'Interview Calendar');
  const connected = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await navigate(page, 'Jobs');
  await expectHeading(page, 'Jobs');
  await connected;
  await page.getByRole('link', { name: 'Create Job' }).first().click();
  await fill(page, { 'Job Title': 'Night porter' });
  const loadedAt = await page.evaluate(() => performance.timeOrigin);

  copy.edit(CREATE_PAGE, "'create.title')}", "'create.title') + ' edited'}");
  await expectHeading(page, 'Create Job edited');
  copy.edit('apps/web/jobs/src/strings/en.json', /("create": {\s+"title": )"Create Job"/, '$1"New opening"');
  await expectHeading(page, 'New opening edited');
  await expect(page.getByLabel(/^Job Title/)).toHaveValue('Night porter');
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
});
