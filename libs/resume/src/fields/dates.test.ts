import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findPeriod } from './dates';

test.each([
  ['Sept. 2019 – Present', '2019-09', 'Present'],
  ['March 2020 to date', '2020-03', 'Present'],
  ['seit 04/2019', '2019-04', 'Present'],
  ['Jun – Aug 2024', '2024-06', '2024-08'],
  ['2/14 - 5/18', '2014-02', '2018-05'],
  ['Jan ’98 - Dec ’03', '1998-01', '2003-12'],
  ['2015-19', '2015', '2019'],
  ['2019-03 - 2021-11', '2019-03', '2021-11'],
  ['01.03.2019 – 31.08.2021', '2019-03', '2021-08'],
  ['03/04/2019 - 05/06/2021', '2019', '2021'],
  ['2017年4月 - 至今', '2017-04', 'Present'],
  ['2019/03 – 2021/11', '2019-03', '2021-11'],
  ['03 – 08/2019', '2019-03', '2019-08'],
  ['01/03/2019 - 31/08/2021', '2019-03', '2021-08'],
  ['OCT-17 TO JAN-21', '2017-10', '2021-01'],
  ["Jul'19 to till date", '2019-07', 'Present'],
  ['Del 15 de marzo del 2021 a la fecha', '2021-03', 'Present'],
  ['depuis janv. 2022', '2022-01', 'Present'],
  ['2020 –', '2020', 'Present'],
  ['Summers 2009, 2010', '2009', '2010'],
  ['Summer 2018', '2018', undefined],
])('%s', (text, start, end) => {
  expect(findPeriod(text)).toMatchObject({ start, end, before: '', after: '' });
});

test.each(['Saved $2000', 'ISO 9001', 'Served 2000+ guests', 'Part 120199'])('%s is no date', (text) => {
  expect(findPeriod(text)).toBeUndefined();
});

test('any span of months is read back, in many languages', () => {
  const languages = fc.constantFrom(
    'en',
    'es',
    'fr',
    'de',
    'pt',
    'it',
    'nl',
    'sv',
    'ro',
    'id',
    'ru',
    'zh',
    'ja',
  );
  fc.assert(
    fc.property(
      languages,
      fc.constantFrom('long', 'short'),
      fc.nat(400),
      fc.nat(100),
      (language, month, from, length) => {
        const { format } = new Intl.DateTimeFormat(language, { month, year: 'numeric', timeZone: 'UTC' });
        const dates = [from, from + length].map((months) => new Date(Date.UTC(1985, months)));
        const [start, end] = dates.map((date) => date.toISOString().slice(0, 7));

        expect(findPeriod(`Cook, ${dates.map((date) => format(date)).join(' – ')}`)).toMatchObject({
          start,
          end,
          before: 'Cook, ',
        });
      },
    ),
    { seed: 3 },
  );
});
