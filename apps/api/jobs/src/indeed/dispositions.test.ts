import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  CARPENTER,
  deliveredApplicant,
  eventually,
  graphqlError,
  hurry,
  IndeedServer,
} from '@muster/testing';

let indeed: IndeedServer;
beforeAll(async () => {
  indeed = await IndeedServer.start();
});
afterAll(() => indeed.stop());

const params = { provider: 'indeed' };

async function newReporting() {
  const customer = await indeed.newCustomer({ isConnected: false });
  const { call, app } = customer;
  const reports = async () => (await call('GET /job-distribution/status-reports/:provider', { params })).data;
  return {
    ...customer,
    job: await customer.advertise(['indeed']),
    move: ({ _id: id }, current: string, more = {}) =>
      call('PUT /applicants/:id', { params: { id }, body: { status: { current, ...more } } }),
    undo: ({ _id: id }) => call('POST /applicants/:id/undo-move', { params: { id } }),
    retry: () => call('POST /job-distribution/status-reports/:provider/retry', { params }),
    untilReports: (expected) =>
      eventually(async () => {
        const state = await reports();
        expect(state).toMatchObject(expected);
        return state;
      }),
    untilHeard: ({ applyId }, statuses: string) =>
      eventually(() => expect(app.statusesOf(applyId).join(' ')).toBe(statuses)),
  };
}

test.concurrent('each status goes back in order, and a rejection only once it cannot be undone', async () => {
  const { job, receive, addApplicant, move, undo, untilHeard, untilReports } = await newReporting();
  const [applicant, fromForm] = await Promise.all([receive(job), addApplicant(job)]);
  await move(fromForm, 'hired');
  await move(applicant, 'rejected', { undoable: true });
  await undo(applicant);
  await move(applicant, 'interview');
  await move(applicant, 'offer');
  await untilHeard(applicant, 'NEW LIKED INTERVIEW OFFER_MADE');
  await undo(applicant);
  await untilHeard(applicant, 'NEW LIKED INTERVIEW OFFER_MADE INTERVIEW');

  await move(applicant, 'rejected');
  await move(applicant, 'reviewing');
  await move(applicant, 'hired');
  await move(applicant, 'withdrawn');
  await untilHeard(applicant, 'NEW LIKED INTERVIEW OFFER_MADE INTERVIEW NOT_SELECTED REVIEW HIRED WITHDRAWN');
  await untilReports({ sent: 9, waiting: 0, refused: 0 });
});

test.concurrent('an automatic rejection goes back when a person confirms it', async () => {
  const { app, company, job, receive, move, untilHeard, untilReports } = await newReporting();
  const applicant = await receive(job, { applicant: await deliveredApplicant({}, CARPENTER) });
  expect(applicant.status).toMatchObject({ current: 'rejected', awaitingConfirmation: true });
  await hurry('jobs', 'catch-up-reports', company._id);
  await untilReports({ sent: 1, waiting: 0 });
  expect(app.statusesOf(applicant.applyId)).toEqual(['NEW']);
  await move(applicant, 'rejected');
  await untilHeard(applicant, 'NEW NOT_SELECTED');
});

test.concurrent('statuses wait for credentials, and outlast every kind of failure', async () => {
  const { call, app, company, job, receive, move, retry, enterCredentials, untilHeard, untilReports } =
    await newReporting();
  await call('DELETE /job-distribution/credentials/:kind', { params: { kind: 'indeed' } });
  const applicant = await receive(job);
  await untilReports({ waiting: 2, failure: { code: 'not-configured' } });
  await enterCredentials('indeed', app.credentials);
  await untilHeard(applicant, 'NEW LIKED');

  const partial = { partnerDisposition: { send: { numberGoodDispositions: 0, failedDispositions: [] } } };
  app.mishaps.push([503]);
  await move(applicant, 'interview');
  await untilReports({ failure: { detail: 'Indeed answered 503' } });
  await move(applicant, 'offer');
  for (const [mishap, words] of [
    [[200, ''], 'empty'],
    [[200, { data: partial }], '0 of 1'],
    [graphqlError('INTERNAL_SERVER_ERROR', 'Broken'), 'Broken'],
    [[429, '', { 'retry-after': '7200' }], 'pause'],
  ]) {
    app.mishaps.push(mishap);
    await retry();
    await untilReports({ waiting: 2, failure: { detail: expect.stringContaining(words) } });
  }
  await retry();
  await move(applicant, 'hired');
  await untilReports({ waiting: 3, failure: { code: 'rate-limited' } });

  for (const token of app.accessTokens.values()) token.expiresAt = 0;
  const dueTimes = await hurry('jobs', 'send-reports', company._id);
  expect(Date.parse(dueTimes.at(-1))).toBeGreaterThan(Date.now() + 3_600_000);
  await untilHeard(applicant, 'NEW LIKED INTERVIEW OFFER_MADE HIRED');
  expect(await untilReports({ waiting: 0 })).not.toHaveProperty('failure');
});

test.concurrent(
  'a refused status is set aside without holding up the others, and can be sent again',
  async () => {
    const { app, company, job, receive, move, retry, untilHeard, untilReports } = await newReporting();
    const [spoiler, unknown, other] = await Promise.all([receive(job), receive(job), receive(job)]);
    await untilReports({ sent: 6, waiting: 0 });
    app.dispositions.delete(unknown.applyId);
    app.mishaps.push([429, '', { 'retry-after': '7200' }]);
    for (const applicant of [spoiler, unknown, other]) await move(applicant, 'interview');
    await untilReports({ waiting: 3, failure: { code: 'rate-limited' } });

    // The batch of three, its first two, and then the first alone.
    app.mishaps.push(...Array(3).fill(graphqlError('BAD_USER_INPUT', 'Malformed id')));
    await hurry('jobs', 'send-reports', company._id);
    await untilHeard(other, 'NEW LIKED INTERVIEW');
    await untilReports({
      waiting: 0,
      refusals: [
        { applicantId: unknown._id, status: 'interview', detail: 'Unknown Indeed Apply ID' },
        { applicantId: spoiler._id, detail: 'Indeed reported: Malformed id' },
      ],
    });

    app.dispositions.set(unknown.applyId, []);
    await retry();
    await untilHeard(spoiler, 'NEW LIKED INTERVIEW');
    await untilHeard(unknown, 'INTERVIEW');
    await untilReports({ sent: 9, refused: 0 });
  },
);
