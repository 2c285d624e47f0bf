import type { RateLimit } from '@muster/contracts';
import { Limiter, RedisClient, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The contract's limits, kept for each IP address. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<string, Limiter>();

  constructor(private readonly redis: RedisClient) {}

  async count(limit: RateLimit, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const limiter = this.limiters.get(limit.counter) ?? new Limiter(this.redis, limit.counter, limit);
    this.limiters.set(limit.counter, limiter);

    const waitSeconds = await limiter.count(request.ip);
    if (waitSeconds === 0) return;
    reply.header('retry-after', waitSeconds);
    throw new Refusal('RATE_LIMITED', {
      message: `The limit is ${limiter.allowed} ${limit.counter} in ${limit.perMinutes} minutes from one address. Please try again later`,
    });
  }
}
