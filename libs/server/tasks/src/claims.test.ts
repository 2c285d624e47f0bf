import { afterAll, expect, test } from '@jest/globals';
import { newId } from '@muster/server/database';
import { stackSettings } from '@muster/testing';
import mongoose from 'mongoose';
import { Claims } from './claims';
import { taskCollection } from './task';

const connection = mongoose.createConnection(stackSettings().MONGODB_URL, { dbName: `claims_${newId()}` });
const tasks = connection.model(taskCollection.name, taskCollection.schema);

afterAll(async () => {
  await connection.dropDatabase();
  await connection.close();
});

test('a task that is handed out again runs only in another process, once the claim has lapsed', async () => {
  const { _id } = await tasks.create({ queue: 'mail' });
  const [holder, rival] = [new Claims(tasks), new Claims(tasks)];
  const runs = [];
  await holder.alone(_id, async () => {
    await rival.alone(_id, async () => void runs.push('while claimed'));
    await tasks.updateOne({ _id }, { claimedUntil: new Date(0) });
    await holder.alone(_id, async () => void runs.push('in the same process'));
    await rival.alone(_id, async () => void runs.push('taken over'));
  });
  expect(runs).toEqual(['taken over']);
});
