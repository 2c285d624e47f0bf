import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@jest/globals';
import { stackSettings } from '@muster/testing';
import { checkedIssuer } from './openid';

Object.assign(process.env, stackSettings(), { OUTBOUND_ALLOW: '' });

test('a provider on a private address gets no request unless the operator allows it', async () => {
  let requests = 0;
  const server = createServer((_request, response) => response.end(String((requests += 1)))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const asking = checkedIssuer(`http://127.0.0.1:${server.address().port}`).finally(() => server.close());
  await expect(asking).rejects.toThrow('OUTBOUND_ALLOW does not list it');
  expect(requests).toBe(0);
});
