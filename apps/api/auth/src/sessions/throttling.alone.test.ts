import { request } from 'node:http';
import { afterAll, expect, test } from '@jest/globals';
import { digestOf } from '@muster/server/runtime';
import {
  linkIn,
  mailTo,
  newUser,
  PASSWORD,
  stack,
  stackSettings,
  tokenOf,
  uniqueEmail,
} from '@muster/testing';
import { Redis } from 'ioredis';

const redis = new Redis(stackSettings().REDIS_URL);
afterAll(() => redis.disconnect());

// The test stack multiplies every limit, so these start from counters that are nearly full.
const leave = (tries: number, counter: string, limit: number) =>
  redis.set(`rate:${counter}`, limit * Number(stackSettings().RATE_LIMIT_FACTOR ?? 1) - tries, 'EX', 60);

// macOS has only one loopback address unless more are added.
const onLinux = process.platform === 'linux' ? test : test.skip;

/** Posts from another loopback address, as another visitor would. */
const postFrom = (localAddress: string, path: string, body: object, headers = {}) =>
  new Promise((resolve, reject) => {
    const { port } = new URL(stack().url);
    const options = {
      host: '127.0.0.1',
      port,
      localAddress,
      method: 'POST',
      path: `/api${path}`,
      headers: { 'content-type': 'application/json', ...headers },
    };
    request(options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(JSON.stringify(body));
  });

const loginFrom = (address: string, email: string, password = PASSWORD, headers = {}) =>
  postFrom(address, '/auth/login', { email, password }, headers);

test('wrong passwords from one address are cut off, known account or not, whatever a proxy header claims', async () => {
  for (const email of [(await newUser()).user.email, uniqueEmail()]) {
    await leave(1, `guesses:${digestOf(email)}:127.0.0.1`, 10);
    expect(await loginFrom('127.0.0.1', email, 'Wrong-horse-7')).toBe(401);
    expect(await loginFrom('127.0.0.1', email, PASSWORD, { 'x-forwarded-for': '203.0.113.9' })).toBe(429);
  }
});

onLinux(
  'strangers’ guesses stop strangers, but not the owner at a known address or after a reset',
  async () => {
    const { email } = (await newUser()).user;
    await leave(1, `strangers-guesses:${digestOf(email)}`, 25);
    expect(await loginFrom('127.0.0.2', email, 'Wrong-horse-7')).toBe(401);
    expect(await loginFrom('127.0.0.3', email)).toBe(429);
    expect(await loginFrom('127.0.0.1', email)).toBe(200);

    await postFrom('127.0.0.3', '/auth/forgot-password', { email });
    await postFrom(
      '127.0.0.3',
      `/auth/reset-password/${tokenOf(linkIn(await mailTo(email, /^Reset your/)))}`,
      { password: PASSWORD },
    );
    expect(await loginFrom('127.0.0.3', email)).toBe(200);
  },
);
