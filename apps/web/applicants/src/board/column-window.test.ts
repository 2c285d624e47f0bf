import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { covers, readWindow } from './column-window';

const rowsOf = ({ pages }) => pages.flatMap(({ rows }) => rows);
const serve =
  (all, calls = []) =>
  async (cursor) => {
    calls.push(cursor);
    const rest = all.filter((row) => cursor === undefined || row > Number(cursor));
    const data = rest.slice(0, 10);
    return { data, page: { total: all.length, nextCursor: rest.length > 10 ? String(data.at(-1)) : null } };
  };
const column = fc
  .uniqueArray(fc.nat(300), { size: 'large', maxLength: 200 })
  .map((rows) => rows.sort((a, b) => a - b));

test('after any change, what is in view is read in a few calls, with no gap and no repeat', async () => {
  await fc.assert(
    fc.asyncProperty(column, column, fc.nat(200), async (before, after, place) => {
      const scrolled = await readWindow([], { first: 0, last: 999 }, serve(before));
      const first = Math.min(place, Math.max(0, before.length - 1));
      const view = { first, last: first + 8 };
      const calls = [];

      const read = await readWindow(scrolled.pages, view, serve(after, calls));

      const rows = rowsOf(read);
      expect(calls.length).toBeLessThanOrEqual(2);
      expect(covers(read, view)).toBe(true);
      expect(rows).toEqual([...new Set(rows)].sort((a, b) => a - b));
      expect(after.join()).toContain(rows.slice(read.fresh.first, read.fresh.last + 1).join());
      expect(rowsOf(await readWindow(read.pages, { first: 0, last: 999 }, serve(after)))).toEqual(after);
    }),
    { seed: 6, numRuns: 200 },
  );
});
