import { LIMITS, type Caller, type RateLimit } from '@muster/contracts';
import { Limiter, RedisClient, Refusal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';

const OF_A_KEY: RateLimit = { counter: 'requests', requests: LIMITS.apiKeyRequestsAMinute, perMinutes: 1 };

export const RATE_LIMIT_HEADERS = {
  'RateLimit-Limit': 'How many requests the window allows',
  'RateLimit-Remaining': 'How many of them are left',
  'RateLimit-Reset': 'Seconds until the window ends',
  'RateLimit-Policy': 'The limit and the window’s seconds, as `600;w=60`',
  'X-RateLimit-Limit': 'The same as `RateLimit-Limit`',
  'X-RateLimit-Remaining': 'The same as `RateLimit-Remaining`',
  'X-RateLimit-Reset': 'When the window ends, in seconds since 1970',
};

/** The contract's limits, kept for each IP address, and the one that each API key has. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<string, Limiter>();

  constructor(private readonly redis: RedisClient) {}

  countAddress(limit: RateLimit, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    return this.count(limit, request.ip, 'from one address', reply);
  }

  countKey({ sessionId: keyId }: Caller, reply: FastifyReply): Promise<void> {
    return this.count(OF_A_KEY, keyId, 'with one API key', reply);
  }

  private async count(limit: RateLimit, subject: string, whose: string, reply: FastifyReply): Promise<void> {
    const { counter, perMinutes } = limit;
    const limiter = this.limiters.get(counter) ?? new Limiter(this.redis, counter, limit);
    this.limiters.set(counter, limiter);

    const { isOver, remaining, resetSeconds } = await limiter.spend(subject);
    // Of two limits, the headers tell of the one that is nearer.
    if (remaining <= Number(reply.getHeader('RateLimit-Remaining') ?? Infinity)) {
      reply.headers({
        'RateLimit-Limit': limiter.allowed,
        'RateLimit-Remaining': remaining,
        'RateLimit-Reset': resetSeconds,
        'RateLimit-Policy': `${limiter.allowed};w=${perMinutes * 60}`,
        'X-RateLimit-Limit': limiter.allowed,
        'X-RateLimit-Remaining': remaining,
        'X-RateLimit-Reset': Math.ceil(Date.now() / 1000) + resetSeconds,
      } satisfies Record<keyof typeof RATE_LIMIT_HEADERS, string | number>);
    }
    if (!isOver) return;
    reply.header('retry-after', resetSeconds);
    const period = perMinutes === 1 ? 'a minute' : `${perMinutes} minutes`;
    throw new Refusal('RATE_LIMITED', {
      message: `The limit is ${limiter.allowed} ${counter} in ${period} ${whose}. Please try again later`,
    });
  }
}
