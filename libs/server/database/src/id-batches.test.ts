import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { nextIds } from './id-batches';

test('batches meet each id of each source once, in order', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(fc.stringMatching(/^[a-d]{1,2}$/)), { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 1, max: 5 }),
      async (lists, limit) => {
        const sources = lists.map(
          (ids) =>
            async ({ after }) =>
              ids
                .filter((id) => id > after)
                .sort()
                .slice(0, limit),
        );
        const met = [];
        for (let after = ''; after !== null;) {
          const { ids, next } = await nextIds({ after, limit }, ...sources);
          met.push(...ids);
          after = next;
        }
        expect(met).toEqual([...new Set(lists.flat())].sort());
      },
    ),
    { seed: 11 },
  ));
