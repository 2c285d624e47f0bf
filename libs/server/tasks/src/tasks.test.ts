import { afterAll, expect, test } from '@jest/globals';
import { newId } from '@muster/server/database';
import { eventually, stackSettings } from '@muster/testing';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import mongoose from 'mongoose';
import { taskCollection } from './task';
import { Tasks } from './tasks';

const { MONGODB_URL, REDIS_URL } = stackSettings();
const database = mongoose.createConnection(MONGODB_URL, { dbName: `tasks_${newId()}` });
const records = database.model(taskCollection.name, taskCollection.schema);
const redis = new Redis(REDIS_URL);
const hasty = new Redis(REDIS_URL, { commandTimeout: 500 });
const queue = new Queue(`test-${newId()}`, { connection: redis });
const tasks = new Tasks(records, undefined, { connection: hasty, isReady: true });

afterAll(async () => {
  await tasks.onModuleDestroy();
  await queue.obliterate();
  await queue.close();
  for (const connection of [redis, hasty]) connection.disconnect();
  await database.dropDatabase();
  await database.close();
});

test('a task is queued although its queue’s first command timed out', async () => {
  await records.init();
  await eventually(() => hasty.ping());
  // Redis answers a connection in order, so each later command waits behind this one.
  const obstacle = `obstacle:${queue.name}`;
  await expect(hasty.blpop(obstacle, 0)).rejects.toThrow('timed out');
  const due = { dueAt: new Date(), dispatchAt: new Date() };
  const { _id } = await records.create({ queue: queue.name, context: { companyId: newId() }, ...due });
  const dispatchAgain = async () => {
    await records.updateOne({ _id }, due);
    await eventually(async () => expect(await records.exists({ _id, ...due })).toBeNull());
  };

  tasks.onApplicationBootstrap();
  // Rounds never overlap, so by the end of these one has met the obstacle.
  await dispatchAgain();
  await dispatchAgain();
  await redis.lpush(obstacle, 'gone');

  await eventually(async () => {
    await dispatchAgain();
    expect((await queue.getWaiting()).map(({ data }) => data)).toEqual([_id]);
  });
});
