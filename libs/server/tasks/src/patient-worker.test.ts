import { expect, test } from '@jest/globals';
import { newId } from '@muster/server/database';
import { REDIS_RECONNECT_MS } from '@muster/server/runtime';
import { eventually, stackSettings } from '@muster/testing';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { PatientWorker } from './patient-worker';

test('a worker pauses while Redis refuses its writes, and then goes on', async () => {
  const [name, password] = [`test-${newId()}`, newId()];
  const redis = new Redis(stackSettings().REDIS_URL);
  // A user of its own, so that the other tests can still write.
  await redis.acl('SETUSER', name, 'on', `>${password}`, '~*', '+@all', '-@scripting');
  const address = Object.assign(new URL(stackSettings().REDIS_URL), { username: name, password });
  const connection = new Redis(address.href, { maxRetriesPerRequest: null });
  const queue = new Queue(name, { connection: redis });
  await queue.add(name, 'owed');

  const startedAt = performance.now();
  const worker = new PatientWorker(name, async () => undefined, { connection, skipStalledCheck: true });
  let refusals = 0;
  worker.on('error', () => (refusals += 1));
  try {
    await eventually(() => expect(refusals).toBeGreaterThanOrEqual(3));
    // A slow machine can only lower the count.
    expect(refusals).toBeLessThanOrEqual(1 + (performance.now() - startedAt) / REDIS_RECONNECT_MS);

    await redis.acl('SETUSER', name, '+@scripting');
    await eventually(async () => expect(await queue.getCompletedCount()).toBe(1));
  } finally {
    await worker.close(true);
    connection.disconnect();
    await queue.obliterate({ force: true });
    await queue.close();
    await redis.acl('DELUSER', name);
    redis.disconnect();
  }
});
