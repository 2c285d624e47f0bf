import { expect, test } from '@jest/globals';
import { retryAfterMs, startOfUtcDay, utcDayAt } from '.';

const NOW = Date.parse('2026-03-04T23:59:30Z');

test('a day in UTC ends at midnight there, whatever offset the time is written in', () => {
  expect(utcDayAt(NOW)).toBe('2026-03-04');
  expect(utcDayAt('2026-03-04T19:00:00-05:00')).toBe('2026-03-05');
  expect(new Date(startOfUtcDay(NOW)).toISOString()).toBe('2026-03-04T00:00:00.000Z');
});

test.each([
  ['120', 120_000],
  ['0', 0],
  ['1.5', 1500],
  ['Thu, 05 Mar 2026 00:00:00 GMT', 30_000],
  ['2026-03-05T00:00:00Z', 30_000],
  ['Wed, 04 Mar 2026 00:00:00 GMT', 0],
  ['soon', undefined],
  ['', undefined],
  [null, undefined],
])('Retry-After: %s', (header, wait) => {
  expect(retryAfterMs(header, NOW)).toBe(wait);
});
