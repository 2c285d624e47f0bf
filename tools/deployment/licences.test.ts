// Muster is under the MIT licence, so no package may bind whoever runs, changes or passes it on.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

const PERMISSIVE = [
  '0BSD',
  'Apache-2.0',
  'BlueOak-1.0.0',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'CC0-1.0',
  'ISC',
  'MIT',
  'MIT-0',
  'Python-2.0',
  'Unlicense',
  'Zlib',
];

/** Their terms reach only the package's own files, which Muster does not change. */
const EXCEPTIONS = [
  // libvips, a shared library that the operator can replace.
  { name: /^@img\/sharp-/, licence: 'LGPL-3.0-or-later' },
  { name: /^ical\.js$/, licence: 'MPL-2.0' },
  { name: /^@fontsource-variable\/inter$/, licence: 'OFL-1.1' },
  // For tests and builds alone.
  { name: /^@?axe-core\b/, licence: 'MPL-2.0' },
  { name: /^caniuse-lite$/, licence: 'CC-BY-4.0' },
];

const packages = Object.entries(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages)
  .filter(([folder]) => folder)
  .map(([folder, { license = 'none' }]) => ({ name: folder.split('node_modules/').at(-1), license }));

/** Of an SPDX expression. One with inner brackets is refused, and so is read by a person. */
function isAllowed({ name, license }) {
  const excepted = EXCEPTIONS.filter((exception) => exception.name.test(name)).map(({ licence }) => licence);
  return license
    .replace(/^\((.*)\)$/, '$1')
    .split(' OR ')
    .some((choice) => choice.split(' AND ').every((part) => [...PERMISSIVE, ...excepted].includes(part)));
}

test('every package has a permissive licence, or is a known exception', () => {
  expect(packages.filter((one) => !isAllowed(one))).toEqual([]);
});

test('every exception is still needed', () => {
  const isNeeded = ({ name, licence }) =>
    packages.some((one) => name.test(one.name) && one.license.includes(licence));
  expect(EXCEPTIONS.filter((exception) => !isNeeded(exception))).toEqual([]);
});

test.each(['GPL-3.0-only', 'MIT AND AGPL-3.0-only', '(MIT OR ISC) AND SSPL-1.0', 'MPL-2.0', 'none'])(
  'a new package under %s is refused',
  (license) => expect(isAllowed({ name: 'newcomer', license })).toBe(false),
);
