import { expect, test } from '@jest/globals';
import { createFormat } from './format';

test('an instant falls on the viewer’s own date', () => {
  const instant = '2027-01-01T03:00:00Z';
  expect(createFormat('en-US', 'America/Los_Angeles', 'MM/DD/YYYY').calendarDate(instant)).toBe('2026-12-31');
  expect(createFormat('de', 'Asia/Kolkata', 'MM/DD/YYYY').calendarDate(instant)).toBe('2027-01-01');
});

test.each(['Pacific/Pago_Pago', 'UTC', 'Pacific/Kiritimati'])(
  'wall-clock values do not shift in %s',
  (zone) => {
    const format = createFormat('en-US', zone, 'MM/DD/YYYY');
    expect(format.longDate('2027-03-01')).toBe('Monday, March 1, 2027');
    expect(format.month('2020-01')).toBe('Jan 2020');
    expect(format.clockTime('09:30')).toMatch(/^9:30\sAM$/);
    expect(format.clockTime('24:00')).toMatch(/^12:00\sAM$/);
  },
);

test('a zone is named as it is on the day in question', () => {
  const { zoneName } = createFormat('en-US', 'America/New_York', 'MM/DD/YYYY');
  expect([zoneName('2027-01-15T12:00:00Z'), zoneName('2027-07-15T12:00:00Z')]).toEqual(['EST', 'EDT']);
});

test.each(['2019', 'Present', '2019-13'])('the resume date %s is left as it is', (date) => {
  expect(createFormat('en-US', 'UTC', 'MM/DD/YYYY').month(date)).toBe(date);
});

test('pay shows cents only where there are some', () => {
  const { money } = createFormat('en-US', 'UTC', 'MM/DD/YYYY');
  expect([money(85_000, 'USD'), money(22.5, 'USD')]).toEqual(['$85,000', '$22.50']);
});

test.each([
  ['MM/DD/YYYY', '03/01/2027'],
  ['DD/MM/YYYY', '01.03.2027'],
  ['YYYY-MM-DD', '2027-03-01'],
])('a date follows the format %s and the zone, with the language’s dots', (dateFormat, expected) => {
  const format = createFormat('de', 'Asia/Tokyo', dateFormat);
  expect(format.date('2027-02-28T16:30:00Z')).toBe(expected);
  expect(format.dateTime('2027-02-28T16:30:00Z')).toBe(`${expected}, 01:30`);
});

test('names and numbers follow the language', () => {
  const format = createFormat('de', 'UTC', 'MM/DD/YYYY');
  expect([format.longDate('2027-03-01'), format.number(1234.5)]).toEqual(['Montag, 1. März 2027', '1.234,5']);
});
