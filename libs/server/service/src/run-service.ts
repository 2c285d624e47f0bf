import type { ServiceName } from '@muster/contracts';
import { DatabaseModule, type Collection, type Migration } from '@muster/server/database';
import { EventsModule } from '@muster/server/events';
import { RpcModule } from '@muster/server/rpc';
import { Duties, Nats, nestLogger, runProcess, RuntimeModule } from '@muster/server/runtime';
import { Module, type ModuleMetadata } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { MicroserviceOptions } from '@nestjs/microservices';
import { getConnectionToken } from '@nestjs/mongoose';
import mongoose, { type Connection } from 'mongoose';
import { archiveControllerOf } from './archive.controller';
import { CompanyDeletion } from './company-deletion';
import { DrainingServer } from './draining-server';
import { ErasureSweeps, sweepCollection } from './erasure-sweeps';
import { healthControllerOf } from './health.controller';
import { parkedControllerOf } from './parked.controller';
import { Pulse } from './pulse';

/** What one folder adds to its service. */
export interface Feature extends Pick<ModuleMetadata, 'controllers' | 'providers'> {
  collections?: Collection[];
}

interface Service extends Pick<ModuleMetadata, 'imports' | 'providers'> {
  name: ServiceName;
  features: Feature[];
  /** In order, and only ever added to: a migration's position is its schema version. */
  migrations: Migration[];
}

@Module({})
class ServiceModule {}

/** Runs a service with what all of them have: a database of its own, events, calls over NATS and a health check. */
export function runService({
  name,
  migrations,
  imports = [],
  features,
  providers: shared = [],
}: Service): void {
  const collections = features.flatMap((feature) => feature.collections ?? []);
  const controllers = features.flatMap((feature) => feature.controllers ?? []);
  const providers = [...shared, ...features.flatMap((feature) => feature.providers ?? [])];
  runProcess(name, async () => {
    const app = await NestFactory.createMicroservice<MicroserviceOptions>(
      {
        module: ServiceModule,
        imports: [
          RuntimeModule.for(name),
          DatabaseModule.for(name, [...collections, sweepCollection], migrations),
          RpcModule,
          EventsModule,
          ...imports,
        ],
        controllers: [
          healthControllerOf(name),
          parkedControllerOf(name),
          archiveControllerOf(name),
          ...controllers,
        ],
        providers: [CompanyDeletion, ErasureSweeps, Pulse, ...providers],
      },
      {
        strategy: new DrainingServer(name),
        logger: nestLogger,
        abortOnError: false,
      },
    );
    await (app.get(Duties).serves ? app.listen() : app.init());
    const database = app.get<Connection>(getConnectionToken());
    return {
      isConnected: () =>
        app.get(Nats).isConnected && database.readyState === mongoose.ConnectionStates.connected,
      close: () => app.close(),
    };
  });
}
