import { awaitedRequests, PULSE_MS } from '@muster/server/rpc';
import { Loop, Nats } from '@muster/server/runtime';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';

/** Tells those who wait for this process that it is worth the wait, which it is only while MongoDB answers. */
@Injectable()
export class Pulse implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Reassuring callers', PULSE_MS, () => this.beat());

  constructor(
    @InjectConnection() private readonly database: Connection,
    private readonly nats: Nats,
  ) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async beat(): Promise<void> {
    if (awaitedRequests.size === 0) return;
    await this.database.getClient().db('admin').command({ ping: 1 });
    for (const subject of awaitedRequests) this.nats.connection.publish(subject);
  }
}
