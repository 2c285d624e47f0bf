import { once } from 'node:events';
import { connect, createServer, type Server } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK } from '@muster/harness';

/** Stands before a server and delays its answers, as a distant one's are. */
export async function startSlowRelay(port: number, serverPort: number, delayMs: number): Promise<Server> {
  async function* delayed(answers: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const answer of answers) yield await sleep(delayMs, answer);
  }
  const relay = createServer((client) =>
    pipeline(client, connect(serverPort, LOOPBACK), delayed, client, () => undefined),
  );
  await once(relay.listen(port, LOOPBACK), 'listening');
  return relay;
}
