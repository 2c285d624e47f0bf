import { expect, test } from '@jest/globals';
import { LIMITS } from '@muster/contracts';
import { http, newCompany, stackSettings } from '@muster/testing';
import { Redis } from 'ioredis';

test('each key has a limit of its own, which every answer tells of', async () => {
  const { REDIS_URL, RATE_LIMIT_FACTOR } = stackSettings();
  const allowed = LIMITS.apiKeyRequestsAMinute * Number(RATE_LIMIT_FACTOR ?? 1);
  const { call } = await newCompany();
  const make = async () => (await call('POST /api-keys', { body: { name: 'Sync', role: 'recruiter' } })).data;
  const [busy, idle] = [await make(), await make()];
  const ask = async ({ key }, path = '/jobs') => {
    const { status, headers, body } = await http('GET', path, { token: key });
    return { status, message: body.message, ...Object.fromEntries(headers) };
  };

  const redis = new Redis(REDIS_URL);
  await redis.set(`rate:requests:${busy._id}`, allowed - 1, 'EX', 60).finally(() => redis.disconnect());
  expect(await ask(busy)).toMatchObject({
    status: 200,
    'ratelimit-remaining': '0',
    'x-ratelimit-limit': `${allowed}`,
  });
  const refused = await ask(busy);
  expect(refused).toMatchObject({
    status: 429,
    message: expect.stringContaining(`${allowed} requests in a minute with one API key`),
    'retry-after': refused['ratelimit-reset'],
    'ratelimit-policy': `${allowed};w=60`,
  });
  expect(Number(refused['retry-after'])).toBeGreaterThan(0);
  expect(await ask(idle, '/audit-log')).toMatchObject({
    status: 403,
    'x-ratelimit-remaining': `${allowed - 1}`,
  });
});
