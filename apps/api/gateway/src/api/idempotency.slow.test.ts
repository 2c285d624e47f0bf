import { expect, test } from '@jest/globals';
import { healthCallOf } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { Nats } from '@muster/server/runtime';
import {
  eventually,
  http,
  newCompany,
  NURSE_JOB,
  stackSettings,
  whileFrozen,
  withDatabase,
} from '@muster/testing';

test('a request that times out and is carried out late is not carried out again', async () => {
  const { token, call, company } = await newCompany();
  const post = async () =>
    (await http('POST', '/jobs', { token, body: NURSE_JOB, headers: { 'idempotency-key': 'late' } })).body
      .code;
  expect(await whileFrozen('jobs', post)).toBe('UNAVAILABLE');
  expect(await post()).toBe('IDEMPOTENCY_OUTCOME_UNKNOWN');
  await eventually(async () => expect((await call('GET /jobs')).data).toHaveLength(1));

  // As if the first were still under way.
  await withDatabase('muster_auth', (db) =>
    db
      .collection('idempotent_requests')
      .updateOne({ companyId: company._id }, { $set: { state: 'running' } }),
  );
  expect(await post()).toBe('IDEMPOTENCY_IN_PROGRESS');
});

test('a request that no service listens for is known not to have arrived', async () => {
  Object.assign(process.env, stackSettings());
  const nats = await Nats.connectOnce(stackSettings().NATS_URL);
  const asking = new Rpc(nats)
    .ask({ ...healthCallOf('jobs'), id: 'jobs.nothing' }, {})
    .finally(() => nats.connection.close());
  await expect(asking).rejects.toMatchObject({ code: 'UNAVAILABLE', mayHaveArrived: false });
});
