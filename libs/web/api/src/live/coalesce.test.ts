import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { coalesce } from './coalesce';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('the first update is flushed at once, and a burst behind it in one go', async () => {
  const flushes = [];
  const add = coalesce(async (items) => void flushes.push(items), 500);

  add(['jobs']);
  expect(flushes).toEqual([['jobs']]);
  for (let count = 0; count < 100; count++) add(['applicants', 'jobs']);
  await jest.runAllTimersAsync();
  add(['interviews']);

  expect(flushes).toEqual([['jobs'], ['applicants', 'jobs'], ['interviews']]);
});

test('a slow flush is never overlapped', async () => {
  const flush = jest.fn(() => new Promise((done) => setTimeout(done, 5000)));
  const add = coalesce(flush, 500);

  add(['jobs']);
  add(['jobs']);
  await jest.advanceTimersByTimeAsync(5499);
  expect(flush).toHaveBeenCalledTimes(1);
  await jest.advanceTimersByTimeAsync(1);
  expect(flush).toHaveBeenCalledTimes(2);
});
