import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { inlineJson } from './inline-json';

test('any text comes back whole, and none can end the script element', () => {
  const piece = fc.oneof(
    fc.constantFrom('</script>', '<!--', '\\', '\\u003c', '\u2028'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const value = { title: pieces.join('') };
      expect(inlineJson(value)).not.toContain('<');
      expect(JSON.parse(inlineJson(value))).toEqual(value);
    }),
    { seed: 1 },
  );
});
