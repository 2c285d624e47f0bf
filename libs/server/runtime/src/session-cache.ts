import type { Caller } from '@muster/contracts';
import { Injectable } from '@nestjs/common';
import { log } from './log';
import { RedisClient } from './redis';

/** Also the longest that a stale entry can live, should Redis be down just when it is invalidated. */
const LIFETIME_SECONDS = 30;
const TOMBSTONE = '';
/** Outlasts any lookup that was under way, so that its stale answer cannot fill the entry again. */
const TOMBSTONE_SECONDS = 5;

const keyOf = (sessionId: string): string => `session:${sessionId}`;

/** Who a session, or the digest of an API key, belongs to. The gateway reads it for each request; auth invalidates it before it answers. */
@Injectable()
export class SessionCache {
  constructor(private readonly redis: RedisClient) {}

  async read(sessionId: string, lookUp: () => Promise<Caller | null>): Promise<Caller | null> {
    const { connection } = this.redis;
    const cached = await connection.get(keyOf(sessionId)).catch(() => TOMBSTONE);
    if (cached) return JSON.parse(cached) as Caller;

    const caller = await lookUp();
    if (caller && cached !== TOMBSTONE) {
      await connection
        .set(keyOf(sessionId), JSON.stringify(caller), 'EX', LIFETIME_SECONDS, 'NX')
        .catch(() => null);
    }
    return caller;
  }

  async invalidate(sessionIds: string[]): Promise<void> {
    const { connection } = this.redis;
    await Promise.all(
      sessionIds.map((id) => connection.set(keyOf(id), TOMBSTONE, 'EX', TOMBSTONE_SECONDS)),
    ).catch((error: unknown) => log.warn({ err: error }, 'Cached sessions could not be invalidated'));
  }
}
