import { setTimeout as sleep } from 'node:timers/promises';
import { events } from '@muster/contracts';
import { databaseNameOf } from '@muster/server/database';
import { outboxCollection, STREAM, UNPUBLISHED } from '@muster/server/events';
import { Nats } from '@muster/server/runtime';
import { jetstreamManager } from '@nats-io/jetstream';
import type { Stage } from './stage';

const EVENTS_TO_LOSE = 3;

/**
 * Loses events as a service without an outbox would in a crash, to show that the checker notices. The stream
 * refuses every event for a while, and what gathers meanwhile is deleted.
 */
export async function breakOutbox({ mongo, settings }: Stage, signal: AbortSignal): Promise<number> {
  const outbox = mongo.db(databaseNameOf('applicants')).collection(outboxCollection.name);
  const { connection } = await Nats.connectOnce(settings.NATS_URL);
  try {
    const { streams } = await jetstreamManager(connection);
    await streams.update(STREAM, { max_msg_size: 1 });
    const submissions = { ...UNPUBLISHED, 'event.type': events.applicantSubmitted.type };
    while ((await outbox.countDocuments(submissions)) < EVENTS_TO_LOSE)
      await sleep(200, undefined, { signal });
    const { deletedCount } = await outbox.deleteMany(UNPUBLISHED);
    await streams.update(STREAM, { max_msg_size: -1 });
    return deletedCount;
  } finally {
    await connection.close();
  }
}
