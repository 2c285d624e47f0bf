import type { ServiceName } from '@muster/contracts';
import { DatabaseModule, type Collection, type Migration } from '@muster/server/database';
import { EventsModule } from '@muster/server/events';
import { RpcModule } from '@muster/server/rpc';
import { natsOptions, nestLogger, runProcess, RuntimeModule } from '@muster/server/runtime';
import { Module, type ModuleMetadata } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Transport, type MicroserviceOptions } from '@nestjs/microservices';
import { CompanyDeletion } from './company-deletion';
import { healthControllerOf } from './health.controller';

interface Service extends Pick<ModuleMetadata, 'imports' | 'controllers' | 'providers'> {
  name: ServiceName;
  collections: Collection[];
  /** In order, and only ever added to: a migration's position is its schema version. */
  migrations: Migration[];
}

@Module({})
class ServiceModule {}

/** Runs a service with what all of them have: a database of its own, events, calls over NATS and a health check. */
export function runService({
  name,
  collections,
  migrations,
  imports = [],
  controllers = [],
  providers = [],
}: Service): void {
  runProcess(name, async () => {
    const app = await NestFactory.createMicroservice<MicroserviceOptions>(
      {
        module: ServiceModule,
        imports: [
          RuntimeModule.for(name),
          DatabaseModule.for(name, collections, migrations),
          RpcModule,
          EventsModule,
          ...imports,
        ],
        controllers: [healthControllerOf(name), ...controllers],
        providers: [CompanyDeletion, ...providers],
      },
      {
        transport: Transport.NATS,
        // The queue group gives each request to one replica.
        options: { ...natsOptions(), queue: name, gracefulShutdown: true, gracePeriod: 5000 },
        logger: nestLogger,
        abortOnError: false,
      },
    );
    await app.listen();
    return app;
  });
}
