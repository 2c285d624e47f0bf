import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';
import { basicAuthorization, fetchGuarded } from './client';

const servers = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

async function serve(answer = (_request, response) => response.end('ok')) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request);
    answer(request, response);
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return { seen, port, url: `http://127.0.0.1:${port}`, named: `http://localhost:${port}` };
}

const redirectTo = (location) => serve((_, response) => response.writeHead(302, { location }).end());
const get = (url, request = {}) => fetchGuarded(url, { allowed: ['loopback'], ...request });
const failureOf = (url, request = {}) =>
  get(url, request).then(
    ({ status }) => status,
    ({ failure }) => failure,
  );

test('loopback is refused however it is spelled or named, before anything is sent', async () => {
  const { seen, port, named } = await serve();
  for (const host of ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])
    expect(await failureOf(`http://${host}:${port}/`, { allowed: [] })).toBe('forbidden-address');
  expect(seen).toEqual([]);
  expect(String((await get(named)).body)).toBe('ok');
});

test('each redirect is judged anew', async () => {
  const inner = await serve();
  const outer = await redirectTo(inner.url);
  expect(await failureOf(outer.named, { allowed: ['localhost'] })).toBe('forbidden-address');
  expect([outer.seen.length, inner.seen.length]).toEqual([1, 0]);
  expect(await failureOf((await redirectTo('/again')).url)).toBe('redirect');
  expect(await failureOf((await redirectTo('data:,text')).url)).toBe('redirect');
  expect(await failureOf('data:,text')).toBe('invalid-url');
});

test('credentials follow a redirect only within their origin', async () => {
  const other = await serve();
  const own = await serve((request, response) =>
    response.writeHead(301, { location: request.url === '/' ? '/next' : other.url }).end(),
  );
  const headers = { Cookie: 'a=b', 'X-Api-Key': 'key', Depth: '1' };
  const { url } = await get(`http://ana:p%40ss@127.0.0.1:${own.port}/`, { method: 'PROPFIND', headers });
  expect(own.seen[1].headers).toMatchObject({
    authorization: basicAuthorization('ana', 'p@ss'),
    'x-api-key': 'key',
  });
  expect([url.origin, other.seen[0].method, other.seen[0].headers.depth]).toEqual([
    other.url,
    'PROPFIND',
    '1',
  ]);
  expect(Object.keys(other.seen[0].headers).join()).not.toMatch(/authorization|cookie|key/);
});

test('a POST is not redirected', async () => {
  const other = await serve();
  expect(await failureOf((await redirectTo(other.url)).url, { method: 'POST', body: '{}' })).toBe(302);
  expect(other.seen).toEqual([]);
});

test('the size limit counts the unpacked body', async () => {
  const { url } = await serve((_, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('a'.repeat(100_000))),
  );
  expect((await get(url, { maxBytes: 100_000 })).body.length).toBe(100_000);
  expect(await failureOf(url, { maxBytes: 99_999 })).toBe('too-large');
});

test.each([
  ['says nothing', 'timeout', () => undefined],
  ['never ends its body', 'timeout', (_, response) => response.write('a')],
  ['never ends a body of no length', 'timeout', ({ socket }) => socket.write('HTTP/1.0 200 OK\r\n\r\na')],
  ['breaks off', 'unreachable', ({ socket }) => socket.end('HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\na')],
  [
    'changes protocol',
    'unreachable',
    ({ socket }) => socket.write('HTTP/1.1 101 Go\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n'),
  ],
])('a server that %s is a failure: %s', async (_, failure, answer) => {
  const timeoutMs = failure === 'timeout' ? 150 : 30_000;
  expect(await failureOf((await serve(answer)).url, { timeoutMs })).toBe(failure);
});

test('a failure names the host, and not the path', async () => {
  const { port } = await serve();
  const error = await get(`https://127.0.0.1:${port}/secret`).catch((thrown) => thrown);
  expect([error.failure, error.message.includes(port), error.message.includes('secret')]).toEqual([
    'certificate',
    true,
    false,
  ]);
});
