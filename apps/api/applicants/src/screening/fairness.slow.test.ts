import { afterAll, expect, test } from '@jest/globals';
import { apply, eventually, newCompany, pdfOf, stackSettings, withDatabase } from '@muster/testing';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';

const BACKLOG = 24;

const redis = new Redis(stackSettings().REDIS_URL, { maxRetriesPerRequest: null });
const queue = new Queue('read-resume', { connection: redis });

afterAll(async () => {
  await queue.resume();
  await queue.close();
  redis.disconnect();
});

test('a company’s one resume does not wait behind another’s backlog', async () => {
  const [busy, quiet, resume] = [await newCompany(), await newCompany(), await pdfOf()];
  const [busyJob, quietJob] = [await busy.publishJob(), await quiet.publishJob()];
  await queue.pause();
  for (let sent = 0; sent < BACKLOG; sent++) await apply(busyJob, { resume });
  await eventually(async () => expect(await queue.count()).toBeGreaterThanOrEqual(BACKLOG));
  const before = await queue.count();
  await apply(quietJob, { resume });
  await eventually(async () => expect(await queue.count()).toBeGreaterThan(before));
  await queue.resume();

  const jobsInOrderOfScoring = await eventually(async () => {
    const scored = await withDatabase('muster_applicants', (db) =>
      db
        .collection('applicants')
        .find({ jobId: { $in: [busyJob._id, quietJob._id] }, score: { $gte: 0 } })
        .sort({ stageSince: 1 })
        .toArray(),
    );
    expect(scored).toHaveLength(BACKLOG + 1);
    return scored.map(({ jobId }) => jobId);
  });
  expect(jobsInOrderOfScoring.indexOf(quietJob._id)).toBeLessThan(BACKLOG - 5);
}, 90_000);
