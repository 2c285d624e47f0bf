import { healthCallOf, type ReplyOf, type ServiceName } from '@muster/contracts';
import { Answers } from '@muster/server/rpc';
import { Controller, type Type } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';

export function healthControllerOf(service: ServiceName): Type {
  const call = healthCallOf(service);

  @Controller()
  class HealthController {
    constructor(@InjectConnection() private readonly connection: Connection) {}

    @Answers(call)
    async check(): Promise<ReplyOf<typeof call>> {
      await this.connection.getClient().db('admin').command({ ping: 1 });
      return {};
    }
  }
  return HealthController;
}
