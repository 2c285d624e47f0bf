// Stores what `muster seed` sends on stdin, and prints the count so far. It makes no events, so nobody is mailed.
import { createInterface } from 'node:readline';
import type { SeedBatch } from '@muster/contracts';
import { assess } from '@muster/matching';
import { readResume } from '@muster/resume';
import { databaseNameOf, type Collection } from '@muster/server/database';
import { settings } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import mongoose from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { candidateCollection } from '../applying/candidate';
import { jobCountsCollection } from '../counts/counts';
import { labelCollection, labelOf } from '../listing/labels';
import { recordOf, type Scored } from './records';

const client = await mongoose.mongo.MongoClient.connect(settings().MONGODB_URL, { ignoreUndefined: true });
const files = new FileStore();
const readings = new Map<string, Omit<Scored, 'evaluation'>>();

const stored = ({ name }: Collection): mongoose.mongo.Collection<{ _id: string } & mongoose.mongo.Document> =>
  client.db(databaseNameOf('applicants')).collection(name);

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

async function store(
  records: ApplicantRecord[],
  { _id: jobId, company: companyId }: SeedBatch['job'],
): Promise<void> {
  const tally: Record<string, number> = { version: 1 };
  for (const key of records.flatMap(({ status, stage }) => [`byStatus.${status}`, `byStage.${stage.id}`]))
    tally[key] = (tally[key] ?? 0) + 1;
  const labels = records.flatMap(({ tags, source }) => [
    labelOf('source', source.platform, jobId),
    ...tags.map((tag) => labelOf('tag', tag, jobId)),
  ]);

  await stored(candidateCollection).bulkWrite(
    records.map(({ candidateId: _id, personalInfo: { email }, createdAt }) => ({
      updateOne: {
        filter: { _id },
        update: { $set: { companyId, email }, $max: { lastAppliedAt: createdAt } },
        upsert: true,
      },
    })),
  );
  await stored(applicantCollection).insertMany(records);
  await stored(jobCountsCollection).updateOne(
    { _id: jobId },
    { $set: { companyId }, $inc: tally },
    { upsert: true },
  );
  await stored(labelCollection).bulkWrite(
    [...new Map(labels.map(({ _id, ...label }) => [_id, label]))].map(([_id, label]) => ({
      updateOne: { filter: { _id }, update: { $set: { companyId, ...label } }, upsert: true },
    })),
  );
}

let [count, storing] = [0, Promise.resolve()];
for await (const line of createInterface({ input: process.stdin })) {
  const batch = JSON.parse(line) as SeedBatch;
  const scored: Scored[] = [];
  for (const text of batch.resumes) scored.push(await scoredOf(text, batch));
  const records = batch.applicants.map((seeded) => recordOf(seeded, scored[seeded.resume] as Scored, batch));
  // MongoDB indexes one batch while the next is being made.
  await storing;
  storing = store(records, batch.job).then(() => console.log((count += records.length)));
}
await storing;
await client.close();
files.onApplicationShutdown();
