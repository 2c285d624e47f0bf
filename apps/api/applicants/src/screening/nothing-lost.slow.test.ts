// These tests kill and freeze processes of the shared stack, which is why Jest runs one file at a time.
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { eventSubject } from '@muster/contracts';
import {
  apply,
  connectToNats,
  eventually,
  kill,
  mailsTo,
  mailTo,
  newCompany,
  stackSettings,
  untilHealthy,
  whileFrozen,
  withDatabase,
} from '@muster/testing';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';

const redis = new Redis(stackSettings().REDIS_URL, { maxRetriesPerRequest: null });
const queue = new Queue('read-resume', { connection: redis });

afterEach(async () => {
  await queue.resume();
  await untilHealthy();
});

afterAll(async () => {
  await queue.close();
  redis.disconnect();
});

const inApplicants = (work) => withDatabase('muster_applicants', work);

async function applyWithQueuePaused(job) {
  await eventually(async () =>
    expect(await inApplicants((db) => db.collection('tasks').countDocuments({ queue: queue.name }))).toBe(0),
  );
  await queue.pause();
  const email = await apply(job);
  await eventually(async () => expect(await queue.count()).toBe(1));
  return email;
}

async function expectScoredOnce({ call, screened }, email: string) {
  const { aiEvaluation, status, version } = await screened(email);
  expect(aiEvaluation.overallScore.value).toBeGreaterThan(70);
  expect(status.history.map((move) => move.status)).toEqual(['new', 'shortlisted']);
  expect(version).toBe(2);

  await mailTo(email, /Application received/);
  await eventually(async () =>
    expect((await call('GET /applicants/counts')).data).toMatchObject({
      total: 1,
      byStatus: { new: 0, shortlisted: 1 },
    }),
  );
  expect(await mailsTo(email)).toHaveLength(1);
}

test('killed between acknowledging and scoring, the service still scores the applicant, once', async () => {
  const company = await newCompany();
  const email = await applyWithQueuePaused(await company.publishJob());

  // With S3 frozen, the worker holds the task but cannot have read the file.
  await whileFrozen('s3', async () => {
    await queue.resume();
    await eventually(async () => expect(await queue.getActiveCount()).toBe(1));
    expect((await company.call('GET /applicants')).data[0].resume.parseStatus.status).toBe('processing');
    await kill('applicants');
  });

  await untilHealthy();
  await expectScoredOnce(company, email);
});

test('work that Redis forgets is queued again', async () => {
  const company = await newCompany();
  const email = await applyWithQueuePaused(await company.publishJob());
  await redis.flushdb();
  await expectScoredOnce(company, email);
});

test.each(['redis', 'jobs', 'auth'])('an application is taken while %s does not answer', async (name) => {
  const company = await newCompany();
  const job = await company.publishJob();
  await eventually(async () =>
    expect(await inApplicants((db) => db.collection('job_copies').countDocuments({ _id: job._id }))).toBe(1),
  );

  await expectScoredOnce(company, await whileFrozen(name, () => apply(job)));
});

test('a score never overrides the status that a person set', async () => {
  const { call, publishJob, screened } = await newCompany();
  const email = await applyWithQueuePaused(await publishJob());
  const [{ _id: id }] = (await call('GET /applicants')).data;
  await call('PUT /applicants/:id', { params: { id }, body: { status: { current: 'reviewing' } } });
  await queue.resume();

  const { aiEvaluation, status } = await screened(email);
  expect(aiEvaluation.overallScore.value).toBeGreaterThan(70);
  expect(status.current).toBe('reviewing');
});

test('events delivered a second time change nothing', async () => {
  const company = await newCompany();
  const nats = await connectToNats();
  const published = [];
  nats.subscribe('events.>', { callback: (_, message) => void published.push(message.json()) });
  await nats.flush();
  const job = await company.publishJob();
  const email = await apply(job);
  await expectScoredOnce(company, email);

  for (const event of published.filter(({ companyId }) => companyId === company.company._id)) {
    await nats.request(eventSubject(event.type), JSON.stringify(event));
  }
  await nats.close();

  // Consumers work in order, so the repeats are behind them once they have dealt with a later applicant.
  await mailTo(await apply(job), /Application received/);
  await eventually(async () =>
    expect((await company.call('GET /applicants/counts')).data).toMatchObject({
      total: 2,
      byStatus: { new: 0, shortlisted: 2 },
    }),
  );
  expect(await mailsTo(email)).toHaveLength(1);
});
