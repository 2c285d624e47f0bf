import { databaseNameOf } from '@muster/server/database';
import { taskCollection, type TaskRecord } from '@muster/server/tasks';
import { UserError } from '../../bin/lib/terminal.js';
import { instanceSettings } from '../settings/of-instance';
import { withMongo } from './databases';

const HELD = { heldAt: { $exists: true } };

export async function runMail([verdict, ...rest]: string[]): Promise<number> {
  if (rest.length > 0) throw new UserError('Usage: muster mail [release | discard]');
  await withMongo(instanceSettings('MONGODB_URL').MONGODB_URL, async (client) => {
    const tasks = client.db(databaseNameOf('notifications')).collection<TaskRecord>(taskCollection.name);
    if (verdict) {
      const now = new Date();
      const { modifiedCount } = await tasks.updateMany(HELD, {
        $set: { dispatchAt: now, dueAt: now, isDiscarded: verdict === 'discard' },
        $unset: { heldAt: true, 'context.isOverdue': true },
      });
      return console.log(`${verdict === 'discard' ? 'Discarded' : 'Released'}: ${modifiedCount}`);
    }
    const queues = await tasks
      .aggregate<{ _id: string; count: number }>([{ $match: HELD }, { $sortByCount: '$queue' }])
      .toArray();
    if (queues.length === 0) return console.log('No mail is held.');
    for (const { _id, count } of queues) console.log(`${String(count).padStart(7)}  ${_id}`);
    console.log(
      '\nSome may have been sent after the backup. "muster mail release" sends them, and "muster mail discard" drops them.',
    );
  });
  return 0;
}
