import { describe, expect, test } from '@jest/globals';
import { faultsInHours, WEEKDAYS } from '@muster/contracts';
import fc from 'fast-check';
import { spansOfHours } from './hours';
import { cutSlots } from './slots';
import { attendeesOf, fullDaysOf, weigh } from './team';
import { instantOf, spanOfDays } from './zoned-time';

const MINUTE = 60_000;
const span = (from, minutes) => ({ start: Date.parse(from), end: Date.parse(from) + minutes * MINUTE });
const day = (...ranges) => ({
  isWorking: ranges.length > 0,
  timeSlots: ranges.map((range) => ({ startTime: range.slice(0, 5), endTime: range.slice(6) })),
});
const daily = (timeZone, range, dateOverrides = {}) => ({
  timeZone,
  dateOverrides,
  workingHours: Object.fromEntries(WEEKDAYS.map((name) => [name, day(range)])),
});

function teamOf(people, period, { staffing = 'panel', bufferMinutes = 0, candidateBusy = [] } = {}) {
  const diaries = people.map(({ hours, interviews = [], busy = [], cap = null, load = 0 }, index) => ({
    member: { userId: `${index}`, name: `${index}` },
    hours: spansOfHours(hours, period),
    interviews,
    busy,
    fullDays: fullDaysOf(interviews, cap, hours.timeZone),
    isUnreadable: false,
    load,
  }));
  return { diaries, staffing, bufferMinutes, candidateBusy };
}

const startsOf = (people, from, days, { minutes = 60, ...options } = {}) =>
  cutSlots(teamOf(people, spanOfDays(from, days, 'UTC'), options), minutes, 0).map(({ start }) =>
    new Date(start).toISOString().slice(5, 16),
  );

