import { once } from 'node:events';
import { Agent, createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK } from '@muster/harness';
import type { Pod } from './pod';

const PROBE_INTERVAL_MS = 500;

/** Names the port of the gateway that a request would rather go to. */
export const PREFERRED_GATEWAY = 'x-preferred-gateway';

/** Sends requests in turn to the gateways that were ready when last asked. It never retries, so it hides nothing. */
export class Balancer {
  readonly failures: string[] = [];
  /** For each open event stream, the port of its gateway. */
  readonly streams = new Map<IncomingMessage, number>();
  private readonly ready = new Set<Pod>();
  /** Drops an idle connection before the gateway does, as an ingress must. */
  private readonly agent = new Agent({ keepAlive: true, timeout: 30_000 });
  private readonly server = createServer((incoming, outgoing) => this.forward(incoming, outgoing));
  private turn = 0;

  async listen(port: number): Promise<void> {
    // Longer than any client keeps a connection.
    this.server.keepAliveTimeout = 600_000;
    await once(this.server.listen(port, LOOPBACK), 'listening');
  }

  add(gateway: Pod): void {
    this.ready.add(gateway);
    void this.follow(gateway);
  }

  close(): void {
    this.server.close().closeAllConnections();
    this.agent.destroy();
  }

  private async follow(gateway: Pod): Promise<void> {
    while (this.ready.has(gateway) || !gateway.hasEnded) {
      await sleep(PROBE_INTERVAL_MS);
      if (await gateway.answers('/ready')) this.ready.add(gateway);
      else this.ready.delete(gateway);
    }
  }

  private forward(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { method, url: path, headers } = incoming;
    const fail = (reason: unknown): void => void this.failures.push(`${method} ${path}: ${String(reason)}`);
    const ports = [...this.ready].map(({ port }) => port);
    const preferred = Number(headers[PREFERRED_GATEWAY]);
    const port = ports.includes(preferred) ? preferred : ports[this.turn++ % ports.length];
    if (!port) {
      fail('no gateway is ready');
      return void outgoing.writeHead(503).end();
    }

    const upstream = request({ host: LOOPBACK, port, method, path, headers, agent: this.agent }, (answer) => {
      const { statusCode = 502 } = answer;
      const { connection, 'keep-alive': keepAlive, ...passedOn } = answer.headers;
      if (statusCode >= 500) fail(statusCode);
      if (passedOn['content-type']?.startsWith('text/event-stream')) this.streams.set(answer, port);
      pipeline(answer, outgoing.writeHead(statusCode, passedOn), () => this.streams.delete(answer));
    });
    upstream.on('error', (error) => {
      if (incoming.socket.destroyed) return;
      fail(error);
      outgoing.destroy();
    });
    incoming.pipe(upstream);
  }
}
