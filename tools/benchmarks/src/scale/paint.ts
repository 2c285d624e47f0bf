import { chromium, type Page } from '@playwright/test';
import type { Company } from './company';
import { inTurn, percentile, spread, verdict } from './figures';
import { materialOf } from './material';

const TARGET_MS = 100;
const TURNS = 20;
/** A recruiter looks at each for at least this long. */
const LOOK_MS = 700;

/** Runs in the page: from the input's own timestamp until after the first frame in which the text has changed. */
const watchScript = (input: string, selector: string): string => `
  window.painted = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('Nothing changed on the screen')), 10000);
    const text = () => document.querySelector(${JSON.stringify(selector)})?.textContent;
    const before = text();
    addEventListener('${input}', ({ timeStamp }) => {
      const check = () => text() && text() !== before
        ? setTimeout(() => resolve(performance.now() - timeStamp))
        : requestAnimationFrame(check);
      requestAnimationFrame(check);
    }, { capture: true, once: true });
  }); 0`;

async function timePaint(
  page: Page,
  input: string,
  selector: string,
  act: () => Promise<void>,
): Promise<number> {
  await page.waitForTimeout(LOOK_MS);
  await page.evaluate(watchScript(input, selector));
  await act();
  return page.evaluate<number>('window.painted');
}

async function timeReview(page: Page, jobId: string): Promise<number[]> {
  await page.goto(`/applicants/review?jobId=${jobId}&sort=-score`);
  await page.getByRole('region', { name: 'Resume' }).waitFor();
  const times: number[] = [];
  while (times.length < TURNS)
    times.push(await timePaint(page, 'keydown', 'h1', () => page.keyboard.press('s')));
  return times;
}

/** Drags the best card to the next column and back, so that the company stays as it was. */
async function timeBoard(page: Page, jobId: string): Promise<number[]> {
  await page.goto(`/applicants/board?jobId=${jobId}&sort=-score`);
  const columns = ['Shortlisted', 'Reviewing'];
  const times: number[] = [];
  while (times.length < TURNS) {
    const [from, to] = [inTurn(columns, times.length), inTurn(columns, times.length + 1)];
    const card = page.getByRole('region', { name: from, exact: true }).locator('li a').first();
    await card.waitFor();
    await page.waitForTimeout(LOOK_MS);
    await card.hover();
    const column = page.getByRole('region', { name: to, exact: true });
    const target = await column.boundingBox();
    await page.mouse.down();
    await page.mouse.move((target?.x ?? 0) + 100, (target?.y ?? 0) + 100, { steps: 5 });
    await column.and(page.locator('[data-target]')).waitFor();
    times.push(
      await timePaint(page, 'pointerup', `section:has(h2[title="${from}"]) li a`, () => page.mouse.up()),
    );
  }
  return times;
}

export async function timePaints(company: Company): Promise<void> {
  const [jobId = ''] = (await materialOf(company)).jobIds;
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  try {
    const page = await browser.newPage({
      baseURL: company.instance.url,
      viewport: { width: 1440, height: 900 },
    });
    await page.addInitScript(`localStorage.setItem('token', '${company.token()}')`);
    console.log(`\nFrom the input to the painted frame, ${TURNS} times in the largest job`);
    for (const [name, time] of Object.entries({
      'The next applicant in review': timeReview,
      'A move on the board': timeBoard,
    })) {
      const times = await time(page, jobId);
      console.log(`  ${name}: ${spread(times)}${verdict(percentile(times, 0.95) <= TARGET_MS)}`);
    }
  } finally {
    await browser.close();
  }
}
