import { once } from 'node:events';
import { request } from 'node:http';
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

test('a request that the server makes of itself outlasts the deadline without ending the process', async () => {
  const server = fastify();
  limitSendingTime(server, 1);
  server.post('/view', () => sleep(20, 'counted'));
  expect((await server.inject({ method: 'POST', url: '/view', payload: {} })).body).toBe('counted');
});
