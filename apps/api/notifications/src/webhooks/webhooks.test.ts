import { afterAll, expect, test } from '@jest/globals';
import { WEBHOOK_EVENTS } from '@muster/contracts';
import {
  CARPENTER,
  eventually,
  hurry,
  newCompany,
  pdfOf,
  startWebhookReceiver,
  timeIn,
  withDatabase,
} from '@muster/testing';
import fc from 'fast-check';
import { Webhook } from 'standardwebhooks';
import { retryDelayMs } from './delivery';

const receivers = [];
afterAll(() => receivers.forEach((receiver) => receiver.stop()));

async function newSubscriber(fields = {}) {
  const [company, receiver] = await Promise.all([newCompany(), startWebhookReceiver()]);
  receivers.push(receiver);
  const job = await company.publishJob();
  const body = { name: 'Payroll', url: receiver.url, events: ['applicant.created'], ...fields };
  const { data: webhook } = await company.call('POST /webhooks', { body });
  const params = { webhookId: webhook._id };
  const log = async (query = {}) =>
    (await company.call('GET /webhooks/:webhookId/deliveries', { params, query })).data;
  return {
    ...company,
    job,
    receiver,
    webhook,
    params,
    log,
    current: async () => (await company.call('GET /webhooks')).data[0],
    enter: async (firstName = 'Ida') =>
      (
        await company.call('POST /applicants', {
          body: { personalInfo: { firstName }, position: { jobId: job._id } },
        })
      ).data,
    untilLogged: (expected) =>
      eventually(async () => {
        const deliveries = await log();
        expect(deliveries).toMatchObject(expected);
        return deliveries;
      }),
  };
}

const verify = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);

test('a hire’s story arrives signed, as the reference library verifies, and holds ids alone', async () => {
  const events = WEBHOOK_EVENTS.filter((type) => type !== 'applicant.scored');
  const { call, job, receiver, webhook, enter, current } = await newSubscriber({ events });
  const ida = await enter();
  const params = { id: ida._id };
  const { data: interview } = await call('POST /interviews/schedule', {
    body: { applicantId: ida._id, dateTime: timeIn(3) },
  });
  await receiver.until(3);
  await call('DELETE /interviews/:interviewId', { params: { interviewId: interview._id } });
  await call('PUT /applicants/:id', { params, body: { status: { current: 'hired' } } });
  await call('DELETE /applicants/:id', { params });

  const payloads = (await receiver.until(7)).map((request) => verify(webhook.secret, request));
  expect(payloads.map(({ type }) => type).sort()).toEqual([
    'applicant.created',
    'applicant.deleted',
    'applicant.hired',
    'applicant.moved',
    'applicant.moved',
    'interview.booked',
    'interview.cancelled',
  ]);
  expect(payloads).toContainEqual({
    type: 'applicant.hired',
    timestamp: expect.any(String),
    data: { applicantId: ida._id, jobId: job._id },
  });
  expect(JSON.stringify(payloads)).not.toContain('Ida');
  expect(() => verify(webhook.secret, { ...receiver.requests[0], body: '{}' })).toThrow();

  expect(await current()).not.toHaveProperty('secret');
  const stored = await withDatabase('muster_notifications', (database) =>
    database.collection('webhooks').findOne({ _id: webhook._id }),
  );
  expect(JSON.stringify(stored)).not.toMatch(/whsec_|127\.0\.0\.1/);
});

test('an automatic rejection is told only once a person confirms it', async () => {
  const { call, job, receiver, addApplicant } = await newSubscriber({
    events: ['applicant.scored', 'applicant.moved', 'applicant.rejected'],
  });
  await call('PUT /rejection-settings', { body: { undoSeconds: 3 } });
  const tomas = await addApplicant(job, { resume: await pdfOf(CARPENTER) });
  expect(tomas.status.awaitingConfirmation).toBe(true);
  await receiver.until(1);
  const confirmedAt = new Date().toISOString();
  await call('POST /bulk-actions', {
    body: { action: { kind: 'reject', onlyConfirm: true }, ids: [tomas._id] },
  });

  const [scored, rejected, ...others] = (await receiver.until(2)).map(({ json }) => json);
  expect([scored.type, rejected.type, rejected.timestamp >= confirmedAt, others]).toEqual([
    'applicant.scored',
    'applicant.rejected',
    true,
    [],
  ]);
});