describe('the known faults of schedulers', () => {
  test('nine o’clock stays nine o’clock across a clock change', () => {
    const hours = daily('America/New_York', '09:00-10:00');
    expect(startsOf([{ hours }], '2027-03-13', 3)).toEqual(['03-13T14:00', '03-14T13:00', '03-15T13:00']);
    expect(startsOf([{ hours }], '2027-11-06', 2)).toEqual(['11-06T13:00', '11-07T14:00']);
  });

  test('Berlin and New York share an hour more while only one has changed its clocks', () => {
    const panel = [
      { hours: daily('Europe/Berlin', '09:00-17:00') },
      { hours: daily('America/New_York', '09:00-17:00') },
    ];
    expect(['2027-03-12', '2027-03-15', '2027-03-29'].map((date) => startsOf(panel, date, 1))).toEqual([
      ['03-12T14:00', '03-12T15:00'],
      ['03-15T13:00', '03-15T14:00', '03-15T15:00'],
      ['03-29T13:00', '03-29T14:00'],
    ]);
  });

  test('the missing hour has no slots, and does not push hours past their end', () => {
    const on = (range) =>
      startsOf([{ hours: daily('America/New_York', range) }], '2027-03-14', 1, { minutes: 30 });
    expect(on('02:00-03:00')).toEqual([]);
    expect(on('01:00-02:30')).toEqual(['03-14T06:00', '03-14T06:30']);
    expect(on('02:30-03:30')).toEqual(['03-14T07:00']);
  });

  test('the repeated hour is offered twice, as two different times', () => {
    const hours = daily('America/New_York', '01:00-02:00');
    expect(startsOf([{ hours }], '2027-11-07', 1)).toEqual(['11-07T05:00', '11-07T06:00']);
  });

  test('a day may begin at one o’clock', () => {
    const { start, end } = spanOfDays('2027-09-05', 1, 'America/Santiago');
    expect([new Date(start).toISOString(), (end - start) / MINUTE]).toEqual([
      '2027-09-05T04:00:00.000Z',
      23 * 60,
    ]);
  });

  test('an exception falls on its own zone’s date, on either side of UTC', () => {
    const holiday = { '2027-06-02': day() };
    expect(startsOf([{ hours: daily('Pacific/Auckland', '09:00-10:00', holiday) }], '2027-05-31', 3)).toEqual(
      ['05-31T21:00', '06-02T21:00'],
    );
    expect(startsOf([{ hours: daily('Pacific/Honolulu', '16:00-17:00', holiday) }], '2027-06-02', 3)).toEqual(
      ['06-02T02:00', '06-04T02:00'],
    );
  });

  test('half-hour and quarter-hour zones keep their own round times', () => {
    const on = (zone, date) => startsOf([{ hours: daily(zone, '12:00-13:00') }], date, 2);
    expect(on('Asia/Kolkata', '2027-06-01')).toEqual(['06-01T06:30', '06-02T06:30']);
    expect(on('Asia/Kathmandu', '2027-06-01')).toEqual(['06-01T06:15', '06-02T06:15']);
    expect(on('Australia/Lord_Howe', '2027-10-02')).toEqual(['10-02T01:30', '10-03T01:00']);
  });

  test.each(['interviews', 'busy'])(
    'the buffer stands on both sides of %s, but not at the day’s ends',
    (kind) => {
      const person = { hours: daily('UTC', '09:00-12:00'), [kind]: [span('2027-06-01T10:10Z', 30)] };
      expect(startsOf([person], '2027-06-01', 1, { minutes: 30, bufferMinutes: 15 })).toEqual([
        '06-01T09:00',
        '06-01T11:00',
      ]);
      const team = teamOf([person], spanOfDays('2027-06-01', 1, 'UTC'), { bufferMinutes: 15 });
      const kindsAt = (time) =>
        weigh(team, span(`2027-06-01T${time}Z`, 30), 0).conflicts.map((one) => one.kind);
      expect(['09:25', '09:26', '10:54', '10:55'].map(kindsAt)).toEqual([[], ['buffer'], ['buffer'], []]);
    },
  );

  test('a slot may cross midnight where two days’ hours meet', () => {
    const hours = daily('UTC', '23:30-24:00', { '2027-06-02': day('00:00-00:30') });
    expect(startsOf([{ hours }], '2027-06-01', 2)).toEqual(['06-01T23:30']);
  });

  test('the cap counts the interviewer’s own day', () => {
    const person = {
      hours: daily('Asia/Tokyo', '17:00-18:00'),
      cap: 1,
      interviews: [span('2027-06-01T23:00Z', 30)],
    };
    expect(startsOf([person], '2027-06-01', 3)).toEqual(['06-01T08:00', '06-03T08:00']);
  });

  test('a time without an offset is meant in the zone', () => {
    const meant = ['2027-06-01T09:00', '2027-06-01T07:00:00Z', '2027-06-01T12:30:00+05:30'];
    expect(new Set(meant.map((time) => instantOf(time, 'Europe/Berlin'))).size).toBe(1);
  });
});

