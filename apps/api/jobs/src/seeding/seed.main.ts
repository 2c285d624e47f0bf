// Dates made-up jobs, and stores the visits and hires that go with their made-up applicants.
import type { SeededDates, SeededOutcome } from '@muster/contracts';
import { newId, writeInBulk, type Stored } from '@muster/server/database';
import { jobCollection } from '../jobs/job';
import { hireCollection, type HireRecord } from '../results/hires';
import {
  bucketCollection,
  bucketOf,
  dayCollection,
  dayOf,
  sourceTotalCollection,
  totalCollection,
} from '../traffic/traffic';

async function date({ jobId, publishedAt, closedAt }: SeededDates, stored: Stored): Promise<void> {
  const [begun, ended] = [new Date(publishedAt), closedAt === undefined ? undefined : new Date(closedAt)];
  await stored(jobCollection).updateOne(
    { _id: jobId },
    { $set: { createdAt: begun, publishedAt: begun, ...(ended && { closedAt: ended, updatedAt: ended }) } },
  );
}

async function count({ job, applications, hires }: SeededOutcome, stored: Stored): Promise<void> {
  const ofJob = { companyId: job.company, jobId: job._id };
  const visits = applications.map(({ source, at }) => ({
    source,
    at,
    // Uneven, and the same on every run.
    counts: { applications: 1, clicks: 2 + (at % 4), views: 7 + (at % 13) },
  }));
  for (const collection of [bucketCollection, dayCollection, sourceTotalCollection, totalCollection])
    await stored(collection).bulkWrite(
      visits.map(({ source, at, counts }) => ({
        updateOne: {
          filter: {
            ...(collection === dayCollection ? { companyId: job.company, at: dayOf(at) } : ofJob),
            ...(collection !== totalCollection && { source }),
            ...(collection === bucketCollection && { at: bucketOf(at) }),
          },
          update: {
            $inc: counts,
            $setOnInsert: { _id: newId() },
            ...(collection === sourceTotalCollection && { $min: { firstApplicationAt: new Date(at) } }),
          },
          upsert: true,
        },
      })),
    );
  const records = hires.map(({ applicantId: _id, source, at }): HireRecord => ({
    _id,
    ...ofJob,
    source,
    hiredAt: new Date(at),
  }));
  if (records.length > 0) await stored(hireCollection).insertMany(records);
}

await writeInBulk<SeededDates | SeededOutcome>('jobs', async (lines, stored) => {
  for await (const line of lines) await ('job' in line ? count(line, stored) : date(line, stored));
});
