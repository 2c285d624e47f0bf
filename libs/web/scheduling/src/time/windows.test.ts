import { expect, test } from '@jest/globals';
import { inOtherZone } from './windows';

test.each([
  ['2027-03-08 09:00 17:00', 'America/New_York', 'Europe/Berlin', ['2027-03-08 15:00 23:00']],
  ['2027-03-15 09:00 17:00', 'America/New_York', 'Europe/Berlin', ['2027-03-15 14:00 22:00']],
  ['2027-03-08 09:00 18:00', 'America/New_York', 'Europe/Berlin', ['2027-03-08 15:00 24:00']],
  [
    '2027-03-08 09:00 17:00',
    'Asia/Kolkata',
    'America/Chicago',
    ['2027-03-07 21:30 24:00', '2027-03-08 00:00 05:30'],
  ],
  ['2027-03-28 00:00 24:00', 'Europe/Berlin', 'UTC', ['2027-03-27 23:00 24:00', '2027-03-28 00:00 22:00']],
  ['2027-10-31 00:00 24:00', 'Europe/Berlin', 'Europe/Berlin', ['2027-10-31 00:00 24:00']],
])('%s in %s is, in %s, %j', (window, from, to, expected) => {
  const [date, startTime, endTime] = window.split(' ');
  const windows = inOtherZone({ date, startTime, endTime }, from, to);
  expect(windows.map((one) => Object.values(one).join(' '))).toEqual(expected);
});