describe('against a search of every five minutes, which reads the clock through Intl', () => {
  const STEP = 5 * MINUTE;
  const CHANGES = [
    '2027-03-13',
    '2027-03-27',
    '2027-04-02',
    '2027-09-04',
    '2027-10-01',
    '2027-10-30',
    '2027-11-06',
  ];
  const ZONES = [
    'Europe/Berlin',
    'America/New_York',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
    'America/Santiago',
    'Pacific/Kiritimati',
  ];
  const formats = new Map(
    ZONES.map((timeZone) => [
      timeZone,
      new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' }),
    ]),
  );
  const shown = new Map();
  function clock(time, timeZone) {
    const key = `${time} ${timeZone}`;
    if (!shown.has(key)) shown.set(key, formats.get(timeZone).format(time).split(' '));
    return shown.get(key);
  }

  function works({ timeZone, workingHours, dateOverrides }, time) {
    const [date, now] = clock(time, timeZone);
    const { timeSlots } = dateOverrides[date] ?? workingHours[WEEKDAYS[(new Date(date).getUTCDay() + 6) % 7]];
    return timeSlots.some(({ startTime, endTime }) => startTime <= now && now < endTime);
  }
  const ticks = ({ start, end }) =>
    Array.from({ length: (end - start) / STEP }, (_, index) => start + index * STEP);

  function isFree({ hours, interviews, busy, cap }, slot, buffer) {
    const dateOf = ({ start }) => clock(start, hours.timeZone)[0];
    const claimed = ticks({ start: slot.start - buffer, end: slot.end + buffer });
    return (
      ticks(slot).every((time) => works(hours, time)) &&
      [...interviews, ...busy].every(({ start, end }) =>
        claimed.every((time) => time < start || time >= end),
      ) &&
      interviews.filter((other) => dateOf(other) === dateOf(slot)).length < (cap ?? Infinity)
    );
  }

  const asClock = (fives) =>
    `${String(Math.floor(fives / 12)).padStart(2, '0')}:${String((fives % 12) * 5).padStart(2, '0')}`;
  const aDay = fc
    .uniqueArray(fc.oneof(fc.nat(288), fc.nat(48), fc.constant(288)), { maxLength: 4 })
    .map((marks) => {
      const [one, two, three, four] = marks.toSorted((a, b) => a - b).map(asClock);
      return day(...[two && `${one}-${two}`, four && `${three}-${four}`].filter(Boolean));
    });
  const cases = fc.constantFrom(...CHANGES).chain((from) => {
    const period = spanOfDays(from, 3, 'UTC');
    const spans = fc.array(
      fc.tuple(fc.nat(864), fc.integer({ min: 1, max: 30 })).map(([at, length]) => ({
        start: period.start + at * STEP,
        end: period.start + (at + length) * STEP,
      })),
      { maxLength: 4 },
    );
    const dates = [0, 1, 2].map((days) =>
      new Date(period.start + days * 288 * STEP).toISOString().slice(0, 10),
    );
    const person = fc.record({
      hours: fc.record({
        timeZone: fc.constantFrom(...ZONES),
        workingHours: fc.record(Object.fromEntries(WEEKDAYS.map((name) => [name, aDay]))),
        dateOverrides: fc.dictionary(fc.constantFrom(...dates), aDay, { maxKeys: 1 }),
      }),
      interviews: spans,
      busy: spans,
      cap: fc.constantFrom(null, null, 1, 2),
    });
    return fc.record({
      period: fc.constant(period),
      people: fc.array(person, { minLength: 1, maxLength: 2 }),
      staffing: fc.constantFrom('panel', 'pool'),
      bufferMinutes: fc.constantFrom(0, 10, 15),
      minutes: fc.constantFrom(20, 30, 90),
      notBefore: fc.nat(300).map((at) => period.start + at * STEP),
    });
  });

  test('the same times are free, every slot is one of them, and no free quarter hour is left out', () => {
    let offered = 0;
    fc.assert(
      fc.property(cases, ({ period, people, staffing, bufferMinutes, minutes, notBefore }) => {
        const team = teamOf(people, period, { staffing, bufferMinutes });
        const buffer = bufferMinutes * MINUTE;
        const all = ticks(period)
          .map((start) => ({ start, end: start + minutes * MINUTE }))
          .filter(({ end }) => end <= period.end);
        const free = all.filter((slot) =>
          people[staffing === 'panel' ? 'every' : 'some']((person) => isFree(person, slot, buffer)),
        );
        const startsIn = (slots) => slots.map(({ start }) => start);
        expect(startsIn(all.filter((slot) => attendeesOf(team, slot).length > 0))).toEqual(startsIn(free));

        const slots = cutSlots(team, minutes, 0);
        offered += slots.length;
        expect(startsIn(free)).toEqual(expect.arrayContaining(startsIn(slots)));
        expect(slots.filter((slot, index) => slot.start < (slots[index - 1]?.end ?? 0) + buffer)).toEqual([]);
        const isStoodFor = ({ start }) =>
          slots.some((slot) => slot.start <= start && start < slot.end + buffer);
        expect(free.filter((slot) => slot.start % (15 * MINUTE) === 0 && !isStoodFor(slot))).toEqual([]);
        expect(cutSlots(team, minutes, notBefore)).toEqual(slots.filter(({ start }) => start >= notBefore));
      }),
      { seed: 7, numRuns: 80 },
    );
    expect(offered).toBeGreaterThan(500);
  });
});

test('a range is at fault where it runs backward or starts inside another', () => {
  expect(
    faultsInHours(day('09:00-12:00', '12:00-13:00', '11:00-11:30', '15:00-14:00', '12:00-12:30').timeSlots),
  ).toEqual([
    { index: 2, field: 'startTime', fault: 'overlap' },
    { index: 3, field: 'endTime', fault: 'backward' },
    { index: 4, field: 'startTime', fault: 'overlap' },
  ]);
});
