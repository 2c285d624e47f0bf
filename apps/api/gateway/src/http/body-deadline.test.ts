import { once } from 'node:events';
import { request } from 'node:http';
import { duplexPair } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import fastify from 'fastify';
import { allowLongestSending, limitSendingTime } from './body-deadline';

test('a body that stalls loses its connection, unless it was allowed longer', async () => {
  const server = fastify({ forceCloseConnections: true });
  limitSendingTime(server, 50);
  let admit;
  const isAdmitted = new Promise((resolve) => (admit = resolve));
  server.post('/usual', async () => 'taken');
  server.post('/import', { onRequest: async (one) => admit(allowLongestSending(one)) }, async () => 'taken');
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const begin = (path: string) => {
    const sending = request(url + path, { method: 'POST', headers: { 'content-type': 'text/plain' } });
    sending.write('The first half');
    return sending;
  };

  try {
    const allowed = begin('/import');
    await isAdmitted;
    const [error] = await once(begin('/usual'), 'error');
    expect(error.code).toBe('ECONNRESET');
    const [answer] = await once(allowed.end(', and the second'), 'response');
    expect(answer.statusCode).toBe(200);
  } finally {
    await server.close();
  }
});

// Jest cannot load Fastify's `inject`, by which the careers pages call the API.
test('a request that came over no socket is left alone', async () => {
  const server = fastify();
  limitSendingTime(server, 1);
  server.post('/view', { onRequest: () => sleep(20) }, async () => 'counted');
  await server.ready();
  const [near, far] = duplexPair();
  server.server.emit('connection', far);
  near.write('POST /view HTTP/1.1\r\nhost: muster\r\ncontent-type: text/plain\r\ncontent-length: 2\r\n\r\n');
  await sleep(50);
  expect(far.destroyed).toBe(false);
  near.write('{}');
  expect(String(await once(near, 'data'))).toContain('200 OK');
  far.destroy();
});
