import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { read } from '../test-support';
import { readDate } from './dates';

const datesOf = async (values, choices = {}, heading = 'Applied') =>
  (await read(`Name\t${heading}\n${values.map((value) => `Al Ng\t${value}`).join('\n')}`, choices)).map(
    (row) => row.error ?? row.createdAt,
  );
const [MARCH_4, APRIL_3] = ['2026-03-04T00:00:00.000Z', '2026-04-03T00:00:00.000Z'];

test('every spelling of a day gives that day', async () => {
  const spellings = [
    '2026/3/4',
    '20260304',
    '46085',
    '04.03.2026',
    '4.3.26',
    'March 4th, 2026',
    '04-Mar-26',
    '2026-03-04 00:00:00',
    'mié., 4 de marzo de 2026',
    '4. März 2026',
    'Wed, 04 Mar 2026 00:00:00 GMT',
  ];
  expect(await datesOf(spellings)).toEqual(spellings.map(() => MARCH_4));
});

test('a time is in the zone that it, its heading or the company names', async () => {
  const times = [
    '2026-03-04T15:30:00+01:00',
    'Mar 4, 2026 9:30 AM EST',
    '4 mars 2026 à 15h30',
    '04.03.2026, 15:30 Uhr',
    '1772634600000',
  ];
  expect(await datesOf(times, { timeZone: 'Europe/Berlin' })).toEqual(
    times.map(() => '2026-03-04T14:30:00.000Z'),
  );
  expect(await datesOf(['2026-03-04 14:30'], { timeZone: 'Asia/Tokyo' }, 'Applied (UTC)')).toEqual([
    '2026-03-04T14:30:00.000Z',
  ]);
  expect(await datesOf(['2026-03-08', '2026-03-08 12:00'], { timeZone: 'America/New_York' })).toEqual([
    '2026-03-08T05:00:00.000Z',
    '2026-03-08T16:00:00.000Z',
  ]);
});

test('03/04/2026 is settled by any hint in the file or by a choice, and else refused', async () => {
  expect((await datesOf(['03/04/2026', '25/04/2026']))[0]).toBe(APRIL_3);
  expect((await datesOf(['03/04/2026', '4/25/26 1:00 PM']))[0]).toBe(MARCH_4);
  expect(await datesOf(['03/04/2026\t25/12/1990'], {}, 'Applied\tBorn')).toEqual([APRIL_3]);
  expect(await datesOf(['03/04/2026'], {}, 'Applied (MM/DD/YYYY)')).toEqual([MARCH_4]);
  expect(await datesOf(['03/04/2026', '04/25/2026'], { dateOrder: 'dmy' })).toEqual([
    APRIL_3,
    expect.stringContaining('day first'),
  ]);
  for (const others of [[], ['04/04/2026'], ['25/04/2026', '04/25/2026']])
    expect((await datesOf(['03/04/2026', ...others]))[0]).toContain('ambiguous');
});

test.each(['2026-02-30', '31/31/2026', 'March 2026', 'soon', '12', '2026-03-04 25:61'])(
  '%s is no date',
  (value) => {
    expect(readDate(value)).toBeUndefined();
  },
);

test('a day that is written out in any of our languages is read back', () => {
  const day = fc.integer({ min: 10_000, max: 22_000 }).map((days) => days * 86_400_000);
  fc.assert(
    fc.property(
      day,
      fc.constantFrom('en-US', 'en-GB', 'es', 'fr', 'de'),
      fc.constantFrom('long', 'full'),
      (wallTime, locale, dateStyle) => {
        const written = new Date(wallTime).toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
        expect(readDate(written)).toMatchObject({ only: { wallTime } });
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
