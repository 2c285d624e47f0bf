import { connect, type NatsConnection, type NodeConnectionOptions } from '@nats-io/transport-node';
import type { OnApplicationShutdown } from '@nestjs/common';
import { settings } from './settings';

export function natsOptions(): NodeConnectionOptions & { servers: string[] } {
  const { protocol, host, username, password } = new URL(settings().NATS_URL);
  const [name, secret] = [decodeURIComponent(username), decodeURIComponent(password)];
  return {
    servers: [host],
    ...(secret ? { user: name, pass: secret } : name && { token: name }),
    ...(protocol === 'tls:' && { tls: {} }),
    waitOnFirstConnect: true,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 500,
  };
}

export class Nats implements OnApplicationShutdown {
  private connected = true;
  private readonly reconnectListeners: (() => void)[] = [];

  private constructor(readonly connection: NatsConnection) {
    void this.followStatus();
  }

  static async connect(): Promise<Nats> {
    return new Nats(await connect(natsOptions()));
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
