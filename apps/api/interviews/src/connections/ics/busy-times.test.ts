import { expect, test } from '@jest/globals';
import { eventOf, icsOf } from '@muster/testing';
import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { union } from '../../slots/spans';
import { busyTimesIn } from './busy-times';
import { textOf } from './file';

// New York's clocks change on 14 March 2027, and Berlin's on the 28th.
const window = { start: Date.parse('2027-03-01'), end: Date.parse('2027-04-01') };
const short = (instant) => new Date(instant).toISOString().slice(5, 16).replace('T', ' ');

function read(text, question = {}) {
  const { busy, fault } = busyTimesIn({ texts: [text], window, timeZone: 'America/New_York', ...question });
  return {
    fault,
    busy,
    spans: busy.map(({ start, end }) => `${short(start)} ${(end - start) / 3_600_000}h`),
  };
}

function spansOf(...components) {
  const { spans, fault } = read(icsOf(...components));
  expect(fault).toBeUndefined();
  return spans;
}

const berlin = (name, time) => `${name};TZID=Europe/Berlin:${time}`;
const mondays = (rule = '', ...lines) =>
  eventOf(
    'UID:series',
    berlin('DTSTART', '20190107T100000'),
    berlin('DTEND', '20190107T110000'),
    `RRULE:FREQ=WEEKLY${rule}`,
    ...lines,
  );
const override = (replaced, start, ...lines) =>
  eventOf(
    'UID:series',
    berlin('RECURRENCE-ID', replaced),
    berlin('DTSTART', start),
    'DURATION:PT2H',
    ...lines,
  );
const noon = (...lines) => eventOf('DTSTART:20270310T120000Z', 'DTEND:20270310T130000Z', ...lines);

test('a series keeps its wall time through a clock change, less its exceptions in any form', () => {
  expect(
    spansOf(
      mondays(
        '',
        'EXDATE:20270301T090000Z,',
        berlin('EXDATE', '20270308T100000'),
        'EXDATE;VALUE=DATE:20270315',
      ),
    ),
  ).toEqual(['03-22 09:00 1h', '03-29 08:00 1h']);
});

test.each([
  [';UNTIL=20270308T090000Z', 2],
  [';UNTIL=20270308T085959Z', 1],
  [';UNTIL=20270308', 2],
  [';UNTIL=20200101T000000Z', 0],
  [';COUNT=427', 2],
  [';INTERVAL=2;BYDAY=MO, TU;', 4],
])('a weekly rule with %s', (rule, count) => expect(spansOf(mondays(rule))).toHaveLength(count));

test.each([
  ['FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1', ['03-31']],
  ['FREQ=MONTHLY;BYDAY=2TU', ['03-09']],
  ['FREQ=YEARLY;BYWEEKNO=10;BYDAY=FR', ['03-12']],
  ['FREQ=YEARLY', []],
  ['FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', []],
])('%s from a leap day', (rule, days) => {
  const spans = spansOf(eventOf('DTSTART:20240229T120000Z', 'DURATION:PT1H', `RRULE:${rule}`));
  expect(spans).toEqual(days.map((day) => `${day} 12:00 1h`));
});

test('overrides move occurrences in and out, free them, and count without their series', () => {
  const overrides = [
    override('20270301T100000', '20270302T140000'),
    override('20270308T100000', '20270308T100000', 'STATUS:CANCELLED'),
    override('20270315T100000', '20270615T100000'),
    override('20270322T100000', '20270322T100000', 'TRANSP:TRANSPARENT'),
    override('20270705T100000', '20270303T100000', 'SEQUENCE:1'),
    override('20270705T100000', '20270304T100000', 'SEQUENCE:2'),
  ];
  expect(spansOf(...overrides, mondays())).toEqual(['03-02 13:00 2h', '03-04 09:00 2h', '03-29 08:00 1h']);
  expect(spansOf(overrides[0])).toEqual(['03-02 13:00 2h']);
  expect(spansOf(overrides[0], mondays('', 'STATUS:CANCELLED'))).toEqual([]);
});

test('an override without an end is as long as its series', () => {
  const moved = override('20270301T100000', '20270302T140000').replace('DURATION:PT2H\r\n', '');
  expect(spansOf(mondays(';UNTIL=20270302'), moved)).toEqual(['03-02 13:00 1h']);
});

