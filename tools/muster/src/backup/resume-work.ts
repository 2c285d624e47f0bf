import { SERVICES, type EventEnvelope } from '@muster/contracts';
import { databaseNameOf } from '@muster/server/database';
import {
  outboxCollection,
  parkedCollection,
  receiptCollection,
  type OutboxRecord,
} from '@muster/server/events';
import { taskCollection } from '@muster/server/tasks';
import { HOUR_MS } from '@muster/time';
import type { mongo } from 'mongoose';

/** Allows for the clocks of the services that stamped an event and its receipt. */
const SKEW_MS = HOUR_MS;

const outboxOf = (database: mongo.Db): mongo.Collection<OutboxRecord> =>
  database.collection(outboxCollection.name);

/** An old backup's receipts would expire at the first start, just as their events are published again. */
async function renewReceipts(databases: mongo.Db[]): Promise<void> {
  const oldest = await Promise.all(
    databases.map((database) => outboxOf(database).findOne({}, { sort: { _id: 1 } })),
  );
  const times = oldest.flatMap((record) => (record ? Date.parse(record.event.occurredAt) : []));
  if (times.length === 0) return;
  const since = { at: { $gte: new Date(Math.min(...times) - SKEW_MS) } };
  for (const database of databases)
    await database.collection(receiptCollection.name).updateMany(since, { $set: { at: new Date() } });
}

/** Events are published afresh, and receipts keep any from acting twice. The marks hold back the mail that they bring. */
export async function resumeWork(client: mongo.MongoClient, inFlight: EventEnvelope[]): Promise<void> {
  const upserts = inFlight.map((event) => ({
    replaceOne: { filter: { _id: event.id }, replacement: { event }, upsert: true },
  }));
  if (upserts.length > 0) await outboxOf(client.db(databaseNameOf('auth'))).bulkWrite(upserts);

  const databases = SERVICES.map((service) => client.db(databaseNameOf(service)));
  for (const database of databases) {
    const overdue = { $set: { 'event.isOverdue': true } };
    await outboxOf(database).updateMany({}, { ...overdue, $unset: { publishedAt: true } });
    await database.collection(parkedCollection.name).updateMany({}, overdue);
    await database.collection(taskCollection.name).updateMany({}, { $set: { isRestored: true } });
  }
  // Members' news waits here between its event and its task.
  await client
    .db(databaseNameOf('notifications'))
    .collection('happenings')
    .updateMany({}, { $set: { isOverdue: true } });
  await renewReceipts(databases);
}
