import { expect, test } from '@jest/globals';
import { api } from '@muster/contracts';
import { http, stackSettings } from '@muster/testing';
import { Redis } from 'ioredis';

test('the request after the last one allowed gets 429, naming the limit', async () => {
  const { REDIS_URL, RATE_LIMIT_FACTOR } = stackSettings();
  const { counter, requests } = api.sessions.login.rateLimit;
  const allowed = requests * Number(RATE_LIMIT_FACTOR ?? 1);
  const key = `rate:${counter}:127.0.0.1`;
  const login = () => http('POST', '/auth/login', { body: { email: 'nobody@example.com', password: 'x' } });

  const redis = new Redis(REDIS_URL);
  try {
    await redis.set(key, allowed - 1, 'EX', 60);
    expect((await login()).status).toBe(401);

    const { status, headers, body } = await login();
    expect(status).toBe(429);
    expect(body.message).toContain(`${allowed} sign-ins in 5 minutes`);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  } finally {
    await redis.del(key);
    redis.disconnect();
  }
});
