import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sideBySide, stretchOn } from './layout';

test.each([
  ['2027-03-01T09:00', '2027-03-01T10:00', { from: 540, to: 600 }],
  ['2027-03-01T09:00', '2027-03-01T09:05', { from: 540, to: 570 }],
  ['2027-03-01T23:00', '2027-03-02T01:00', { from: 1380, to: 1440 }],
  ['2027-03-01T23:55', '2027-03-02T00:00', { from: 1410, to: 1440 }],
  ['2027-02-28T23:00', '2027-03-01T01:00', { from: 0, to: 60 }],
  ['2027-03-01T02:45', '2027-03-01T02:15', { from: 165, to: 195 }],
  ['2027-02-28T23:00', '2027-03-01T00:00', undefined],
  ['2027-03-02T00:00', '2027-03-02T01:00', undefined],
])('%s to %s covers %j of 1 March', (start, end, stretch) => {
  expect(stretchOn('2027-03-01', start, end)).toEqual(stretch);
});

test('no block hides another, and one that stands alone has the whole width', () => {
  const stretch = fc
    .tuple(fc.nat(40), fc.integer({ min: 2, max: 8 }))
    .map(([start, length]) => ({ from: start * 15, to: (start + length) * 15 }));
  fc.assert(
    fc.property(fc.array(stretch, { maxLength: 15 }), (stretches) => {
      const placed = sideBySide(stretches);
      expect(placed).toHaveLength(stretches.length);
      for (const block of placed) {
        const beside = placed.filter(
          (other) => other !== block && other.from < block.to && block.from < other.to,
        );
        expect(beside.filter(({ lane, lanes }) => lane === block.lane || lanes !== block.lanes)).toEqual([]);
        expect(block.lane).toBeLessThan(block.lanes);
        expect(block.lanes === 1).toBe(beside.length === 0);
      }
    }),
    { seed: 7 },
  );
});
