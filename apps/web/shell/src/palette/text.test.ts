import { expect, test } from '@jest/globals';
import { inNames, isNamedBy } from './text';

test.each([
  ['anne o’neil', 'name:(anne o’neil)'],
  ['Orla Nottage', 'name:(Orla Nottage)'],
  ['java OR kotlin', undefined],
  ['skill:excel', undefined],
  ['ann) (', undefined],
])('%s is sought in names as %s', (typed, search) => expect(inNames(typed)).toBe(search));

test.each([
  ['', true],
  ['OFFN einst', true],
  ['stellungen', false],
  ['++', false],
])('“%s” names a command: %s', (typed, isNamed) =>
  expect(isNamedBy('Einstellungen öffnen', typed)).toBe(isNamed),
);
