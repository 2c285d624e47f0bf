import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { eventually } from './eventually';

/** Somebody's program that takes webhooks. A test sets `status` to make it refuse them. */
export async function startWebhookReceiver() {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { status } = receiver;
    receiver.requests.push({
      headers: request.headers as Record<string, string>,
      body,
      json: JSON.parse(body),
    });
    response.writeHead(status, { location: '/elsewhere' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    status: 200,
    requests: [] as { headers: Record<string, string>; body: string; json }[],
    until: (count: number) =>
      eventually(() => {
        assert.ok(receiver.requests.length >= count, `${receiver.requests.length} of ${count} requests came`);
        return receiver.requests;
      }),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return receiver;
}
