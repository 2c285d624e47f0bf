import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eventually, hurry, IndeedServer, kill, untilHealthy, whileFrozen } from '@muster/testing';

let indeed: IndeedServer;
beforeAll(async () => {
  indeed = await IndeedServer.start();
});
afterAll(() => indeed.stop());

const TIMED_OUT = 'Indeed did not answer within 10 seconds';
const reportsOf = async (call) =>
  (await call('GET /job-distribution/status-reports/:provider', { params: { provider: 'indeed' } })).data;

test('calls that Indeed never answers time out, and are made again', async () => {
  const [publishing, reporting, refreshing] = await Promise.all(
    [true, false, true].map((isConnected) => indeed.newCustomer({ isConnected })),
  );
  const publish = async () => {
    const { app, company, advertise, posting } = publishing;
    await hurry('jobs', 'sync-indeed', company._id);
    app.mishaps.push('hang');
    const job = await advertise(['indeed']);
    await eventually(async () => expect((await posting(job, 'indeed')).failure.detail).toBe(TIMED_OUT));
    await hurry('jobs', 'push-posting', company._id);
    expect(app.liveTitles).toEqual([job.title]);
  };
  const report = async () => {
    const { app, call, company, advertise, receive } = reporting;
    app.mishaps.push('hang');
    const { applyId } = await receive(await advertise(['indeed']));
    await eventually(async () => {
      const data = await reportsOf(call);
      expect(data.failure.detail).toBe(TIMED_OUT);
    });
    expect(app.calls).toBe(1);
    await hurry('jobs', 'send-reports', company._id);
    await eventually(() => expect(app.statusesOf(applyId)).toEqual(['NEW', 'LIKED']));
  };
  const refresh = async () => {
    const { app, call } = refreshing;
    app.tokenMishaps.push('hang');
    await expect(call('POST /indeed/refresh-token')).rejects.toMatchObject({ message: TIMED_OUT });
    expect((await call('POST /indeed/refresh-token')).data.needsReconnect).toBe(false);
  };
  await Promise.all([publish(), report(), refresh()]);
});

test('moves made while the jobs service is down all go back, in order', async () => {
  const { app, call, advertise, receive } = await indeed.newCustomer({ isConnected: false });
  const { _id: id, applyId } = await receive(await advertise(['indeed']));
  await eventually(async () => {
    const data = await reportsOf(call);
    expect(data.sent).toBe(2);
  });
  await whileFrozen('jobs', async () => {
    for (const current of ['interview', 'rejected', 'offer', 'rejected'])
      await call('PUT /applicants/:id', { params: { id }, body: { status: { current } } });
  });
  await eventually(() =>
    expect(app.statusesOf(applyId)).toEqual([
      'NEW',
      'LIKED',
      'INTERVIEW',
      'NOT_SELECTED',
      'OFFER_MADE',
      'NOT_SELECTED',
    ]),
  );
});

test('a status that waits outlasts a restart', async () => {
  const { app, call, company, advertise, receive } = await indeed.newCustomer({ isConnected: false });
  app.mishaps.push([429, '', { 'retry-after': '7200' }]);
  const { applyId } = await receive(await advertise(['indeed']));
  await eventually(async () => {
    const data = await reportsOf(call);
    expect(data).toMatchObject({ waiting: 2, failure: { code: 'rate-limited' } });
  });
  await kill('jobs');
  await untilHealthy();
  await hurry('jobs', 'send-reports', company._id);
  await eventually(() => expect(app.statusesOf(applyId)).toEqual(['NEW', 'LIKED']));
});
