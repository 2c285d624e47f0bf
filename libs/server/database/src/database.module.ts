import type { ServiceName } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import { Inject, Module, type DynamicModule, type OnModuleInit } from '@nestjs/common';
import { InjectConnection, MongooseModule } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';
import { ApplicantErasure, erasedApplicantCollection } from './applicant-erasure';
import { Archive } from './archive';
import type { Collection } from './collection';
import { Erasure, tombstoneCollection } from './erasure';
import { migrate, type Migration } from './migrations';
import { Transactions, turnCollection } from './transactions';

const MIGRATIONS = Symbol('migrations');

export const databaseNameOf = (service: ServiceName): string => `muster_${service}`;

@Module({})
export class DatabaseModule implements OnModuleInit {
  constructor(
    @InjectConnection() private readonly connection: Connection,
    @Inject(MIGRATIONS) private readonly migrations: Migration[],
  ) {}

  static for(service: ServiceName, collections: Collection[], migrations: Migration[]): DynamicModule {
    const connection = MongooseModule.forRoot(settings().MONGODB_URL, {
      dbName: databaseNameOf(service),
      ignoreUndefined: true,
      writeConcern: { w: 'majority', journal: true },
      // While MongoDB is down, callers get a quick 503 instead of a long wait.
      serverSelectionTimeoutMS: 3000,
      bufferCommands: false,
      retryAttempts: 60,
      retryDelay: 500,
      // Indexes wait for the migrations, which may be what lets them be built.
      autoIndex: false,
    });
    return {
      module: DatabaseModule,
      global: true,
      imports: [
        connection,
        MongooseModule.forFeature([
          ...collections,
          turnCollection,
          tombstoneCollection,
          erasedApplicantCollection,
        ]),
      ],
      providers: [
        Transactions,
        Erasure,
        ApplicantErasure,
        Archive,
        { provide: MIGRATIONS, useValue: migrations },
      ],
      exports: [Transactions, Erasure, ApplicantErasure, Archive, MongooseModule],
    };
  }

  /** Unique indexes hold rules, so no request is taken until they exist. */
  async onModuleInit(): Promise<void> {
    const { connection } = this;
    await migrate(connection.getClient().db(connection.name), this.migrations);
    await Promise.all(
      Object.values(connection.models).map((model) => model.init().then(() => model.createIndexes())),
    );
  }
}
