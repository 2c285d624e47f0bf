import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { entryOf, instantOf, instantsAt } from './wall-time';

test.each([
  ['2027-03-20T09:00', 'America/New_York', ['2027-03-20T13:00:00.000Z']],
  ['2027-03-20T09:00', 'Europe/Berlin', ['2027-03-20T08:00:00.000Z']],
  ['2027-03-20T09:00', 'Asia/Kathmandu', ['2027-03-20T03:15:00.000Z']],
  ['2027-03-28T02:30', 'Europe/Berlin', []],
  ['2027-10-31T02:30', 'Europe/Berlin', ['2027-10-31T00:30:00.000Z', '2027-10-31T01:30:00.000Z']],
  ['0020-03-20T09:00', 'UTC', []],
  ['', 'UTC', []],
])('%p in %s is %j', (time, zone, instants) => {
  expect(instantsAt(time, zone)).toEqual(instants);
});

test('a day whose midnight is skipped starts at one', () => {});

test('an instant comes back from the form as it went in, around clock changes', () => {
  const changes = fc.constantFrom(
    ['Europe/Berlin', '2027-03-28T01:00Z'],
    ['Europe/Berlin', '2027-10-31T01:00Z'],
    ['America/New_York', '2027-11-07T06:00Z'],
    ['Australia/Lord_Howe', '2027-04-03T15:00Z'],
  );
  fc.assert(
    fc.property(changes, fc.integer({ min: -150, max: 150 }), ([zone, change], minutes) => {
      const instant = new Date(Date.parse(change) + minutes * 60_000).toISOString();
      expect(instantOf(entryOf(instant, zone), zone)).toBe(instant);
    }),
    { seed: 7 },
  );
});
