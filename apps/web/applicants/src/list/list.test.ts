import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { COLUMN_NAMES, columnsOf, columnsParam, fitColumns } from './columns';
import { filtersOf, queryStringOf } from './filters';
import { absorb, hold, isBehind } from './held-rows';
import { EVERYBODY, fromParam, isSelected, NOBODY, sizeOf, toParam, withSelected } from './selection';

const SEEDED = { seed: 6, numRuns: 200 };

const answer = (ids: Iterable<string>, nextCursor: string | null = null) => ({
  data: [...ids].map((_id) => ({ _id })),
  page: { total: 0, totalIsExact: true, nextCursor },
});
/** Those that have left are in capitals. */
const shown = ({ rows }) =>
  rows.map(({ applicant, hasLeft }) => (hasLeft ? applicant._id.toUpperCase() : applicant._id)).join('');

test.each([
  ['nothing changed', 'abc', 'more', 'abc', 0, false],
  ['two arrivals push rows on to the next page', 'xya', 'more', 'abc', 2, true],
  ['one leaves, and the next page moves up', 'acd', 'more', 'aBc', 0, true],
  ['the list now ends early', 'a', null, 'aBC', 0, true],
  ['two swap', 'bac', 'more', 'abc', 0, true],
  ['a whole page arrives', 'xyz', 'more', 'abc', 3, true],
])('held rows: %s', (_, fresh, next, rows, arrivals, behind) => {
  const held = absorb(hold(answer('abc', 'second')), '', answer(fresh, next));
  expect([shown(held), held.arrivals, isBehind(held)]).toEqual([rows, arrivals, behind]);
});

test('no answer moves, drops or repeats a held row', () => {
  const ids = fc.shuffledSubarray([...'abcdefghij']);
  const cursor = fc.constantFrom('p', 'q', 'r');
  fc.assert(
    fc.property(
      ids,
      fc.array(fc.tuple(fc.oneof(fc.constant(''), cursor), ids, fc.option(cursor))),
      (first, answers) => {
        let held = hold(answer(first, 'p'));
        for (const [at, fresh, next] of answers) {
          const before = shown(held).toLowerCase();
          held = absorb(held, at, answer(fresh, next));
          const after = shown(held).toLowerCase();
          expect([after.slice(0, before.length), new Set(after).size]).toEqual([before, after.length]);
        }
      },
    ),
    SEEDED,
  );
});

test('a later page refreshes its own rows only', () => {
  const held = absorb(hold(answer('ab', 'second')), 'second', answer('bcd'));
  const fresh = { ...answer(''), data: [{ _id: 'd', tags: ['new'] }] };
  const after = absorb(held, 'second', fresh);
  expect([shown(after), after.rows[3].applicant.tags]).toEqual(['abCd', ['new']]);
});

test('filters survive the URL, and nonsense in it is no filter', () => {
  const query =
    'search=C%2B%2B+%26+%22a%22&minScore=0&from=2026-03-08T06%3A00%3A00Z&question=q&answer=yes&knockOut=false&sort=name';
  expect(queryStringOf(filtersOf(new URLSearchParams(query)))).toBe(query);
  const nonsense = 'status=x&minScore=101&maxScore=abc&to=2026-13-01&answer=yes&knockOut=1&sort=age&other=1';
  expect(queryStringOf(filtersOf(new URLSearchParams(nonsense)))).toBe('');
});

test('a selection is some, or all but some, and only a few are put in the URL', () => {
  const allButOne = withSelected(withSelected(EVERYBODY, ['a', 'b'], false), ['b'], true);
  expect([
    isSelected(allButOne, 'a'),
    isSelected(allButOne, 'z'),
    sizeOf(allButOne, 500),
    toParam(allButOne),
  ]).toEqual([false, true, 499, undefined]);
  const two = withSelected(NOBODY, ['a', 'b'], true);
  expect(fromParam(toParam(two))).toEqual(two);
  expect(toParam(withSelected(NOBODY, [...'abcdefghijklmnopqrstuvwxyz'], true))).toBeUndefined();
});

test('the chosen columns survive the URL, and those shown fill the room with the name among them', () => {
  fc.assert(
    fc.property(
      fc.subarray(COLUMN_NAMES.slice(1)),
      fc.integer({ min: 200, max: 2000 }),
      fc.constantFrom('', 'jobId=a'),
      (others, room, query) => {
        const chosen = ['name', ...others];
        const params = new URLSearchParams(query);
        const param = columnsParam(chosen, params);
        if (param) params.set('columns', param);
        expect(columnsOf(params)).toEqual(chosen);

        const fitted = fitColumns(chosen, room);
        const spare = room - fitted.reduce((sum, { width }) => sum + width, 0);
        expect([fitted[0].name, spare >= 0 && spare <= fitted.length]).toEqual(['name', true]);
      },
    ),
    SEEDED,
  );
});
