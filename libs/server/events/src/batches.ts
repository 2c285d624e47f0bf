import { setImmediate as nextTurn } from 'node:timers/promises';

/** Waits for one item, and gives with it those that are there already. */
export async function* inBatches<T>(items: AsyncIterable<T>, size: number): AsyncGenerator<T[]> {
  const iterator = items[Symbol.asyncIterator]();
  let coming = iterator.next();
  for (let first = await coming; !first.done; first = await coming) {
    const batch = [first.value];
    for (;;) {
      coming = iterator.next();
      // A failure is thrown when its turn comes, after the batch.
      const next = await Promise.race([coming.catch(() => undefined), nextTurn(undefined)]);
      if (!next || next.done || batch.length === size) break;
      batch.push(next.value);
    }
    yield batch;
  }
}
