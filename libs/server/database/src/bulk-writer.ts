import type { ServiceName } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import mongoose from 'mongoose';
import type { Collection } from './collection';
import { databaseNameOf } from './database.module';

export type Stored = (
  collection: Collection,
) => mongoose.mongo.Collection<{ _id: string } & mongoose.mongo.Document>;

/** For a program that stores made-up history: the JSON lines on its input, and its service's bare collections. */
export async function writeInBulk<Line>(
  service: ServiceName,
  work: (lines: AsyncIterable<Line>, stored: Stored) => Promise<void>,
): Promise<void> {
  async function* lines(): AsyncGenerator<Line> {
    // Not `readline`, which would take in a thousand batches ahead of the work.
    let begun = '';
    for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
      const [end = '', ...others] = chunk.split('\n');
      begun += end;
      for (const next of others) {
        yield JSON.parse(begun) as Line;
        begun = next;
      }
    }
  }
  const client = await mongoose.mongo.MongoClient.connect(settings().MONGODB_URL, { ignoreUndefined: true });
  try {
    await work(lines(), ({ name }) => client.db(databaseNameOf(service)).collection(name));
  } finally {
    await client.close();
  }
}
