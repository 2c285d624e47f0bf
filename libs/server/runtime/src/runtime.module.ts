import { Module, type DynamicModule } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { JwtModule } from '@nestjs/jwt';
import { Duties } from './duties';
import { MarkedMethods } from './marked-methods';
import { Nats } from './nats';
import { PROCESS_NAME, type ProcessName } from './process-name';
import { RedisClient } from './redis';
import { SessionCache } from './session-cache';
import { Signer } from './signer';

@Module({})
export class RuntimeModule {
  static for(name: ProcessName): DynamicModule {
    const providers = [
      { provide: PROCESS_NAME, useValue: name },
      { provide: Nats, useFactory: () => Nats.connect() },
      Duties,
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
