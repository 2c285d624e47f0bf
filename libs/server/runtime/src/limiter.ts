import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { RedisClient } from './redis';
import { settings } from './settings';

export interface Allowance {
  isOver: boolean;
  remaining: number;
  resetSeconds: number;
}

/** Counts in Redis, which replicas share. While Redis is down, each counts by itself rather than refuse anyone. */
export class Limiter {
  readonly allowed: number;
  private readonly counter: RateLimiterRedis;

  constructor(
    private readonly redis: RedisClient,
    name: string,
    { requests, perMinutes }: { requests: number; perMinutes: number },
  ) {
    this.allowed = Math.ceil(requests * settings().RATE_LIMIT_FACTOR);
    const quota = { points: this.allowed, duration: perMinutes * 60 };
    this.counter = new RateLimiterRedis({
      ...quota,
      keyPrefix: `rate:${name}`,
      storeClient: redis.connection,
      insuranceLimiter: new RateLimiterMemory(quota),
    });
  }

  /** Counts one, and gives the seconds to wait: 0 while the key is within its limit. */
  async count(key: string): Promise<number> {
    const { isOver, resetSeconds } = await this.spend(key);
    return isOver ? resetSeconds : 0;
  }

  /** Counts one, and tells what is left. */
  async spend(key: string): Promise<Allowance> {
    const { consumedPoints, remainingPoints, msBeforeNext } = await this.counter
      .consume(key)
      .catch((outcome: unknown) => {
        if (outcome instanceof RateLimiterRes) return outcome;
        throw outcome;
      });
    return {
      isOver: consumedPoints > this.allowed,
      remaining: remainingPoints,
      resetSeconds: Math.max(1, Math.ceil(msBeforeNext / 1000)),
    };
  }

  async uncount(key: string): Promise<void> {
    await this.counter.reward(key);
  }

  async clear(key: string): Promise<void> {
    await this.counter.delete(key);
  }

  /** Searches all of Redis, so it suits only rare acts. `start` must hold no wildcard. Throws while Redis is down. */
  async clearStartingWith(start: string): Promise<void> {
    const { connection } = this.redis;
    const match = `${this.counter.getKey(start)}*`;
    for await (const keys of connection.scanStream({ match, count: 1000 }) as AsyncIterable<string[]>)
      if (keys.length > 0) await connection.del(keys);
  }
}
