import type { ServiceName } from '@muster/contracts';
import { linesIn, settings } from '@muster/server/runtime';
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
    for await (const line of linesIn(process.stdin)) yield JSON.parse(line) as Line;
  }
  const client = await mongoose.mongo.MongoClient.connect(settings().MONGODB_URL, { ignoreUndefined: true });
  try {
    await work(lines(), ({ name }) => client.db(databaseNameOf(service)).collection(name));
  } finally {
    await client.close();
  }
}
