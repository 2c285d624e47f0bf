import { natsOptions, type Settings } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { connect, type NatsConnection } from '@nats-io/transport-node';
import type { mongo } from 'mongoose';
import { messageOf, UserError } from '../../bin/lib/terminal.js';
import { withMongo } from './databases';

export interface Servers {
  mongo: mongo.MongoClient;
  nats: NatsConnection;
  store: FileStore;
}

const silent =
  (server: string) =>
  (error: unknown): never => {
    throw new UserError(`${server} does not answer (${messageOf(error)}). "muster doctor" says more.`);
  };

/** Those that hold data which matters. Redis holds none. */
export async function withServers<T>(
  { MONGODB_URL, NATS_URL }: Pick<Settings, 'MONGODB_URL' | 'NATS_URL'>,
  work: (servers: Servers) => Promise<T>,
): Promise<T> {
  const nats = await connect({ ...natsOptions(NATS_URL), waitOnFirstConnect: false, timeout: 5000 }).catch(
    silent('NATS'),
  );
  const store = new FileStore();
  try {
    await store.ensureBucket().catch(silent('S3'));
    return await withMongo(MONGODB_URL, (mongo) => work({ mongo, nats, store }));
  } finally {
    store.onApplicationShutdown();
    await nats.close();
  }
}
