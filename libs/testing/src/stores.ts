// Looks through all that the running instance stores, with none of the product's code.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { connectToNats, connectToS3, stackSettings } from './stack';

const load = createRequire(import.meta.url);

type Stored = AsyncGenerator<[place: string, content: Uint8Array | string]>;

async function* inMongo(): Stored {
  const client = await load('mongoose').mongo.MongoClient.connect(stackSettings().MONGODB_URL);
  try {
    const { databases } = await client.db().admin().listDatabases({ nameOnly: true });
    // The others are MongoDB's own, with its replication log.
    for (const { name } of databases.filter(({ name }) => !['admin', 'config', 'local'].includes(name)))
      for (const collection of await client.db(name).collections())
        for await (const raw of collection.find({}, { raw: true }))
          yield [`${name}.${collection.collectionName}`, raw];
  } finally {
    await client.close();
  }
}

async function* inRedis(): Stored {
  const redis = new (load('ioredis').Redis)(stackSettings().REDIS_URL);
  const readers = {
    string: ['GET'],
    hash: ['HGETALL'],
    set: ['SMEMBERS'],
    list: ['LRANGE', 0, -1],
    zset: ['ZRANGE', 0, -1],
    stream: ['XRANGE', '-', '+'],
  };
  try {
    for (const key of await redis.keys('*')) {
      const [command, ...rest] = readers[await redis.type(key)] ?? ['EXISTS'];
      yield ['redis', key + JSON.stringify(await redis.call(command, key, ...rest))];
    }
  } finally {
    redis.disconnect();
  }
}

async function* inJetStream(since: Date): Stored {
  const nats = await connectToNats();
  try {
    const stream = load('@nats-io/jetstream').jetstream(nats);
    const consumer = await stream.consumers.get('EVENTS', { opt_start_time: since.toISOString() });
    for await (const message of await consumer.consume()) {
      yield ['jetstream', message.data];
      if (message.info.pending === 0) break;
    }
  } finally {
    await nats.close();
  }
}

async function* inS3(since: Date): Stored {
  const { sdk, client, Bucket } = connectToS3();
  try {
    for await (const { Contents = [] } of sdk.paginateListObjectsV2({ client }, { Bucket }))
      for (const { Key } of Contents.filter(({ LastModified }) => LastModified >= since)) {
        const object = await client.send(new sdk.GetObjectCommand({ Bucket, Key })).catch((error) => {
          if (error.name !== 'NoSuchKey') throw error;
        });
        const content = (await object?.Body.transformToByteArray()) ?? '';
        const place = `s3.${Key.split('/')[0]}`;
        yield [place, content];
        if (object?.ContentType === 'application/zip')
          for (const entry of Object.values(unzipSync(content))) yield [place, entry];
      }
  } finally {
    client.destroy();
  }
}

async function* inLogs(): Stored {
  const folder = path.join(process.env.MUSTER_DATA ?? '', 'logs');
  for (const name of readdirSync(folder)) yield [`log.${name}`, readFileSync(path.join(folder, name))];
}

/** The collections, folders and logs that hold a pattern. Events and files from before `since` are passed over. */
export async function placesOf(pattern: RegExp, since: Date) {
  const places = new Set<string>();
  for (const store of [inMongo(), inRedis(), inJetStream(since), inS3(since), inLogs()])
    for await (const [place, content] of store)
      if (pattern.test(Buffer.from(content).toString('latin1'))) places.add(place);
  return [...places].sort();
}
