import { afterEach, expect, test } from '@jest/globals';
import { eventSubject } from '@muster/contracts';
import {
  connectToNats,
  eventually,
  kill,
  mailsTo,
  mailTo,
  newAutomating,
  stackSettings,
  timeIn,
  untilHealthy,
  whileFrozen,
  withDatabase,
} from '@muster/testing';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';

afterEach(untilHealthy);

const ACTIONS = [
  ['send_email', { template: 'hello' }],
  ['add_tag', { tag: 'Greeted' }],
];

async function expectOnce({ call, untilSteps }, applicant) {
  await untilSteps(applicant, 'done', 'done');
  await mailTo(applicant.personalInfo.email, /^Hello$/);
  const { data: messages } = await call('GET /conversations/:applicantId/messages', {
    params: { applicantId: applicant._id },
  });
  expect(messages.filter(({ subject }) => subject === 'Hello')).toHaveLength(1);
  expect(
    (await mailsTo(applicant.personalInfo.email)).filter(({ Subject }) => Subject === 'Hello'),
  ).toHaveLength(1);
  const { data: timeline } = await call('GET /applicants/:id/timeline', { params: { id: applicant._id } });
  expect(timeline.filter(({ kind }) => kind === 'tagged')).toHaveLength(1);
}

test('killed after asking for a mail and before hearing back, the service sends it once', async () => {
  const company = await newAutomating();
  await company.automate('on_status_change', [], ACTIONS);
  // The frozen service keeps the request, and carries it out when the asker is long dead.
  await whileFrozen('notifications', async () => {
    await company.move(company.applicant, 'reviewing');
    const postponed = { queue: 'workflow-step', 'context.companyId': company.company._id };
    for (const attempts of [1, 0])
      await eventually(async () =>
        expect(
          await withDatabase('muster_applicants', (db) =>
            db.collection('tasks').countDocuments({ ...postponed, attempts }),
          ),
        ).toBe(1),
      );
    await kill('applicants');
  });
  await untilHealthy();
  await expectOnce(company, company.applicant);
});

test('a step that Redis forgets is still taken, once', async () => {
  const redis = new Redis(stackSettings().REDIS_URL, { maxRetriesPerRequest: null });
  const queue = new Queue('workflow-step', { connection: redis });
  const company = await newAutomating();
  await company.automate('on_status_change', [], ACTIONS);
  try {
    await queue.pause();
    await company.move(company.applicant, 'reviewing');
    await eventually(async () => expect(await queue.count()).toBeGreaterThan(0));
    await redis.flushdb();
  } finally {
    await queue.resume();
    await queue.close();
    redis.disconnect();
  }
  await expectOnce(company, company.applicant);
});

test('events that are delivered again start no second run', async () => {
  const company = await newAutomating();
  await company.automate('on_interview', [], ACTIONS);
  const nats = await connectToNats();
  const published = [];
  nats.subscribe('events.>', { callback: (_, message) => void published.push(message.json()) });
  await nats.flush();
  await company.schedule(timeIn(3));
  await expectOnce(company, company.applicant);

  const theirs = published.filter(({ companyId }) => companyId === company.company._id);
  expect(theirs.map(({ type }) => type)).toContain('interview.booked');
  for (const event of theirs) await nats.request(eventSubject(event.type), JSON.stringify(event));
  await nats.close();

  // Consumers work in order, so the repeats are behind them once they have dealt with a later booking.
  const next = await company.enter();
  await company.schedule(timeIn(4), { applicantId: next._id });
  await expectOnce(company, next);
  await expectOnce(company, company.applicant);
});
