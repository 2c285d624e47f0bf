import { setTimeout as sleep } from 'node:timers/promises';
import { openJob, timeApplication } from './applications';
import type { Company } from './company';
import { percentile, spread, verdict } from './figures';

const TARGET_MS = 1000;
/** For the mail and the counts that follow the last application. */
const REST_MS = 200;

export async function timeScoring(company: Company, resumes: File[]): Promise<void> {
  const opening = await openJob(company, company.call);
  const timings = [];
  for (const resume of resumes) {
    timings.push(await timeApplication(opening, resume));
    await sleep(REST_MS);
  }
  const scored = timings.map((one) => one.scored);
  console.log(`\n${timings.length} applications, one at a time`);
  console.log(`  Until acknowledged: ${spread(timings.map((one) => one.acknowledged))}`);
  console.log(
    `  Until scored in the list: ${spread(scored)}${verdict(percentile(scored, 0.95) <= TARGET_MS)}`,
  );
}
