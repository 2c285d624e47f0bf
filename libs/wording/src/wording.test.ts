import { expect, test } from '@jest/globals';
import { phrase, wordingFrom } from '.';

const en = {
  years_one: '{{count, number}} year',
  years_other: '{{count, number}} years',
  missing: 'No {{names, list(type: disjunction)}} in {{place}}',
};
const fr = { years_one: '{{count, number}} an', years_other: '{{count, number}} ans' };
const word = wordingFrom({ en, fr, es: {}, de: {} });

test('one phrase follows its count and its language, whatever was worded before', () => {
  const years = [1, 1.5, 0, 2].map((count) => phrase('years', { count }));

  expect(word(years, 'en')).toEqual(['1 year', '1.5 years', '0 years', '2 years']);
  expect(word(years, 'fr')).toEqual(['1 an', '1,5 an', '0 an', '2 ans']);
});

test('phrases nest, and a person’s text stays as it is', () => {
  const note = phrase('missing', {
    names: ['{{place}}', phrase('years', { count: 3 })],
    place: '$t(years) <b>$&',
  });

  expect(word({ note, score: 4 }, 'en')).toEqual({
    note: 'No {{place}} or 3 years in $t(years) <b>$&',
    score: 4,
  });
});
