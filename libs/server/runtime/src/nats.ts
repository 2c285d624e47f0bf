import { setTimeout as sleep } from 'node:timers/promises';
import {
  connect,
  type NatsConnection,
  type NodeConnectionOptions,
  type TlsOptions,
} from '@nats-io/transport-node';
import type { OnApplicationShutdown } from '@nestjs/common';
import { hostOf } from './addresses';
import { log } from './log';
import { settings } from './settings';

const RETRY_MS = 500;

export function natsOptions(url = settings().NATS_URL): NodeConnectionOptions & { servers: string[] } {
  const address = new URL(url);
  const { protocol, host, username, password } = address;
  const [name, secret] = [decodeURIComponent(username), decodeURIComponent(password)];
  return {
    servers: [host],
    ...(secret ? { user: name, pass: secret } : name && { token: name }),
    // Given an IP address alone, the client would look for `localhost` in the certificate.
    ...(protocol === 'tls:' && { tls: { host: hostOf(address) } as TlsOptions }),
    waitOnFirstConnect: true,
    maxReconnectAttempts: -1,
    // Otherwise two slow sign-ins in a row end the reconnecting for good.
    ignoreAuthErrorAbort: true,
    reconnectTimeWait: RETRY_MS,
  };
}

export class Nats implements OnApplicationShutdown {
  private connected = true;
  private readonly reconnectListeners: (() => void)[] = [];

  private constructor(readonly connection: NatsConnection) {
    void this.followStatus();
  }

  /** Waits for the server, and says why: the client's own waiting hides a wrong certificate. */
  static async connect(): Promise<Nats> {
    for (let isFirst = true; ; isFirst = false) {
      try {
        return await Nats.connectOnce(settings().NATS_URL);
      } catch (error) {
        if (isFirst) log.warn({ err: error }, 'Connecting to NATS_URL failed and will be retried');
        await sleep(RETRY_MS);
      }
    }
  }

  static async connectOnce(url: string): Promise<Nats> {
    return new Nats(await connect({ ...natsOptions(url), waitOnFirstConnect: false, timeout: 10_000 }));
  }

  get isConnected(): boolean {
    return this.connected;
  }

  onReconnect(listener: () => void): void {
    this.reconnectListeners.push(listener);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.connection.close();
  }

  private async followStatus(): Promise<void> {
    for await (const { type } of this.connection.status()) {
      if (type === 'disconnect') this.connected = false;
      if (type !== 'reconnect') continue;
      this.connected = true;
      for (const listener of this.reconnectListeners) listener();
    }
  }
}
