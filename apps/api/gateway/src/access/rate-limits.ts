import type { RateLimit } from '@muster/contracts';
import { RedisClient, Refusal, settings } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';

/** Counts in Redis, which replicas share. While Redis is down, each counts by itself rather than refuse anyone. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<string, RateLimiterRedis>();

  constructor(private readonly redis: RedisClient) {}

  async count(limit: RateLimit, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const limiter = this.limiterFor(limit);
    try {
      await limiter.consume(request.ip);
    } catch (outcome) {
      if (!(outcome instanceof RateLimiterRes)) throw outcome;
      reply.header('retry-after', Math.ceil(outcome.msBeforeNext / 1000));
      throw new Refusal('RATE_LIMITED', {
        message: `The limit is ${limiter.points} ${limit.counter} in ${limit.perMinutes} minutes from one address. Please try again later`,
      });
    }
  }

  private limiterFor({ counter, requests, perMinutes }: RateLimit): RateLimiterRedis {
    const known = this.limiters.get(counter);
    if (known) return known;
    const quota = { points: Math.ceil(requests * settings().RATE_LIMIT_FACTOR), duration: perMinutes * 60 };
    const limiter = new RateLimiterRedis({
      ...quota,
      keyPrefix: `rate:${counter}`,
      storeClient: this.redis.connection,
      insuranceLimiter: new RateLimiterMemory(quota),
    });
    this.limiters.set(counter, limiter);
    return limiter;
  }
}
