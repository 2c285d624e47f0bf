import { expect, test } from '@jest/globals';
import { DAY_MS } from '@muster/time';
import fc from 'fast-check';
import { periodOf, pointsOf, rangeOf } from './period';
import { coverOf } from './spans';

const hoursOn = (day, zone) => {
  const { start, end } = rangeOf({ from: day, to: day }, zone);
  return (end - start) / 3_600_000;
};

test('west of UTC, today is still yesterday, and the period before is as long', () => {
  expect(periodOf({}, 'America/Los_Angeles', new Date('2026-07-01T03:00:00Z'))).toEqual({
    from: '2026-01-01',
    to: '2026-06-30',
    timeZone: 'America/Los_Angeles',
    before: { from: '2025-07-04', to: '2025-12-31' },
  });
});

test('a day on which the clocks change is shorter or longer, even where midnight is skipped', () => {
  expect(hoursOn('2026-03-08', 'America/Chicago')).toBe(23);
  expect(hoursOn('2026-11-01', 'America/Chicago')).toBe(25);
  expect(hoursOn('2026-09-06', 'America/Santiago')).toBe(23);
});

test('weeks start on Monday, and the period’s ends cut the first and the last short', () => {
  expect(pointsOf({ from: '2026-02-26', to: '2026-03-10' }, 'week')).toEqual([
    { from: '2026-02-26', to: '2026-03-01' },
    { from: '2026-03-02', to: '2026-03-08' },
    { from: '2026-03-09', to: '2026-03-10' },
  ]);
  expect(pointsOf({ from: '2028-01-31', to: '2028-03-01' }, 'month').map(({ to }) => to)).toEqual([
    '2028-01-31',
    '2028-02-29',
    '2028-03-01',
  ]);
});

test('months, days and odd hours cover any range once, with at most a day of odd hours', () => {
  const quarters = fc.integer({ min: 1, max: 100_000 }).map((count) => count * 900_000);
  const property = fc.property(quarters, quarters, (offset, length) => {
    const start = Date.UTC(2024, 0) + offset;
    const { month, day, rest } = coverOf({ start, end: start + length });
    const pieces = [...month, ...day, ...rest];
    for (const time of pieces.flatMap((piece) => [piece.start - 1, piece.start, piece.end - 1, piece.end])) {
      const covering = pieces.filter((piece) => piece.start <= time && time < piece.end);
      expect(covering.reduce((sum, { sign = 1 }) => sum + sign, 0)).toBe(
        Number(start <= time && time < start + length),
      );
    }
    expect(pieces.reduce((sum, piece) => sum + (piece.sign ?? 1) * (piece.end - piece.start), 0)).toBe(
      length,
    );
    expect(
      month.flatMap(Object.values).every((time) => new Date(time).toISOString().includes('-01T00:00')),
    ).toBe(true);
    expect(day.flatMap(Object.values).every((time) => time % DAY_MS === 0)).toBe(true);
    expect(rest.reduce((sum, piece) => sum + piece.end - piece.start, 0)).toBeLessThanOrEqual(DAY_MS);
  });
  fc.assert(property, { seed: 1 });
});
