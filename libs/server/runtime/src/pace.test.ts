import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { fewAtOnce } from './pace';

test('only so many run at once, and one that fails frees its place', async () => {
  const inTurn = fewAtOnce(2, { holdMs: 60_000, patienceMs: 60_000 });
  let [running, most] = [0, 0];
  const work = async (number) => {
    most = Math.max(most, ++running);
    await nextTurn();
    running -= 1;
    if (number < 2) throw new Error('failed');
  };
  const outcomes = await Promise.allSettled([0, 1, 2, 3, 4].map((number) => inTurn(() => work(number))));
  expect([most, outcomes.filter(({ status }) => status === 'fulfilled').length]).toEqual([2, 3]);
});

test.each([
  { holdMs: 10, patienceMs: 600_000 },
  { holdMs: 600_000, patienceMs: 10 },
])('work that is stuck holds up the next only until %j runs out', async (limits) => {
  const inTurn = fewAtOnce(1, limits);
  let free;
  const stuck = inTurn(() => new Promise((resolve) => (free = resolve)));
  expect(await inTurn(async () => 'ran')).toBe('ran');
  free();
  await stuck;
});
