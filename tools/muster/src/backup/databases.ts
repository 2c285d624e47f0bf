import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { SERVICES } from '@muster/contracts';
import { databaseNameOf } from '@muster/server/database';
import mongoose, { type mongo } from 'mongoose';
import { messageOf, UserError } from '../../bin/lib/terminal.js';
import { readPart, writePart, type Manifest } from './archive';

const BATCH_BYTES = 4 << 20;
const SNAPSHOT_TOO_OLD = 239;
/** MongoDB's default of five minutes is too short to read a large instance. */
const HISTORY_SECONDS = 3600;

export async function withMongo<T>(url: string, work: (client: mongo.MongoClient) => Promise<T>): Promise<T> {
  const options = { serverSelectionTimeoutMS: 5000, writeConcern: { w: 'majority', journal: true } } as const;
  const client = await mongoose.mongo.MongoClient.connect(url, options).catch((error: unknown) => {
    throw new UserError(`MongoDB does not answer (${messageOf(error)}). "muster doctor" says more.`);
  });
  return work(client).finally(() => client.close());
}

export async function collectionsOf(
  client: mongo.MongoClient,
): Promise<Pick<Manifest['collections'][number], 'service' | 'name'>[]> {
  const lists = SERVICES.map(async (service) => {
    const all = await client.db(databaseNameOf(service)).listCollections({}, { nameOnly: true }).toArray();
    return all.filter(({ name }) => !name.startsWith('system.')).map(({ name }) => ({ service, name }));
  });
  return (await Promise.all(lists)).flat();
}

/** Where the user may not change it, the server's own window has to do. */
async function withLongHistory<T>(client: mongo.MongoClient, work: () => Promise<T>): Promise<T> {
  const command = (body: object): Promise<mongo.Document | undefined> =>
    client
      .db('admin')
      .command(body)
      .catch(() => undefined);
  const before = Number(
    (await command({ getParameter: 1, minSnapshotHistoryWindowInSeconds: 1 }))
      ?.minSnapshotHistoryWindowInSeconds,
  );
  if (!(before < HISTORY_SECONDS)) return work();
  await command({ setParameter: 1, minSnapshotHistoryWindowInSeconds: HISTORY_SECONDS });
  return work().finally(() => command({ setParameter: 1, minSnapshotHistoryWindowInSeconds: before }));
}

/** All five databases as they were at one instant. Writers do not wait for it. */
export function dumpDatabases(
  client: mongo.MongoClient,
  folder: string,
  stopping: AbortSignal,
): Promise<Manifest['collections']> {
  const dump = async (session: mongo.ClientSession): Promise<Manifest['collections']> => {
    const dumped: Manifest['collections'] = [];
    for (const { service, name } of await collectionsOf(client)) {
      mkdirSync(path.join(folder, service), { recursive: true, mode: 0o700 });
      const cursor = client.db(databaseNameOf(service)).collection(name).find({}, { session, raw: true });
      let count = 0;
      async function* batches(): AsyncGenerator<Buffer> {
        while (await cursor.hasNext()) {
          stopping.throwIfAborted();
          const records = cursor.readBufferedDocuments() as unknown as Uint8Array[];
          count += records.length;
          yield Buffer.concat(records);
        }
      }
      const part = await writePart(folder, `${service}/${name}.bson.gz`, batches());
      dumped.push({ ...part, service, name, count });
    }
    return dumped;
  };
  return withLongHistory(client, () => client.withSession({ snapshot: true }, dump)).catch(
    (error: unknown) => {
      if (!(error instanceof mongoose.mongo.MongoServerError && error.code === SNAPSHOT_TOO_OLD)) throw error;
      throw new UserError(
        'Reading took longer than MongoDB keeps a snapshot. Raise its minSnapshotHistoryWindowInSeconds.',
      );
    },
  );
}

/** Each record begins with its length. Numbers keep their stored types. */
async function* batchesIn(chunks: AsyncIterable<Buffer>): AsyncGenerator<mongo.Document[]> {
  let [rest, batch, bytes] = [Buffer.alloc(0), [] as mongo.Document[], 0];
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    while (rest.length >= 4 && rest.length >= rest.readInt32LE()) {
      const size = rest.readInt32LE();
      batch.push(mongoose.mongo.BSON.deserialize(rest.subarray(0, size), { promoteValues: false }));
      [rest, bytes] = [rest.subarray(size), bytes + size];
    }
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Without indexes, which each service builds when it starts. */
export async function loadDatabases(
  client: mongo.MongoClient,
  folder: string,
  { collections }: Manifest,
  stopping: AbortSignal,
): Promise<void> {
  for (const part of collections) {
    const collection = client.db(databaseNameOf(part.service)).collection(part.name);
    for await (const batch of batchesIn(readPart(folder, part))) {
      stopping.throwIfAborted();
      await collection.insertMany(batch);
    }
  }
}
