import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dayOf, instantOf, validDay } from './day-filters';

test('a day is the user’s own, also when the clocks change', () => {
  expect(['from', 'to'].map((edge) => instantOf('2026-03-08', edge, 'America/Chicago'))).toEqual([
    '2026-03-08T06:00:00Z',
    '2026-03-09T05:00:00Z',
  ]);
  expect(instantOf('0020-03-08', 'from', 'UTC')).toBeUndefined();
  const days = fc
    .date({ min: new Date('2020-01-01'), max: new Date('2030-01-01'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  fc.assert(
    fc.property(
      days,
      fc.constantFrom('from', 'to'),
      fc.constantFrom('America/Santiago', 'Asia/Kathmandu', 'Pacific/Kiritimati'),
      (day, edge, zone) => {
        expect(dayOf(instantOf(day, edge, zone), edge, zone)).toBe(day);
      },
    ),
    { seed: 6, numRuns: 200 },
  );
});

test('a day whose midnight is skipped starts at one o’clock', () => {
  expect(instantOf('2026-09-06', 'from', 'America/Santiago')).toBe('2026-09-06T04:00:00Z');
});

test.each(['2026-02-30', '0002-01-01', '2026-1-1', 'yesterday', '', null])('%s is no day', (text) => {
  expect(validDay(text)).toBeUndefined();
});
