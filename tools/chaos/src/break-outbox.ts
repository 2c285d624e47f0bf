import { setTimeout as sleep } from 'node:timers/promises';
import { events } from '@muster/contracts';
import { databaseNameOf } from '@muster/server/database';
import { OUTBOX_INDEX, outboxCollection, UNPUBLISHED } from '@muster/server/events';
import type { Stage } from './stage';

const EVENTS_TO_LOSE = 3;

/**
 * Loses events as a service without an outbox would in a crash, to show that the checker notices. The relay stalls
 * while its index is hidden, and what gathers meanwhile is deleted.
 */
export async function breakOutbox({ mongo }: Stage, signal: AbortSignal): Promise<number> {
  const database = mongo.db(databaseNameOf('applicants'));
  const outbox = database.collection(outboxCollection.name);
  const hideIndex = (hidden: boolean): Promise<unknown> =>
    database.command({ collMod: outboxCollection.name, index: { keyPattern: OUTBOX_INDEX, hidden } });

  await hideIndex(true);
  const submissions = { ...UNPUBLISHED, 'event.type': events.applicantSubmitted.type };
  while ((await outbox.countDocuments(submissions)) < EVENTS_TO_LOSE) await sleep(200, undefined, { signal });
  const { deletedCount } = await outbox.deleteMany(UNPUBLISHED);
  await hideIndex(false);
  return deletedCount;
}
