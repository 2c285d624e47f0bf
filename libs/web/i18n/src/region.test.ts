import { expect, test } from '@jest/globals';
import { regionOf } from './region';

test.each([
  [['en-US'], 'en', 'MM/DD/YYYY'],
  [['en-GB', 'de'], 'en', 'DD/MM/YYYY'],
  [['de-CH'], 'de', 'DD/MM/YYYY'],
  [['sv-SE', 'fr-FR', 'en'], 'fr', 'YYYY-MM-DD'],
  [['ja'], 'en', 'YYYY-MM-DD'],
  [['en-US@posix'], 'en', 'MM/DD/YYYY'],
  [[], 'en', 'MM/DD/YYYY'],
])('a browser set to %j gets %s and %s', (locales, language, dateFormat) => {
  expect(regionOf(locales, 'Europe/Berlin')).toEqual({ language, dateFormat, timezone: 'Europe/Berlin' });
});

test.each([undefined, 'Etc/Unknown'])('a browser whose zone is %s gets UTC', (zone) => {
  expect(regionOf(['en'], zone).timezone).toBe('UTC');
});
