import { expect, test } from '@jest/globals';
import { phrasesOf } from '../language/concepts';
import { FIELDS } from '.';

test.each(['en', 'es', 'fr', 'de', 'pt', 'it', 'nl'].map((language, column) => [language, column]))(
  'every name in %s leads to its own concept',
  (language, column) => {
    const lines = FIELDS.flatMap(({ occupations = '', credentials = '', skills = '' }) =>
      [occupations, credentials, skills].join('\n').split('\n').filter(Boolean),
    );
    const astray = lines.flatMap((line) => {
      const columns = line
        .replace(/^\*| > .*/g, '')
        .split('|')
        .map((names) => names.trim().split(' = ').filter(Boolean));
      return (columns[column] ?? [])
        .map((name) => [name, ...phrasesOf(name, language).map(({ concept }) => concept?.id)].join())
        .filter((found) => !found.endsWith(`,#${columns[0][0]}`) || found.split(',').length > 2);
    });

    expect(astray).toEqual([]);
  },
);

test('every neighbouring field exists', () => {
  expect(FIELDS.map(({ name }) => name)).toEqual(
    expect.arrayContaining(FIELDS.flatMap(({ near = [] }) => near)),
  );
});
