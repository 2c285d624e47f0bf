import { Loop } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { MINUTE_MS } from '@muster/time';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';

const LIFETIME_MS = 5 * MINUTE_MS;

/** Deletes the scratch files of requests that a crash or an outage cut short. */
@Injectable()
export class ScratchSweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Deleting scratch files', LIFETIME_MS, () => this.sweep());

  constructor(private readonly files: FileStore) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async sweep(): Promise<void> {
    await this.files.ensureBucket();
    for (const key of await this.files.keysOlderThan('scratch', new Date(Date.now() - LIFETIME_MS)))
      await this.files.remove(key);
  }
}
