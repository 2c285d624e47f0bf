import { currentContext } from '@muster/server/runtime';
import type { mongo } from 'mongoose';
import type { z } from 'zod';
import { taskCollection, type TaskKind, type TaskRecord } from './task';

/** For a migration that needs another service, which may not be up yet. One task is owed for each `key`, however often it runs. */
export async function scheduleInMigration<K extends TaskKind>(
  database: mongo.Db,
  { queue }: K,
  { key, companyId, payload }: { key: string; companyId: string; payload: z.input<K['payload']> },
): Promise<void> {
  const context = { ...currentContext(), companyId };
  await database
    .collection<TaskRecord>(taskCollection.name)
    .updateOne(
      { _id: `${queue}-${key}` },
      { $setOnInsert: { queue, payload, context, attempts: 0, dispatchAt: new Date(), dueAt: new Date() } },
      { upsert: true },
    );
}
