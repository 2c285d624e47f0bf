import type { ServiceName } from '@muster/contracts';
import { Module, type DynamicModule } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { JwtModule } from '@nestjs/jwt';
import { MarkedMethods } from './marked-methods';
import { Nats } from './nats';
import { RedisClient } from './redis';
import { SessionCache } from './session-cache';
import { Signer } from './signer';

export type ProcessName = ServiceName | 'gateway';

/** The injection token of this process's name. */
export const PROCESS_NAME = Symbol('process name');

@Module({})
export class RuntimeModule {
  static for(name: ProcessName): DynamicModule {
    const providers = [
      { provide: PROCESS_NAME, useValue: name },
      { provide: Nats, useFactory: () => Nats.connect() },
      MarkedMethods,
      RedisClient,
      SessionCache,
      Signer,
    ];
    return {
      module: RuntimeModule,
      global: true,
      imports: [DiscoveryModule, JwtModule.register({})],
      providers,
      exports: providers,
    };
  }
}
