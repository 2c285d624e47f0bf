import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LANGUAGES } from '@muster/contracts/plain';
import { parseNumber } from './numbers';

test('a number reads back as each language writes it', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -1e11, max: 1e11 }),
      fc.constantFrom(...LANGUAGES),
      (thousandths, language) => {
        const number = thousandths / 1000;
        expect(parseNumber(number.toLocaleString(language), language)).toBe(number);
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ['3,5', 'en', 3.5],
  ['3.5', 'de', 3.5],
  ['0,500', 'en', 0.5],
  ['50.000', 'de', 50_000],
  ['12,00,000', 'en', 1_200_000],
  ['１２', 'fr', 12],
  ['0', 'en', 0],
  ...['', '-', '.', '5 years', '1e3', '1,2,3', '3-5'].map((text) => [text, 'en', undefined]),
])('%j in %s is %s', (text, language, number) => {
  expect(parseNumber(text, language)).toBe(number);
});
