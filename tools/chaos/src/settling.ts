import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICES } from '@muster/contracts';
import { databaseNameOf } from '@muster/server/database';
import { consumersOf, outboxCollection, parkedCollection, UNPUBLISHED } from '@muster/server/events';
import { Nats } from '@muster/server/runtime';
import { taskCollection } from '@muster/server/tasks';
import type { Stage } from './stage';

/** How many of each kind of work are still owed. */
export type Backlog = Record<string, number>;

/** Work that has not shrunk for this long is stuck. It outlasts the longest pause between tries after an outage. */
const PATIENCE_MS = 120_000;
const POLL_MS = 1000;
/** Work passes from store to store, so one look can miss it. */
const QUIET_LOOKS = 3;

async function backlogOf({ mongo }: Stage, nats: Nats): Promise<Backlog> {
  const counts: Backlog = {};
  for (const service of SERVICES) {
    const database = mongo.db(databaseNameOf(service));
    counts[`unpublished events of ${service}`] = await database
      .collection(outboxCollection.name)
      .countDocuments(UNPUBLISHED);
    counts[`parked events of ${service}`] = await database.collection(parkedCollection.name).countDocuments();
    const due = database
      .collection<{ queue: string }>(taskCollection.name)
      .find({ dueAt: { $lte: new Date() } });
    for await (const { queue } of due) counts[`tasks in ${queue}`] = (counts[`tasks in ${queue}`] ?? 0) + 1;
  }
  // Between tries, a mail's task is not yet due.
  counts['queued mails'] = await mongo
    .db(databaseNameOf('notifications'))
    .collection('messages')
    .countDocuments({ status: 'queued' });
  for (const { name, num_pending, num_ack_pending } of await consumersOf(nats.connection))
    counts[`events for ${name}`] = num_pending + num_ack_pending;
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

/** Only watches, until Muster has done all that it owes or has stopped getting on. Gives what is left. */
export async function untilSettled(stage: Stage, signal: AbortSignal): Promise<Backlog> {
  const nats = await Nats.connectOnce(stage.settings.NATS_URL);
  try {
    let [least, shrankAt, quietLooks] = [Infinity, Date.now(), 0];
    for (;;) {
      const backlog = await backlogOf(stage, nats);
      const size = Object.values(backlog).reduce((sum, count) => sum + count, 0);
      // After a look that missed something, its size is the one to beat.
      if (size < least || least === 0) [least, shrankAt] = [size, Date.now()];
      quietLooks = size === 0 ? quietLooks + 1 : 0;
      if (quietLooks === QUIET_LOOKS || Date.now() - shrankAt > PATIENCE_MS) return backlog;
      await sleep(POLL_MS, undefined, { signal });
    }
  } finally {
    await nats.connection.close();
  }
}
