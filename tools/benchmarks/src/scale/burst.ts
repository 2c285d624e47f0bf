import { setTimeout as sleep } from 'node:timers/promises';
import { APPLICANT_SORTS } from '@muster/contracts';
import { MINUTE_MS } from '@muster/time';
import pLimit from 'p-limit';
import { openJob, openJobElsewhere, timeApplication, type Opening } from './applications';
import type { Company } from './company';
import { inTurn, percentile, spread, verdict } from './figures';

const APPLICATIONS = 1000;
const SENDERS = 20;
const TARGET = { scoredPerSecond: 10, listSlowdown: 5, elsewhereMs: 5000 };
const IDLE_LISTS = 100;
const PAUSE_MS = { list: 200, elsewhere: 4000, poll: 200, count: 500 };
const PATIENCE_MS = 15 * MINUTE_MS;

async function repeatWhile<T>(
  goesOn: (turn: number) => boolean,
  pauseMs: number,
  work: (turn: number) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  while (goesOn(results.length)) {
    results.push(await work(results.length));
    await sleep(pauseMs);
  }
  return results;
}

async function countScored({ call, jobId }: Opening): Promise<number> {
  let [count, cursor] = [0, undefined as string | undefined];
  do {
    const { data, page } = await call('GET /applicants', { query: { jobId, cursor, limit: 200 } });
    count += data.filter(({ aiEvaluation }) => aiEvaluation).length;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return count;
}

export async function timeBurst(company: Company, resumes: File[]): Promise<void> {
  const [opening, elsewhere] = [await openJob(company, company.call), await openJobElsewhere(company)];
  const list = (turn: number): Promise<number> =>
    company.time(`/applicants?sort=${inTurn(APPLICANT_SORTS, turn)}`);
  const idle = await repeatWhile((turn) => turn < IDLE_LISTS, PAUSE_MS.list, list);

  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  let isOver = false;
  const meanwhile = Promise.all([
    repeatWhile(() => !isOver, PAUSE_MS.list, list),
    repeatWhile(
      () => !isOver,
      PAUSE_MS.elsewhere,
      async (turn) => (await timeApplication(elsewhere, inTurn(resumes, turn), PAUSE_MS.poll)).scored,
    ),
  ]);
  const inSenders = pLimit(SENDERS);
  const sent = await Promise.allSettled(
    Array.from({ length: APPLICATIONS }, (_, turn) => inSenders(() => opening.apply(inTurn(resumes, turn)))),
  );
  const [taken, secondsToTake] = [sent.filter(({ status }) => status === 'fulfilled').length, seconds()];
  const isReading = async (): Promise<boolean> =>
    Boolean(
      await company.database.collection('applicants').findOne(
        {
          companyId: company.id,
          facets: `job:${opening.jobId}`,
          score: -1,
          'parseStatus.status': 'processing',
        },
        { projection: { _id: 1 }, hint: { companyId: 1, facets: 1, score: 1, _id: 1 } },
      ),
    );
  while (seconds() * 1000 < PATIENCE_MS && (await isReading())) await sleep(PAUSE_MS.count);
  const secondsToScore = seconds();
  isOver = true;

  const [[lists, others], scored] = [await meanwhile, await countScored(opening)];
  const [rate, slowdown] = [scored / secondsToScore, percentile(lists, 0.95) / percentile(idle, 0.95)];
  console.log(`\nA burst of ${APPLICATIONS} applications, ${SENDERS} at a time`);
  console.log(`  Taken: ${taken} in ${secondsToTake.toFixed(0)} s${verdict(taken === APPLICATIONS)}`);
  console.log(`  Scored: ${scored} in ${secondsToScore.toFixed(0)} s${verdict(scored === APPLICATIONS)}`);
  console.log(`  Scored a second: ${rate.toFixed(1)}${verdict(rate >= TARGET.scoredPerSecond)}`);
  console.log(`  The list before: ${spread(idle)}`);
  console.log(
    `  The list meanwhile: ${spread(lists)}; ${slowdown.toFixed(1)} times${verdict(slowdown <= TARGET.listSlowdown)}`,
  );
  console.log(
    `  Another company’s applicant: ${spread(others)}${verdict(percentile(others, 1) <= TARGET.elsewhereMs)}`,
  );
}
