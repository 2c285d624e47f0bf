import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { coalesce } from './coalesce';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('the first update is flushed at once, and a burst behind it in one go', async () => {
  const flushes = [];
  const add = coalesce(async (key) => void flushes.push(key), 500);

  add('jobs');
  expect(flushes).toEqual(['jobs']);
  for (let count = 0; count < 100; count++) add('jobs');
  await jest.runAllTimersAsync();

  expect(flushes).toEqual(['jobs', 'jobs']);
});

test('a slow flush is never overlapped', async () => {
  const flush = jest.fn(() => new Promise((done) => setTimeout(done, 5000)));
  const add = coalesce(flush, 500);

  add('jobs');
  add('jobs');
  await jest.advanceTimersByTimeAsync(5499);
  expect(flush).toHaveBeenCalledTimes(1);
  await jest.advanceTimersByTimeAsync(1);
  expect(flush).toHaveBeenCalledTimes(2);
});

test('a flush that hangs holds up no other key', async () => {
  const flushes = [];
  const add = coalesce(async (key) => {
    flushes.push(key);
    if (key === 'jobs') await new Promise(() => {});
  }, 500);

  for (const key of ['jobs', 'applicants', 'jobs', 'applicants']) add(key);
  await jest.advanceTimersByTimeAsync(500);

  expect(flushes).toEqual(['jobs', 'applicants', 'applicants']);
});
