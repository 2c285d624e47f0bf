import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Redis } from 'ioredis';
import { log } from './log';
import { settings } from './settings';

export const REDIS_RECONNECT_MS = 500;

/** Fails at once while Redis is down, rather than queueing: every user of it has a way on without it. */
@Injectable()
export class RedisClient implements OnApplicationShutdown {
  readonly connection = new Redis(settings().REDIS_URL, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 1000,
    retryStrategy: () => REDIS_RECONNECT_MS,
  });

  constructor() {
    let reported = false;
    this.connection.on('ready', () => (reported = false));
    this.connection.on('error', (error) => {
      if (!reported) log.warn({ err: error }, 'Redis is not answering');
      reported = true;
    });
  }

  get isReady(): boolean {
    return this.connection.status === 'ready';
  }

  onApplicationShutdown(): void {
    this.connection.disconnect();
  }
}
