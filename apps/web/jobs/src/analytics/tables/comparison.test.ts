import { expect, test } from '@jest/globals';
import { changeOf, paired } from './comparison';
import { tabulate } from './table';

test.each([
  [15, 12, 25],
  [2, 3, -33.3],
  [0, 4, -100],
  [0, 0, null],
  [4, 4, 0],
  [5, 0, null],
  [null, 3, null],
  [3, null, null],
])('%s after %s is a change of %s percent', (now, before, change) => {
  expect(changeOf(now, before)).toBe(change);
});

test('a source that dried up, or is new, is compared with no applications and no score', () => {
  const tableOf = (...sources) =>
    tabulate(sources, ([key]) => ({ key, name: key }), {
      applications: ([, value]) => ({ value }),
      averageScore: ([, , value]) => ({ value }),
    });
  const pairs = paired(tableOf(['new', 3, 70], ['both', 2, 60]), tableOf(['gone', 9, 50], ['both', 1, 40]));
  expect(
    pairs.map((rows) => [rows[0].key, ...rows.flatMap(({ figures }) => figures.map(({ value }) => value))]),
  ).toEqual([
    ['new', 3, 70, 0, null],
    ['both', 2, 60, 1, 40],
    ['gone', 0, null, 9, 50],
  ]);
});