test('events that end before they start do no harm once they are past', () => {
  const backward = ['DTSTART:20160311T120000Z', 'DTEND:20160311T110000Z'];
  expect(spansOf(eventOf(...backward), eventOf(...backward, 'RRULE:FREQ=DAILY;UNTIL=20160401'))).toEqual([]);
  expect(read(icsOf(eventOf(...backward, 'RRULE:FREQ=DAILY'))).fault.code).toBe('CALENDAR_EVENT_UNREADABLE');
});

test('THISANDFUTURE moves the later occurrences too', () => {
  const change = override('20270315T100000', '20270316T120000').replace(
    'RECURRENCE-ID',
    'RECURRENCE-ID;RANGE=THISANDFUTURE',
  );
  expect(spansOf(mondays(), change)).toEqual([
    '03-01 09:00 1h',
    '03-08 09:00 1h',
    '03-16 11:00 2h',
    '03-23 11:00 2h',
    '03-30 10:00 2h',
  ]);
});

test('added dates and periods count, and so does a free-busy list', () => {
  expect(
    spansOf(
      noon('RDATE:20270311T150000Z', 'RDATE;VALUE=DATE:20270312', 'RDATE;VALUE=PERIOD:20270313T080000Z/PT3H'),
      'BEGIN:VFREEBUSY',
      'FREEBUSY:20270320T080000Z/20270320T100000Z',
      'FREEBUSY;FBTYPE=FREE:20270321T080000Z/PT1H',
      'END:VFREEBUSY',
    ),
  ).toEqual(['03-10 12:00 1h', '03-11 15:00 1h', '03-12 12:00 1h', '03-13 08:00 3h', '03-20 08:00 2h']);
});

test('dates and floating times are in the member’s zone', () => {
  expect(
    spansOf(
      eventOf('DTSTART;VALUE=DATE:20270201', 'DTEND;VALUE=DATE:20270302'),
      eventOf('DTSTART:20270307', 'RRULE:FREQ=WEEKLY;COUNT=3', berlin('EXDATE', '20270321T000000')),
      eventOf('DTSTART:20270316T090000', 'DTEND:20270316T093000'),
    ),
  ).toEqual(['02-01 05:00 696h', '03-07 05:00 24h', '03-14 05:00 23h', '03-16 13:00 0.5h']);
});

test.each([
  'TRANSP:TRANSPARENT',
  'status:cancelled',
  'X-MICROSOFT-CDO-BUSYSTATUS:FREE',
  'UID:65f0@muster',
  `UID:040000008200E00074C5B7101A82E008${Buffer.from('vCal-Uid65f0@muster').toString('hex')}00`,
  'ATTENDEE;PARTSTAT=DECLINED:mailto:Ana@example.com',
])('an event with %s is free time', (line) =>
  expect(spansOf('X-WR-CALNAME:ana@example.com', noon(line))).toEqual([]),
);

test.each([
  'STATUS:TENTATIVE',
  'UID:x@mustermann.example',
  'ATTENDEE;PARTSTAT=DECLINED:mailto:ben@example.com',
  'DESCRIPTION:a line break\nthat was not escaped',
  'BEGIN:VALARM\r\nUID:a@muster\r\nDURATION:PT5M\r\nEND:VALARM',
])('an event with %j is busy time', (line) =>
  expect(spansOf('X-WR-CALNAME:ana@example.com', noon(line))).toEqual(['03-10 12:00 1h']),
);

const CUSTOM_ZONE = `BEGIN:VTIMEZONE
TZID:Customized Time Zone
BEGIN:STANDARD
DTSTART:16010101T030000
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=10
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010101T020000
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=3
END:DAYLIGHT
END:VTIMEZONE`;

test.each([
  ['W. Europe Standard Time', '09:00', '08:00'],
  ['Pacific Standard Time', '17:00', '17:00'],
  ['India Standard Time 1', '04:30', '04:30'],
  ['"(UTC+01:00) Amsterdam, Berlin, Bern, Rome"', '09:00', '08:00'],
  ['"(UTC-06:00) Central Time (US & Canada)"', '15:00', '15:00'],
  ['/mozilla.org/20050126_1/Europe/Berlin', '09:00', '08:00'],
  ['"tzone://Microsoft/Utc"', '10:00', '10:00'],
  ['Customized Time Zone', '09:00', '08:00'],
])('the zone %s', (tzid, before, after) => {
  const event = eventOf(`DTSTART;TZID=${tzid}:20270322T100000`, 'DURATION:PT1H', 'RRULE:FREQ=WEEKLY');
  expect(spansOf(event, CUSTOM_ZONE)).toEqual([`03-22 ${before} 1h`, `03-29 ${after} 1h`]);
});

