import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { inBatches } from './batches';

test('a batch holds what is there, up to its size, and a failure comes after the items before it', async () => {
  async function* items() {
    yield* [1, 2, 3, 4];
    await sleep(20);
    yield 5;
    throw new Error('lost');
  }
  const batches = [];
  const reading = async () => {
    for await (const batch of inBatches(items(), 3)) batches.push(batch);
  };
  await expect(reading()).rejects.toThrow('lost');
  expect([batches[0], batches.flat()]).toEqual([
    [1, 2, 3],
    [1, 2, 3, 4, 5],
  ]);
});
