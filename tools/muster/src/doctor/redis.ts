import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { isAtLeast } from '../programs/program';
import { redis } from '../servers/redis';
import { placeOf } from './connection-faults';
import { fault, troublesOr, warning, type Verdict } from './finding';

/** From INFO, since hosted servers refuse CONFIG. */
function judge(url: string, info: string): Verdict[] {
  const field = (name: string): string => new RegExp(`^${name}:(.*)$`, 'm').exec(info)?.[1]?.trim() ?? '';
  const [version, policy, limit] = [
    field('redis_version'),
    field('maxmemory_policy'),
    Number(field('maxmemory')),
  ];
  const { oldest } = redis.program;
  return troublesOr(
    `${field('valkey_version') ? `Valkey ${field('valkey_version')}` : version} at ${placeOf(url)}${policy && ', which evicts nothing'}`,
    !isAtLeast(version, oldest) && fault(`${version} is too old`, `Upgrade it to ${oldest} or later.`),
    field('cluster_enabled') === '1' &&
      fault(`${placeOf(url)} is part of a cluster`, 'Use a single server, or a primary with replicas.'),
    !['noeviction', ''].includes(policy) && {
      ...fault(
        `It evicts keys (${policy}), which breaks the queues`,
        'Set its maxmemory-policy to noeviction.',
      ),
      mayPass: true,
    },
    limit > 0 &&
      Number(field('used_memory')) > 0.9 * limit &&
      warning('It has used nine tenths of its memory', 'Raise its maxmemory.'),
  );
}

export async function checkRedis(url: string): Promise<Verdict[]> {
  const client = new Redis(url, {
    lazyConnect: true,
    retryStrategy: () => null,
    connectTimeout: 10_000,
    commandTimeout: 10_000,
  });
  // The event has the cause; the promise only says that the connection closed.
  let cause: unknown;
  client.on('error', (error) => (cause ??= error));
  try {
    await client.connect();
    const verdicts = judge(url, await client.info());
    if (verdicts[0]?.level === 'ok') await client.set(`doctor:${randomUUID()}`, '', 'EX', 1);
    return verdicts;
  } catch (error) {
    throw cause ?? error;
  } finally {
    client.disconnect();
  }
}