test.each([
  [['DTSTART:next week'], 'CALENDAR_EVENT_UNREADABLE', 'DTSTART:next week'],
  [['DTSTART:20270311T120000Z', 'DTEND:20270311T110000Z'], 'CALENDAR_EVENT_UNREADABLE', '2027-03-11 12:00'],
  [['DTSTART:20270311T120000Z', 'RRULE:FREQ=OFTEN'], 'CALENDAR_EVENT_UNREADABLE', '2027-03-11 12:00'],
  [
    ['DTSTART:20270311T120000Z', 'DURATION:PT1S', 'RRULE:FREQ=SECONDLY'],
    'CALENDAR_TOO_LARGE',
    'FREQ=SECONDLY',
  ],
  [['DTSTART;TZID=Atlantis:20270310T070000', 'DURATION:PT1H'], 'CALENDAR_ZONE_UNKNOWN', 'Atlantis'],
])('%j is reported, and the rest is read', (lines, code, detail) => {
  expect(read(icsOf(eventOf(...lines), noon()))).toMatchObject({
    spans: ['03-10 12:00 1h'],
    fault: { code, detail },
  });
});

test('a web page, an empty answer or half a file is no empty calendar', () => {
  for (const text of ['', '<html>Sign in</html>']) expect(() => read(text)).toThrow('CALENDAR_NOT_ICS');
  const whole = icsOf(noon()).trim();
  for (let length = 15; length < whole.length; length += 1)
    expect(() => read(whole.slice(0, length))).toThrow('CALENDAR_INCOMPLETE');
});

test('encodings, line ends, folding and letter case change nothing', () => {
  const text = icsOf(mondays(';BYDAY=MO,WE'));
  const files = [
    Buffer.from(`\uFEFF${text}`),
    Buffer.from(`\uFEFF${text}`, 'utf16le'),
    ...['\n', '\r', '\r\r\n', ' \r\n\r\n'].map((end) => Buffer.from(text.replaceAll('\r\n', end))),
    Buffer.from(text.replace(/(.{9})(?=.)/g, '$1\r\n\t')),
    Buffer.from(text.replace(/^[A-Z]+/gm, (name) => name.toLowerCase())),
  ];
  for (const file of files) expect(read(textOf(file)).spans).toEqual(read(text).spans);
  expect(read(text).spans).toHaveLength(10);
});

test('daily and weekly series agree with counting the days one by one', () => {
  const series = fc.record({
    zone: fc.constantFrom(
      'Europe/Berlin',
      'America/New_York',
      'Asia/Kathmandu',
      'Pacific/Auckland',
      'Pacific/Pago_Pago',
    ),
    daysBefore: fc.integer({ min: -20, max: 200 }),
    hour: fc.nat(23),
    hours: fc.integer({ min: 1, max: 60 }),
    step: fc.constantFrom(['DAILY', 1], ['WEEKLY', 7]),
    interval: fc.integer({ min: 1, max: 4 }),
    count: fc.integer({ min: 1, max: 120 }),
    endsByDate: fc.boolean(),
    skipped: fc.uniqueArray(fc.nat(20), { maxLength: 5 }),
  });
  const stamp = (time) => time.toString().replace(/[-:]/g, '');
  fc.assert(
    fc.property(
      series,
      ({ zone, daysBefore, hour, hours, step: [frequency, days], interval, count, endsByDate, skipped }) => {
        const first = new Temporal.PlainDateTime(2027, 3, 1, hour).subtract({ days: daysBefore });
        const starts = Array.from({ length: count }, (_, index) =>
          first
            .add({ days: index * days * interval })
            .toZonedDateTime(zone)
            .toInstant(),
        );
        const event = eventOf(
          `DTSTART;TZID=${zone}:${stamp(first)}`,
          `DURATION:PT${hours}H`,
          `RRULE:FREQ=${frequency};INTERVAL=${interval};${endsByDate ? `UNTIL=${stamp(starts.at(-1))}` : `COUNT=${count}`}`,
          ...starts.filter((_, index) => skipped.includes(index)).map((start) => `EXDATE:${stamp(start)}`),
        );
        const expected = starts
          .filter((_, index) => !skipped.includes(index))
          .map(({ epochMilliseconds: start }) => ({ start, end: start + hours * 3_600_000 }))
          .filter(({ start, end }) => start < window.end && end > window.start);
        expect(read(icsOf(event))).toMatchObject({ busy: union(expected), fault: undefined });
      },
    ),
    { seed: 7, numRuns: 100 },
  );
});
