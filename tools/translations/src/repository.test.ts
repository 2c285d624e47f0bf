import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { ERRORS, LANGUAGES } from '@muster/contracts/plain';
import { checkTranslations } from './check';
import { differencesFrom, readStrings } from './strings';

const root = fileURLToPath(new URL('../../..', import.meta.url));

const faults = checkTranslations(root, {
  languages: LANGUAGES,
  sharedWith: { 'libs/web/i18n/src/common': /^(apps|libs)\/web\/(?!careers\/)/ },
});

test.each(Object.keys(faults))('%s has no missing or unused key', (folder) => {
  expect(faults[folder]).toEqual([]);
});

const serverWords = new Map([
  ...Object.entries(ERRORS).map(([code, { message }]) => [`errors.${code}`, message]),
  ...['required', 'invalid'].map((code) => [`issues.${code}`, '']),
  ...['too_small', 'too_big', 'too_short', 'too_long'].map((code) => [`issues.${code}`, '{{limit}}']),
]);

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  'every code that the server can answer is translated into %s',
  (language) => {
    const translated = readStrings(path.join(root, 'libs/web/i18n/src/server-words'), language);
    expect(differencesFrom(serverWords, translated ?? new Map(), language)).toEqual([]);
  },
);
