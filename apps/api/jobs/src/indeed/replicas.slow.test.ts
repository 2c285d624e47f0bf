import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eventually, IndeedServer, stackSettings } from '@muster/testing';

let indeed: IndeedServer;
let replica;
let log = '';
const answeredByReplica = (call: string) => log.split('\n').filter((line) => line.includes(call)).length;

beforeAll(async () => {
  indeed = await IndeedServer.start();
  replica = spawn(process.execPath, ['dist/api/jobs/main.js'], {
    env: { ...stackSettings(), LOG_LEVEL: 'info' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  replica.stdout.on('data', (text) => (log += text));
  const { call } = await indeed.newCustomer({ isConnected: false });
  await eventually(async () => {
    await call('GET /jobs');
    expect(log).toContain('jobs.list');
  });
}, 180_000);

afterAll(async () => {
  replica.kill();
  await Promise.all([once(replica, 'close'), indeed.stop()]);
});

test('refreshes across two replicas never use a rotated token', async () => {
  const { call, app } = await indeed.newCustomer();
  const refresh = () => call('POST /indeed/refresh-token');
  let others;
  app.tokenMishaps.push(async () => {
    others = Promise.all(Array.from({ length: 20 }, refresh));
    for (let round = 0; round < 5; round++) await call('GET /indeed/settings');
  });
  await refresh();
  await others;

  expect((await refresh()).data.needsReconnect).toBe(false);
  expect(answeredByReplica('jobs.refreshIndeedToken')).toBeGreaterThan(0);
  expect(answeredByReplica('jobs.refreshIndeedToken')).toBeLessThan(21);
});

test('copies of an application at once, across two replicas, make one applicant and one report', async () => {
  const { call, app, advertise, board, screened } = await indeed.newCustomer({ isConnected: false });
  const job = await advertise(['indeed']);
  const { feedUrl } = await board('indeed');
  const first = await app.applyThrough(feedUrl, job._id);
  const { email } = first.applicant;
  const rivals = [first, await app.applyThrough(feedUrl, job._id, { applicant: { email } })];

  const statuses = await Promise.all(
    rivals.map(({ send }) => Promise.all(Array.from({ length: 10 }, async () => (await send()).status))),
  );
  expect([...statuses].sort()).toEqual([Array(10).fill(200), Array(10).fill(409)]);
  expect(answeredByReplica('jobs.indeedDelivery')).toBeGreaterThan(0);
  expect(answeredByReplica('jobs.indeedDelivery')).toBeLessThan(20);

  expect((await screened(email, job._id)).furtherSubmissions).toEqual([]);
  expect((await call('GET /applicants')).page.total).toBe(1);
  await eventually(() => expect(rivals.flatMap(({ id }) => app.statusesOf(id))).toEqual(['NEW', 'LIKED']));
});
