import { setImmediate as nextTurn } from 'node:timers/promises';
import { fewAtOnce } from './pace';

test('only so many run at once, and one that fails frees its place', async () => {
  const inTurn = fewAtOnce(2, 60_000);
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

test('work that is stuck holds up the next only for its patience', async () => {
  const inTurn = fewAtOnce(1, 10);
  void inTurn(() => new Promise(() => {}));
  expect(await inTurn(async () => 'ran')).toBe('ran');
});
