import { expect, test } from '@jest/globals';
import { WEEKDAYS } from '@muster/contracts';
import fc from 'fast-check';
import { cutSlots, upcomingWindows } from './slots';
import { instantOf, spanOfDay } from './zoned-time';

const MINUTE = 60_000;
const base = { timeZone: 'America/New_York', durationMinutes: 30, bufferMinutes: 15, busy: [], notBefore: 0 };
const startsOf = (cutting) =>
  cutSlots({ ...base, ...cutting }).map(({ start }) => new Date(start).toISOString().slice(0, 16));
const on = (date, startTime, endTime) => ({ date, startTime, endTime });

test('slots are a length and a buffer apart, and end within their window', () => {
  expect(startsOf({ windows: [on('2027-01-11', '09:00', '11:00')] })).toEqual([
    '2027-01-11T14:00',
    '2027-01-11T14:45',
    '2027-01-11T15:30',
  ]);
});

test('nine o’clock stays nine o’clock across a clock change', () => {
  const windows = [on('2027-03-12', '09:00', '09:30'), on('2027-03-15', '09:00', '09:30')];
  expect(startsOf({ windows })).toEqual(['2027-03-12T14:00', '2027-03-15T13:00']);
  const { start, end } = spanOfDay('2027-03-14', base.timeZone);
  expect(end - start).toBe(23 * 60 * MINUTE);
});

test('the next 14 days are counted from the company’s today, with its exceptions', () => {
  const hours = [{ startTime: '09:00', endTime: '17:00' }];
  const workingHours = Object.fromEntries(
    WEEKDAYS.map((day) => [day, { isWorking: day === 'monday', timeSlots: hours }]),
  );
  const dateOverrides = {
    '2027-01-18': { isWorking: false, timeSlots: [] },
    '2027-01-24': { isWorking: true, timeSlots: hours },
  };
  const sundayInUtc = Date.parse('2027-01-10T20:00Z');

  const windows = upcomingWindows({ workingHours, dateOverrides, timeZone: 'Pacific/Auckland' }, sundayInUtc);
  expect(windows.map(({ date }) => date)).toEqual(['2027-01-11', '2027-01-24']);
});

test('every slot lies in a window, is not too soon, and keeps the buffer from all else', () => {
  const clock = (quarter) =>
    `${String(Math.floor(quarter / 4)).padStart(2, '0')}:${String((quarter % 4) * 15).padStart(2, '0')}`;
  const midnight = Date.parse('2027-03-13T00:00Z');
  const moment = fc.integer({ min: 0, max: 3 * 24 * 60 }).map((minutes) => midnight + minutes * MINUTE);
  const window = fc
    .tuple(
      fc.constantFrom('2027-03-13', '2027-03-14', '2027-03-15'),
      fc.integer({ min: 0, max: 95 }),
      fc.integer({ min: 1, max: 40 }),
    )
    .map(([date, from, length]) => on(date, clock(from), clock(Math.min(96, from + length))));
  const cutting = fc.record({
    windows: fc.array(window, { maxLength: 5 }),
    timeZone: fc.constantFrom('America/New_York', 'Asia/Kolkata', 'Australia/Lord_Howe', 'UTC'),
    durationMinutes: fc.integer({ min: 5, max: 120 }),
    bufferMinutes: fc.integer({ min: 0, max: 30 }),
    busy: fc.array(
      moment.map((start) => ({ start, end: start + 45 * MINUTE })),
      { maxLength: 5 },
    ),
    notBefore: moment,
  });

  const holds = (given) => {
    const slots = cutSlots(given);
    const at = (date, time) => instantOf(date, time, given.timeZone);
    const gap = (one, other) => Math.max(one.start - other.end, other.start - one.end);
    return slots.every(
      (slot, index) =>
        slot.end - slot.start === given.durationMinutes * MINUTE &&
        slot.start >= given.notBefore &&
        given.windows.some(
          ({ date, startTime, endTime }) =>
            at(date, startTime) <= slot.start && slot.end <= at(date, endTime),
        ) &&
        [...given.busy, ...slots.slice(0, index)].every(
          (other) => gap(slot, other) >= given.bufferMinutes * MINUTE,
        ),
    );
  };
  fc.assert(fc.property(cutting, holds), { seed: 1 });
});
