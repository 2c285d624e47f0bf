import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createClock } from './clock';
import { daysOf } from './days';
import { weeksOf } from './weeks';
import { listZones, usableZone, zonesMatching } from './zones';

const clockIn = (zone) => createClock(zone, 'en-GB', (_key, values) => Object.values(values).join('|'));
const slot = (startsAt, available = true) => ({ startsAt, available });

test("a slot falls on the candidate's date, not the company's", () => {
  const slots = [slot('2027-03-01T10:00:00Z'), slot('2027-03-01T16:00:00Z')];
  const datesIn = (zone) => daysOf(slots, clockIn(zone)).map(({ heading }) => /\d+ March/.exec(heading)[0]);
  expect(datesIn('Europe/Berlin')).toEqual(['1 March']);
  expect(datesIn('Asia/Tokyo')).toEqual(['1 March', '2 March']);
});

test('times follow a clock change, under a name that holds on both sides of it', () => {
  const clock = clockIn('America/New_York');
  expect(['2027-03-12T15:00:00Z', '2027-03-15T15:00:00Z'].map(clock.time)).toEqual(['10:00', '11:00']);
  expect(clock.zoneName).toBe('Eastern Time|America/New York');
});

test('the hour that a clock change repeats is told apart', () => {
  const { range } = clockIn('Europe/Berlin');
  expect(range('2027-10-31T00:00:00Z', '2027-10-31T00:30:00Z')).toBe('02:00 CEST|02:30 CEST');
  expect(range('2027-10-31T01:00:00Z', '2027-10-31T01:30:00Z')).toBe('02:00 CET|02:30 CET');
  expect(range('2027-10-31T09:00:00Z', '2027-10-31T09:30:00Z')).toBe('10:00|10:30');
});

test('a zone is found by its city or its name, however that is typed', () => {
  const zones = listZones(['Asia/Calcutta', 'Mars/Olympus'], 'en');
  const find = (search) => zonesMatching(zones, search).map(({ id }) => id);
  expect(zones[0].id).toBe('Asia/Kolkata');
  expect(find(' são PAULO')).toEqual(['America/Sao_Paulo']);
  expect(find('eastern time')).toContain('America/New_York');
  expect(usableZone('Etc/Unknown')).toBeUndefined();
});

test('every free slot is shown once, in order, under the index by which it is booked', () => {
  const start = fc
    .integer({ min: 0, max: 2000 })
    .map((step) => new Date(1.8e12 + step * 900_000).toISOString());
  const clocks = ['UTC', 'Asia/Kathmandu', 'Pacific/Kiritimati', 'America/St_Johns'].map(clockIn);
  fc.assert(
    fc.property(
      fc.array(fc.record({ startsAt: start, available: fc.boolean() })),
      fc.constantFrom(...clocks),
      (slots, clock) => {
        const days = daysOf(slots, clock);
        const shown = days.flatMap((day) => day.slots);
        const free = slots.filter(({ available }) => available);
        expect(shown.map(({ startsAt }) => startsAt)).toEqual(free.map(({ startsAt }) => startsAt).sort());
        for (const { index, ...rest } of shown) expect(slots[index]).toEqual(rest);
        expect(new Set(days.map(({ heading }) => heading)).size).toBe(days.length);

        const dates = days.map(({ date }) => date);
        const weeks = weeksOf(dates, 1);
        expect(weeks.flat().filter((date) => dates.includes(date))).toEqual(dates);
        for (const [first] of weeks) expect(new Date(first).getUTCDay()).toBe(1);
      },
    ),
    { seed: 1 },
  );
});
