import { expect, test } from '@jest/globals';
import { isCalendarDate } from './calendar-date';

test.each(['2027-01-05', '2028-02-29'])('%p is a date', (text) => {
  expect(isCalendarDate(text)).toBe(true);
});

test.each(['', 'today', '2027-02-30', '2027-13-01', '2027-1-5', '0000-01-01', '2027-01-05T10:00Z'])(
  '%p is not',
  (text) => {
    expect(isCalendarDate(text)).toBe(false);
  },
);
