import { expect, test } from '@jest/globals';
import { daysOf, problemOf } from './days';

test.each([
  ['7', '2028-02-26', '2028-03-03'],
  ['month', '2028-03-01', '2028-03-03'],
  ['lastMonth', '2028-02-01', '2028-02-29'],
  ['sixMonths', '2027-10-01', '2028-03-03'],
  ['year', '2028-01-01', '2028-03-03'],
])('on 3 March of a leap year, %s is %s to %s', (preset, from, to) => {
  expect(daysOf(preset, '2028-03-03')).toEqual({ from, to });
});

test.each([
  ['2028-02-29', '2028-02-29', undefined],
  ['2027-02-29', '2027-03-05', 'notDates'],
  ['2027-1-1', '2027-03-05', 'notDates'],
  ['2nd of May', '', 'notDates'],
  ['0027-01-01', '0027-03-05', 'notDates'],
  ['2027-03-06', '2027-03-05', 'backward'],
  ['2000-01-01', '2027-03-05', 'tooLong'],
])('%s to %s has the problem %s', (from, to, problem) => {
  expect(problemOf({ from, to })).toBe(problem);
});
