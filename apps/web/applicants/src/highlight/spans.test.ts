import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { piecesOf } from './spans';

test('the pieces are the whole text, and mark exactly what the spans cover', () => {
  const span = fc.record({ start: fc.nat(40), end: fc.nat(40) });
  fc.assert(
    fc.property(fc.string({ maxLength: 30 }), fc.array(span), (text, spans) => {
      const pieces = piecesOf(text, spans);
      expect(pieces.map((piece) => piece.text).join('')).toBe(text);
      expect(pieces.flatMap(({ text: { length }, marked }) => Array(length).fill(marked))).toEqual(
        Array.from(text, (_, at) => spans.some(({ start, end }) => start <= at && at < end)),
      );
    }),
    { seed: 1 },
  );
});
