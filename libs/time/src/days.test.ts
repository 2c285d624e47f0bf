import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { addDays, dayAt, daysBefore, daysEnding, endOfDay, lengthOf, startOfDay } from './days';

const days = fc.nat(4000).map((count) => addDays('2020-01-01', count));

test('the days before a period are as many, and end where it begins', () => {
  const property = fc.property(days, fc.integer({ min: 1, max: 800 }), (last, length) => {
    const period = daysEnding(last, length);
    const before = daysBefore(period);
    expect([lengthOf(period), lengthOf(before), addDays(before.to, 1)]).toEqual([
      length,
      length,
      period.from,
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test('a day holds every instant from its start up to its end, and no other', () => {
  const zones = fc.constantFrom('America/Havana', 'Australia/Lord_Howe', 'Pacific/Kiritimati');
  const property = fc.property(days, zones, (day, zone) => {
    const [start, end] = [startOfDay(day, zone).getTime(), endOfDay(day, zone).getTime()];
    expect([start - 1, start, end - 1, end].map((time) => dayAt(time, zone))).toEqual(
      [-1, 0, 0, 1].map((later) => addDays(day, later)),
    );
  });
  fc.assert(property, { seed: 1, examples: [['2027-03-14', 'America/Havana']] });
});
