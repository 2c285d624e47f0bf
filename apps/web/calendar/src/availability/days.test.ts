import { expect, test } from '@jest/globals';
import { nextRange, weekdayOf } from './days';

test.each([
  ['07:00-08:00', '09:00-17:00'],
  ['09:00-12:30', '13:30-14:30'],
  ['09:00-22:30', '22:30-23:30'],
  ['09:00-24:00', '08:00-09:00'],
])('a range added to %s is %s', (taken, added) => {
  const [startTime, endTime] = taken.split('-');
  expect(Object.values(nextRange([{ startTime, endTime }])).join('-')).toBe(added);
});

test('a date knows its weekday', () => {
  expect(['2027-03-01', '2027-03-07'].map(weekdayOf)).toEqual(['monday', 'sunday']);
});
