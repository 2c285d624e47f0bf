import { healthCallOf, SERVICES, type api, type ReplyOf } from '@muster/contracts';
import { Rpc } from '@muster/server/rpc';
import { RedisClient, Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Injectable } from '@nestjs/common';

@Injectable()
export class Health {
  constructor(
    private readonly rpc: Rpc,
    private readonly redis: RedisClient,
    private readonly files: FileStore,
  ) {}

  /** A service's answer shows that NATS and MongoDB work too. */
  async check(): Promise<ReplyOf<typeof api.gateway.health>> {
    const checks: [string, Promise<unknown>][] = [
      ...SERVICES.map((service): [string, Promise<unknown>] => [
        service,
        this.rpc.ask(healthCallOf(service), {}),
      ]),
      ['redis', this.redis.connection.ping()],
      ['s3', this.files.ensureBucket()],
    ];
    const outcomes = await Promise.allSettled(checks.map(([, check]) => check));
    const parts = checks.map(([name]) => name);
    const down = parts.filter((_, index) => outcomes[index]?.status === 'rejected');
    if (down.length > 0) throw new Refusal('UNAVAILABLE', { message: `Not ready: ${down.join(', ')}` });
    return { data: { status: 'ok', parts } };
  }
}