test('a refused message is tried again under the same id, and a redirect is no success', async () => {
  const { company, receiver, enter, untilLogged, current } = await newSubscriber();
  receiver.status = 302;
  await enter();
  const [waiting] = await untilLogged([{ state: 'pending', attempts: [{ status: 302 }, { status: 302 }] }]);
  expect(Date.parse(waiting.nextAttemptAt) - Date.parse(waiting.attempts[1].at)).toBeGreaterThanOrEqual(
    300_000,
  );
  expect((await current()).failingSince).toBe(waiting.attempts[0].at);

  receiver.status = 204;
  await hurry('notifications', 'deliver-webhook', company._id);
  await untilLogged([{ state: 'delivered', attempts: [{}, {}, { status: 204 }] }]);
  expect(receiver.requests.map(({ headers }) => headers['webhook-id'])).toEqual(Array(3).fill(waiting._id));
  expect(await current()).not.toHaveProperty('failingSince');
});

test('410 switches a webhook off, and what failed can be replayed once it is on again', async () => {
  const { call, receiver, params, enter, untilLogged, current, log } = await newSubscriber();
  receiver.status = 410;
  await enter();
  const [failed] = await untilLogged([{ state: 'failed' }]);
  expect((await current()).state).toBe('gone');
  await expect(call('POST /webhooks/:webhookId/replay', { params })).rejects.toMatchObject({
    code: 'WEBHOOK_OFF',
  });

  receiver.status = 200;
  await call('PUT /webhooks/:webhookId', { params, body: { state: 'on' } });
  expect((await call('POST /webhooks/:webhookId/replay', { params })).data.count).toBe(1);
  await untilLogged([{ state: 'delivered' }]);
  await call('POST /webhooks/:webhookId/deliveries/:deliveryId/replay', {
    params: { ...params, deliveryId: failed._id },
  });
  expect((await receiver.until(3)).map(({ body }) => body)).toEqual(Array(3).fill(receiver.requests[0].body));
  expect(await log({ state: 'failed' })).toEqual([]);
});

test('after a rotation both secrets verify, unless the old one is ended at once', async () => {
  const { call, receiver, webhook, params } = await newSubscriber();
  const rotate = async (body) =>
    (await call('POST /webhooks/:webhookId/secret', { params, body })).data.secret;
  const tested = async (count) => {
    await call('POST /webhooks/:webhookId/test', { params });
    return (await receiver.until(count)).at(-1);
  };

  const second = await rotate({});
  const overlapping = await tested(1);
  for (const secret of [webhook.secret, second])
    expect(verify(secret, overlapping)).toMatchObject({ type: 'webhook.test' });

  const third = await rotate({ endOldNow: true });
  const after = await tested(2);
  expect(verify(third, after)).toMatchObject({ type: 'webhook.test' });
  for (const secret of [webhook.secret, second]) expect(() => verify(secret, after)).toThrow();
  expect((await call('GET /audit-log', { query: { action: 'webhook.secret-rotated' } })).data).toHaveLength(
    2,
  );
});

test('in Slack’s format, a name can neither mention nor link', async () => {
  const { receiver, enter, job } = await newSubscriber({ format: 'slack' });
  const ida = await enter('<!channel> @here [a](b) & co');
  const [{ json }] = await receiver.until(1);
  expect(json.text.split('\n')).toEqual([
    `New applicant: &lt;!channel&gt; @\u200Bhere [a]\u200B(b) &amp; co (${job.title})`,
    expect.stringMatching(new RegExp(`^http.*/applicants/${ida._id}$`)),
  ]);
});

test('a receiver that is not there is named in the log, and an address must be one of the web', async () => {
  const { call, receiver, params, untilLogged } = await newSubscriber();
  receiver.stop();
  await call('POST /webhooks/:webhookId/test', { params });
  await untilLogged([{ state: 'failed', attempts: [{ failure: 'unreachable' }] }]);
  await expect(
    call('PUT /webhooks/:webhookId', { params, body: { url: 'ftp://example.com' } }),
  ).rejects.toMatchObject({ issues: [{ path: 'url' }] });
});

test('retries come ever later, and end after ten attempts', () => {
  const [payload, refusal] = [{ type: 'job.saved' }, { status: 500 }];
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), (jitter) => {
      const delays = Array.from({ length: 10 }, (_, failures) =>
        retryDelayMs({ payload, failures }, refusal, jitter),
      );
      expect(delays.pop()).toBeUndefined();
      expect(delays).toEqual(delays.toSorted((one, other) => one - other));
      expect(delays.reduce((sum, delay) => sum + delay)).toBeGreaterThan(3 * 86_400_000);
    }),
    { seed: 12 },
  );
});
