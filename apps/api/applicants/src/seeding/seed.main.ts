// Stores made-up applicants, and prints what came of each batch. It makes no events, so nobody is mailed.
import { setTimeout as sleep } from 'node:timers/promises';
import type { SeedBatch, SeededApplicant, SeededDates } from '@muster/contracts';
import { assess } from '@muster/matching';
import { readResume } from '@muster/resume';
import { writeInBulk } from '@muster/server/database';
import { FileStore } from '@muster/server/storage';
import { markCollection } from '../analytics/marks';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { recordOf, type Scored } from './records';
import { Slots } from './slots';
import { dateJobCopy, store } from './store';

const POLL_MS = 200;

const files = new FileStore();
const readings = new Map<string, Omit<Scored, 'evaluation'>>();

async function scoredOf(text: string, { job, policy }: SeedBatch): Promise<Scored> {
  const content = Buffer.from(text);
  const reading = readings.get(text) ?? {
    file: await files.put({ folder: 'resumes', content, name: '', contentType: 'text/plain' }),
    resume: await readResume(content),
  };
  readings.set(text, reading);
  return {
    ...reading,
    evaluation: assess({ resume: reading.resume, job, weights: policy.criteriaWeights, now: new Date() }),
  };
}

await writeInBulk<SeededDates | SeedBatch>('applicants', async (batches, stored) => {
  let [companyId, storing] = ['', Promise.resolve()];
  let slots: Slots | undefined;
  for await (const batch of batches) {
    if (!('job' in batch)) {
      await dateJobCopy(batch, stored);
      continue;
    }
    // A company that has applicants already, as the demo does, is left to the service.
    if (!companyId && !(await stored(applicantCollection).findOne({ companyId: batch.job.company })))
      slots = new Slots(batch.job.company, stored);
    companyId = batch.job.company;
    const scored = new Map<string | undefined, Scored>();
    for (const text of new Set(batch.resumes)) scored.set(text, await scoredOf(text, batch));
    const pairs = batch.applicants.map((seeded): [SeededApplicant, ApplicantRecord] => [
      seeded,
      recordOf(seeded, scored.get(batch.resumes[seeded.resume]) as Scored, batch),
    ]);
    await slots?.give(pairs.map(([, record]) => record));
    // MongoDB indexes one batch while the next is being made.
    await storing;
    storing = store(pairs, batch.job, stored).then((outcome) => console.log(JSON.stringify(outcome)));
  }
  await storing;
  await slots?.store();
  while (await stored(markCollection).findOne({ companyId })) await sleep(POLL_MS);
});
files.onApplicationShutdown();
