import { expect } from '@jest/globals';
import { damaged, fuzz } from '@muster/testing/fuzz';
import { CalendarError } from '../fault';
import { busyTimesIn } from './busy-times';

const window = { start: Date.parse('2027-03-01'), end: Date.parse('2027-04-01') };
const CALENDAR = `BEGIN:VCALENDAR VERSION:2.0
BEGIN:VTIMEZONE TZID:Own BEGIN:STANDARD DTSTART:19701025T030000 TZOFFSETFROM:+0200 TZOFFSETTO:+0100 RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU END:STANDARD END:VTIMEZONE
BEGIN:VEVENT UID:a SEQUENCE:1 DTSTART;TZID=Own:20270301T090000 DURATION:PT1H RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=5 EXDATE;TZID=Own:20270315T090000 END:VEVENT
BEGIN:VEVENT UID:a RECURRENCE-ID;TZID=Own:20270329T090000 DTSTART;TZID=Europe/Berlin:20270330T090000 DTEND:20270330T120000Z END:VEVENT
BEGIN:VEVENT UID:b DTSTART;VALUE=DATE:20270310 RDATE;VALUE=PERIOD:20270311T090000Z/PT2H END:VEVENT
BEGIN:VFREEBUSY FREEBUSY:20270305T090000Z/20270305T100000Z END:VFREEBUSY END:VCALENDAR`.replaceAll(' ', '\n');
const WORDS = [
  'BEGIN:VEVENT',
  'END:VEVENT',
  '\n ',
  ';',
  'DURATION:-P1D',
  'DURATION:P99999999W',
  'DTEND:00000000',
  'TZID=',
  'STATUS:CANCELLED',
  'RANGE=THISANDFUTURE',
];

fuzz(
  'any calendar gives busy times that are real spans, or is refused',
  damaged([CALENDAR], WORDS),
  100,
  (text) => {
    try {
      const { busy } = busyTimesIn({ texts: [text], window, timeZone: 'America/New_York' });
      expect(
        busy.filter(({ start, end }) => !(start < end && new Date(start).toJSON() && new Date(end).toJSON())),
      ).toEqual([]);
    } catch (error) {
      if (!(error instanceof CalendarError)) throw error;
    }
  },
);
